import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SavedTown } from "../../../lib/monopoly/saves.ts";
import { parseTownList } from "../../../lib/monopoly/town_list.ts";
import { makeTownCode, makeTownFile } from "../../../lib/monopoly/town_sharing.ts";
import { download } from "../../platform/files.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Picture, type PictureName } from "../../ui/Picture.tsx";

interface PasteDialogProps {
  /** Some squares have names already. */
  replaces: boolean;
  onNames(names: Record<string, string>): void;
  onClose(): void;
}

export function PasteDialog({ replaces, onNames, onClose }: PasteDialogProps): JSX.Element {
  const [text, setText] = useState("");
  const names = parseTownList(text);
  const use = (
    <Button kind="primary" disabled={!names.ok} onClick={() => names.ok && onNames(names.value)}>
      {t(replaces ? "monopolyTown.paste.replace" : "monopolyTown.paste.use")}
    </Button>
  );
  return (
    <Dialog title={t("monopolyTown.paste.title")} onClose={onClose} actions={use}>
      <label class="flex flex-col gap-2">
        {t("monopolyTown.paste.about")}
        <textarea
          class="field h-44 py-2 short:h-20"
          dir="auto"
          autofocus
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <p role="status" class={`mt-2 font-bold wrap-anywhere ${names.ok ? "text-good" : "text-bad"}`}>
        {text.trim() &&
          (names.ok ? t("monopolyTown.paste.found", { count: Object.keys(names.value).length }) : t(names.error))}
      </p>
    </Dialog>
  );
}

interface GalleryDialogProps {
  title: string;
  choices: { id: string; picture: PictureName; label: string }[];
  chosen: string;
  onChoose(id: string): void;
  onClose(): void;
}

export function GalleryDialog({ title, choices, chosen, onChoose, onClose }: GalleryDialogProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose} wide>
      <div class="grid grid-cols-[repeat(auto-fill,minmax(3.25rem,1fr))] gap-1">
        {choices.map(({ id, picture, label }) => (
          <Button
            key={id}
            kind="quiet"
            class="p-1"
            aria-label={label}
            aria-pressed={id === chosen}
            onClick={() => onChoose(id)}
          >
            <Picture name={picture} class="size-10" />
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function ShareTownDialog({ saved, onClose }: { saved: SavedTown; onClose(): void }): JSX.Element {
  const save = (): void =>
    download("monopoly-town.json", new Blob([makeTownFile(saved)], { type: "application/json" }));
  return (
    <Dialog
      title={t("monopolyTown.share.title")}
      onClose={onClose}
      actions={<Button icon="lucide:download" onClick={save}>{t("monopolyTown.share.file")}</Button>}
    >
      <p class="mb-3">{t("monopolyTown.share.about")}</p>
      <CopyField
        label={t("monopolyTown.share.link")}
        text={`${location.origin}/monopoly/town#${makeTownCode(saved)}`}
      />
    </Dialog>
  );
}
