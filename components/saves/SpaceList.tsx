import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListedSave } from "../../lib/backup/file.ts";
import { groupBy } from "../../lib/groups.ts";
import { formatDate, formatNumber, t } from "../platform/messages.ts";
import { Face } from "../players/Face.tsx";
import { chooseProfile, currentProfileId, profileName, profileWithId } from "../players/profiles.ts";
import { IconButton } from "../ui/Button.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Picture.tsx";

const totalOf = (saves: ListedSave[]): number => saves.reduce((sum, { bytes }) => sum + bytes, 0);

function sizeOf(saves: ListedSave[]): string {
  const kilobytes = Math.ceil(totalOf(saves) / 1000);
  const [size, unit] = kilobytes < 1000 ? [kilobytes, "kilobyte"] : [kilobytes / 1000, "megabyte"];
  return formatNumber(size, { style: "unit", unit, maximumFractionDigits: 1 });
}

function SaveRow({ save, onDelete }: { save: ListedSave; onDelete(): void }): JSX.Element {
  const owners = (save.profiles ?? []).flatMap((id) => profileWithId(id) ?? []);
  const becomeOwner = (): void => {
    if (owners.length > 0 && owners.every(({ id }) => id !== currentProfileId.value)) chooseProfile(owners[0].id);
  };
  const when = save.at && formatDate(save.at, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li class="flex items-center gap-2 border-t border-line py-1">
      {owners.length === 1 && <Face profile={owners[0]} />}
      <p class="min-w-0 flex-1 leading-tight wrap-anywhere">
        {save.address
          ? <a href={save.address} class="underline" onClick={becomeOwner}>{t(save.label)}</a>
          : t(save.label)}
        <span class="block text-sm text-soft">
          {[owners.length === 1 && owners[0].animal && profileName(owners[0]), sizeOf([save]), when].filter(Boolean)
            .join(" · ")}
        </span>
      </p>
      <IconButton
        icon="lucide:trash-2"
        label={t("backup.space.deleteNamed", { what: save.label })}
        onClick={onDelete}
      />
    </li>
  );
}

/** What takes the space: a bar for each game, which opens to its saves, the largest first. */
export function SpaceList({ saves, onDelete }: { saves: ListedSave[]; onDelete(key: string): void }): JSX.Element {
  const [deleting, setDeleting] = useState<ListedSave | null>(null);
  if (saves.length === 0) return <p class="text-soft">{t("backup.space.empty")}</p>;
  return (
    <div>
      {Array.from(groupBy(saves, ({ game }) => game), ([game, group]) => (
        <details key={game ?? ""} class="group">
          <summary class="flex min-h-14 cursor-pointer list-none flex-wrap content-center items-center gap-x-2 gap-y-1">
            <Icon name="lucide:chevron-right" class="size-5 group-open:rotate-90" />
            <span class="flex-1 font-display text-lg font-medium">
              {t(game ? `ui.game.${game}` : "backup.space.other")}
            </span>
            <span class="text-sm text-soft">
              {t("backup.space.total", { count: group.length, size: sizeOf(group) })}
            </span>
            <span class="h-2 w-full rounded-full bg-sunken">
              <span
                class="block h-full min-w-2 rounded-full bg-accent"
                style={{ width: `${100 * totalOf(group) / totalOf(saves)}%` }}
              />
            </span>
          </summary>
          <ul class="pt-1 pb-3">
            {group.map((save) => <SaveRow key={save.key} save={save} onDelete={() => setDeleting(save)} />)}
          </ul>
        </details>
      ))}
      {deleting && (
        <Confirm
          title={t("backup.space.deleteNamed", { what: deleting.label })}
          confirmLabel={t("backup.space.delete")}
          onConfirm={() => {
            onDelete(deleting.key);
            setDeleting(null);
          }}
          onCancel={() => setDeleting(null)}
        >
          {t("backup.space.deleteWarning")}
        </Confirm>
      )}
    </div>
  );
}
