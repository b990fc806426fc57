import type { JSX } from "preact";
import type { MazeCard } from "../../../lib/maze/card.ts";
import { MAX_CELLS, MAX_FILE_BYTES } from "../../../lib/maze/maze.ts";
import { isAssumedEnd } from "../../../lib/maze/notices.ts";
import { mazeToText } from "../../../lib/maze/pack.ts";
import type { PossibleMaze } from "../../../lib/maze/read/reading.ts";
import { rich, t } from "../../platform/messages.ts";
import { SitePage } from "../../site/SitePage.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Picture.tsx";
import { ReadingButton } from "../load/ReadingChoice.tsx";
import { DownloadLink } from "./Gallery.tsx";

function UploadForm({ newSecret }: { newSecret?: string }): JSX.Element {
  return (
    <section class="card grid items-center gap-x-8 gap-y-4 p-5 md:grid-cols-[1fr_auto]">
      <form method="post" action="/mazes" enctype="multipart/form-data" class="min-w-0 space-y-3">
        {newSecret && <input type="hidden" name="newSecret" value={newSecret} />}
        <h2 class="text-2xl">{t("mazeLibrary.upload.title")}</h2>
        <p class="text-soft">
          {t("mazeLibrary.upload.about", { cells: MAX_CELLS, mebibytes: MAX_FILE_BYTES / 2 ** 20 })}
        </p>
        <div class="flex flex-wrap items-center gap-3">
          {/* The control's own words are in the browser's language, so it shows only the name of a chosen file. */}
          <label class="flex min-w-0 flex-1 basis-64 cursor-pointer items-center gap-3 rounded-2xl border-2 border-dashed border-line p-1.5 has-focus-visible:outline-3">
            <span class="flex min-h-11 items-center rounded-xl bg-accent-tint px-4 font-display font-medium text-accent-ink">
              {t("mazeLibrary.upload.file")}
            </span>
            <input
              type="file"
              name="file"
              required
              class="w-0 flex-1 cursor-pointer font-bold outline-none file:hidden invalid:opacity-0"
            />
          </label>
          <Button type="submit" kind="primary" icon="lucide:upload">{t("mazeLibrary.upload.button")}</Button>
        </div>
      </form>
      <figure class="min-w-0 rounded-2xl bg-sunken px-4 py-3 text-xs sm:text-sm">
        <figcaption class="mb-1 font-bold">{t("mazeLibrary.sampleTitle")}</figcaption>
        <pre class="whitespace-pre-wrap">{t("mazeLibrary.sample")}</pre>
      </figure>
    </section>
  );
}

interface ReadingFormsProps {
  name: string;
  readings: PossibleMaze[];
  newSecret?: string;
}

/** Each form holds its maze, since a page can't choose the file again. */
function ReadingForms({ name, readings, newSecret }: ReadingFormsProps): JSX.Element {
  return (
    <section class="card space-y-2 border-2 border-accent p-5">
      <h2 class="text-2xl">{t("mazeFile.choose.title")}</h2>
      <p class="text-soft">{t("mazeFile.choose.advice")}</p>
      <div class="grid max-w-2xl grid-cols-2 gap-3">
        {readings.map((reading, at) => (
          <form key={at} method="post" action="/mazes" enctype="multipart/form-data">
            {newSecret && <input type="hidden" name="newSecret" value={newSecret} />}
            <input type="hidden" name="name" value={name} />
            <input type="hidden" name="reading" value={mazeToText(reading.maze)} />
            <input type="hidden" name="assumed" value={reading.notices.find(isAssumedEnd)?.code} />
            <ReadingButton reading={reading} />
          </form>
        ))}
      </div>
    </section>
  );
}

type Upload = Pick<MazeCard, "id" | "name" | "columns" | "rows">;

export interface LibraryProps {
  cards: MazeCard[];
  /** What this browser has uploaded. */
  mine: Upload[];
  /** What their links start with. */
  origin: string;
  uploads: boolean;
  /** For the cookie of a browser that has none yet. */
  newSecret?: string;
  /** Why the upload that was just sent was not stored. */
  refusal?: string;
  /** The ways to read it, if that was why. */
  doubt?: Omit<ReadingFormsProps, "newSecret">;
}

