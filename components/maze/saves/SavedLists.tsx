import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { miniature } from "../../../lib/maze/card.ts";
import { checkedMaze, type Draft } from "../../../lib/maze/saves.ts";
import { formatDate, rich, t } from "../../platform/messages.ts";
import type { Saved } from "../../platform/storage.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Picture.tsx";
import type { MazeApp } from "../app.ts";
import { Thumbnail } from "../art/Shapes.tsx";
import { bold } from "../Fields.tsx";
import { NOTICE } from "../layout.ts";
import { drafts, ownWalks, savedDrafts, savedWalks, watchHeldDrafts } from "./storage.ts";

interface SavedRowProps {
  /** Packed. Null for one that is too large to make again for a picture. */
  maze: string | null;
  /** When it was last changed, or 0 if that is not known. */
  time: number;
  detail?: string;
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** A walk or a draft, with enough to tell it from another of the same name. */
function SavedRow({ maze, time, detail, actions, children }: SavedRowProps): JSX.Element {
  const picture = useMemo(() => maze && miniature(checkedMaze(maze)), [maze]);
  const when = time > 0 && formatDate(time, { dateStyle: "medium", timeStyle: "medium" });
  return (
    <li class={`${NOTICE} flex-wrap gap-x-3 gap-y-2 py-2 pe-3 ps-2`}>
      {picture
        ? <Thumbnail picture={picture} class="w-20 shrink-0 rounded-xl p-1" />
        : <Icon name="lucide:route" class="h-10 w-20 text-soft" />}
      <p class="min-w-36 flex-1 wrap-anywhere">
        {children}
        <span class="block text-sm text-soft">{[detail, when].filter(Boolean).join(" · ")}</span>
      </p>
      {actions}
    </li>
  );
}

interface DraftRowProps {
  draft: Draft;
  /** Whether a tab has it open. Undefined until that is known. */
  held: boolean | undefined;
  onRecover(): void;
  onDiscard(): void;
}

function DraftRow({ draft, held, onRecover, onDiscard }: DraftRowProps): JSX.Element {
  const confirming = useSignal(false);
  const actions = !held && (
    <div class={`flex gap-2 ${held === undefined ? "invisible" : ""}`}>
      <Button kind="quiet" onClick={() => confirming.value = true}>{t("maze.draft.discard")}</Button>
      <Button kind="primary" icon="lucide:history" onClick={onRecover}>{t("maze.draft.recover")}</Button>
      {confirming.value && (
        <Confirm
          title={t("maze.draft.discardTitle")}
          confirmLabel={t("maze.draft.discardConfirm")}
          onConfirm={onDiscard}
          onCancel={() => confirming.value = false}
        >
          {t("maze.draft.discardWarning")}
        </Confirm>
      )}
    </div>
  );

  const detail = draft.edits > 0 ? t("maze.draft.edits", { count: draft.edits }) : undefined;
  return (
    <SavedRow maze={draft.maze} time={draft.editedAt} detail={detail} actions={actions}>
      {rich(held ? "maze.draft.inOtherTab" : "maze.draft.unsaved", { name: draft.name, b: bold })}
    </SavedRow>
  );
}

function DraftList({ app, list }: { app: MazeApp; list: Saved<Draft>[] }): JSX.Element {
  const watching = useMemo(() => new AbortController(), []);
  const held = useMemo(() => watchHeldDrafts(watching.signal), []);
  useEffect(() => () => watching.abort(), []);
  return (
    <ul class="space-y-2" aria-label={t("maze.draft.list")}>
      {list.map((draft) => (
        <DraftRow
          key={draft.id}
          draft={{ ...draft.value, name: app.nameOf(draft.value) }}
          held={held.value?.has(draft.id)}
          onRecover={() => app.recover(draft)}
          onDiscard={() => drafts.at(draft.id).remove()}
        />
      ))}
    </ul>
  );
}

/** Offers to recover the edits that closed tabs left unsaved: all of them, or those made to the maze at `source`. */
export function SavedDrafts({ app, source }: { app: MazeApp; source?: string }): JSX.Element | null {
  const list = savedDrafts().filter(({ value }) => source === undefined || value.source === source);
  return list.length > 0 ? <DraftList app={app} list={list} /> : null;
}

/** More would push the mazes off a phone's screen. */
const SHOWN_AT_FIRST = 2;

/** The walks that are under way, the latest first. */
export function SavedWalks({ app }: { app: MazeApp }): JSX.Element | null {
  const walks = savedWalks();
  const showsAll = useSignal(false);
  const forgetting = useSignal<string | null>(null);
  if (walks.length === 0) return null;
  const shown = showsAll.value ? walks : walks.slice(0, SHOWN_AT_FIRST);
  const forget = (): void => {
    ownWalks().at(forgetting.value!).remove();
    forgetting.value = null;
  };
  return (
    <div class="flex flex-col gap-2">
      <ul class="space-y-2" aria-label={t("maze.walk.list")}>
        {shown.map(({ id, value: walk }) => (
          <SavedRow
            key={id}
            maze={walk.maze}
            time={walk.movedAt}
            actions={
              <div class="flex gap-2">
                <IconButton
                  icon="lucide:trash-2"
                  label={t("maze.walk.forgetNamed", { name: app.nameOf(walk) })}
                  onClick={() => forgetting.value = id}
                />
                <Button kind="primary" icon="lucide:footprints" onClick={() => app.resume(id)}>
                  {t("maze.walk.continue")}
                </Button>
              </div>
            }
          >
            {rich("maze.walk.progress", { moves: walk.moves, name: app.nameOf(walk), b: bold })}
          </SavedRow>
        ))}
      </ul>
      {shown.length < walks.length && (
        <Button kind="quiet" onClick={() => showsAll.value = true}>
          {t("maze.walk.showAll", { count: walks.length })}
        </Button>
      )}
      {forgetting.value && (
        <Confirm
          title={t("maze.walk.forgetTitle")}
          confirmLabel={t("maze.walk.forgetConfirm")}
          onConfirm={forget}
          onCancel={() => forgetting.value = null}
        >
          {t("maze.walk.forgetWarning")}
        </Confirm>
      )}
    </div>
  );
}
