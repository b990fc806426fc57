import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ThemeId } from "../../../lib/monopoly/mod.ts";
import { themeOf } from "../../../lib/monopoly/town.ts";
import { t } from "../../platform/messages.ts";
import { Button, IconButton, LinkButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { nameText } from "../themes/theme.ts";
import { savedTowns } from "../saves.ts";

/** This device's towns, to play, change or delete, and the way to a new one that starts from `theme`. */
export function TownList({ theme, onChoose }: { theme: ThemeId; onChoose(id: string): void }): JSX.Element {
  const [deleting, setDeleting] = useState<{ id: string; title: string } | null>(null);
  const towns = savedTowns.all().map(({ id, value }) => {
    const { name, badge } = themeOf(value);
    return { id, badge, title: nameText(name) };
  }).sort((a, b) => a.title.localeCompare(b.title));
  const remove = (): void => {
    savedTowns.at(deleting!.id).remove();
    setDeleting(null);
  };
  return (
    <div class="mb-4 flex flex-col gap-3 border-b-2 border-line pb-4">
      <LinkButton href={`/monopoly/town?from=${theme}`} icon="lucide:map-plus">{t("monopolyTown.title")}</LinkButton>
      {towns.map(({ id, badge, title }) => (
        <div key={id} class="-me-3 flex items-center">
          <Button class="min-w-0 flex-1 justify-start px-2" onClick={() => onChoose(id)}>
            <Picture name={badge} class="size-9" />
            <bdi class="truncate">{title}</bdi>
          </Button>
          <LinkButton
            kind="quiet"
            class="px-0"
            icon="lucide:pencil"
            href={`/monopoly/town?id=${encodeURIComponent(id)}`}
          >
            <span class="sr-only">{t("monopolyTown.edit", { title })}</span>
          </LinkButton>
          <IconButton
            icon="lucide:trash-2"
            label={t("monopolyTown.delete", { title })}
            onClick={() => setDeleting({ id, title })}
          />
        </div>
      ))}
      {deleting && (
        <Confirm
          title={t("monopolyTown.delete", { title: deleting.title })}
          confirmLabel={t("monopoly.games.deleteConfirm")}
          onConfirm={remove}
          onCancel={() => setDeleting(null)}
        >
          {t("monopolyTown.deleteWarning")}
        </Confirm>
      )}
    </div>
  );
}