function UploadRow({ upload: { id, name, columns, rows }, origin }: { upload: Upload; origin: string }): JSX.Element {
  return (
    <li class="relative flex flex-wrap items-center gap-x-1 px-2 py-1.5">
      <a href={`/maze/${id}`} class="flex min-w-0 flex-1 items-center gap-3">
        <img
          src={`/mazes/${id}.svg`}
          alt=""
          loading="lazy"
          class="maze-thumbnail aspect-4/3 w-24 shrink-0 rounded-xl object-contain p-1 sm:w-32"
        />
        <span class="min-w-0">
          <span class="link block truncate">{name}</span>
          <span class="block text-xs font-bold text-soft">
            <bdi>{columns} × {rows}</bdi>
          </span>
        </span>
      </a>
      <div class="me-12">
        <DownloadLink id={id} name={name} />
      </div>
      {/* A disclosure asks for a second press without needing a script. */}
      <details class="basis-full">
        <summary
          class="button button-quiet absolute top-5 inset-e-2 list-none px-0 sm:top-8"
          aria-label={t("mazeLibrary.delete.named", { name })}
          title={t("mazeLibrary.delete.button")}
        >
          <Icon name="lucide:trash-2" />
        </summary>
        <form
          method="post"
          action={`/mazes/${id}/delete`}
          class="mt-2 flex flex-wrap items-center justify-between gap-2 rounded-2xl bg-sunken p-3"
        >
          <p>{t("mazeLibrary.delete.warning")}</p>
          <Button type="submit" kind="danger">{t("mazeLibrary.delete.confirm")}</Button>
        </form>
      </details>
      <p class="mt-1 basis-full px-1 text-sm text-soft">
        {rich("mazeLibrary.link", {
          address: `${origin}/maze/${id}`,
          link: (text) => <span class="wrap-anywhere select-all">{text}</span>,
        })}
      </p>
    </li>
  );
}

export function Library({ cards, mine, origin, uploads, newSecret, refusal, doubt }: LibraryProps): JSX.Element {
  return (
    <SitePage>
      <div class="space-y-6" data-refresh-on-back>
        <div class="flex flex-wrap items-center justify-between gap-3">
          <h1 class="text-4xl">{t("mazeLibrary.title")}</h1>
          <LinkButton icon="lucide:printer" href="/mazes/print">{t("maze.printClassSet")}</LinkButton>
        </div>
        {doubt && <ReadingForms {...doubt} newSecret={newSecret} />}
        {refusal && !doubt && (
          <div role="alert" class="card border-2 border-bad px-5 py-3 wrap-anywhere">
            <p class="font-display text-lg font-semibold text-bad">{t("mazeLibrary.upload.refused")}</p>
            <p>{refusal}</p>
          </div>
        )}
        {uploads ? <UploadForm newSecret={newSecret} /> : (
          <p>
            {rich("mazeLibrary.noUploads", { link: (text) => <a class="link" href="/maze">{text}</a> })}
          </p>
        )}
        {mine.length > 0 && (
          <section>
            <h2 class="mb-3 text-2xl">{t("mazeLibrary.mine")}</h2>
            <ul class="card divide-y divide-line">
              {mine.map((upload) => <UploadRow key={upload.id} upload={upload} origin={origin} />)}
            </ul>
          </section>
        )}
        <section>
          <h2 class="mb-3 text-2xl">{t("mazeLibrary.ours")}</h2>
          <ul class="card grid gap-x-8 px-5 py-2 sm:grid-cols-2">
            {cards.map(({ id, name }) => (
              <li key={id} class="flex items-center justify-between">
                <a class="link py-2.5" href={`/maze/${encodeURIComponent(id)}`}>{name}</a>
                <DownloadLink id={id} name={name} />
              </li>
            ))}
          </ul>
        </section>
      </div>
    </SitePage>
  );
}
