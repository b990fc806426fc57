import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { searchAddress } from "../../../lib/maze/search/link.ts";
import { t } from "../../platform/messages.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { GameFrame } from "../../ui/GameFrame.tsx";
import { ProgressDialog } from "../Fields.tsx";
import { ReadingDialog } from "../load/ReadingChoice.tsx";
import { SearchMazeChooser } from "./MazeChooser.tsx";
import { SearchApp } from "./search_app.ts";
import { SearchScreen } from "./SearchScreen.tsx";
import type { PackedMaze } from "./sources.ts";

function SearchDialogs({ app }: { app: SearchApp }): JSX.Element | null {
  const dialog = app.dialog.value;
  const close = (): void => void (app.dialog.value = null);
  switch (dialog?.kind) {
    case undefined:
      return null;
    case "mazes":
      return <SearchMazeChooser app={app} onClose={close} />;
    case "reading":
      return <ReadingDialog readings={dialog.readings} onChoose={dialog.onChoose} onClose={close} />;
    case "refused":
      return (
        <Dialog title={dialog.title} onClose={close} actions={<Button autofocus onClick={close}>{t("ui.ok")}</Button>}>
          <p role="alert" class="wrap-anywhere">{dialog.reason}</p>
        </Dialog>
      );
    case "share": {
      const address = searchAddress(app.show.value!.setup);
      return (
        <Dialog title={t("search.share.title")} onClose={close}>
          <p class="mb-3">{t(address ? "search.share.about" : "search.share.tooLarge")}</p>
          {address && <CopyField label={t("search.share.title")} text={location.origin + address} />}
        </Dialog>
      );
    }
  }
}

export function SearchPage({ builtIn }: { builtIn: PackedMaze[] }): JSX.Element {
  const app = useMemo(() => new SearchApp(builtIn), []);
  useLayoutEffect(() => app.start(), []);
  const show = app.show.value;
  const chooseMaze = (): void => void (app.dialog.value = { kind: "mazes" });
  const tools = (
    <>
      <Button
        kind="quiet"
        icon="lucide:layout-grid"
        class="shrink-0 px-0 sm:px-3"
        disabled={!IS_BROWSER}
        onClick={chooseMaze}
      >
        <span class="max-sm:sr-only">{t("search.mazes.button")}</span>
      </Button>
      <IconButton
        icon="lucide:link"
        label={t("search.share.title")}
        disabled={!show}
        onClick={() => app.dialog.value = { kind: "share" }}
      />
    </>
  );
  return (
    <GameFrame title={show?.name ?? t("search.title")} tools={tools}>
      {show
        ? <SearchScreen show={show} />
        : (
          <div class="mx-auto flex h-full max-w-md flex-col justify-center gap-4 p-4 text-center">
            <p class="text-lg font-bold text-soft">{t("search.description")}</p>
            <Button kind="primary" large disabled={!IS_BROWSER} onClick={chooseMaze}>{t("search.mazes.title")}</Button>
          </div>
        )}
      <SearchDialogs app={app} />
      <ProgressDialog job={app.job} />
    </GameFrame>
  );
}
