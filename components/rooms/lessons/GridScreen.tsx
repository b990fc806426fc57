// The teacher's own page. The room's page, which is the projector's, never shows it.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../../lib/result.ts";
import { THE_HOST } from "../../../lib/rooms/devices.ts";
import {
  type CellState,
  countDone,
  type GridAnswer,
  type GridCell,
  gridCsv,
  type GridRow,
  stateOfCell,
  type TaskRouteAnswer,
} from "../../../lib/rooms/lessons/grid.ts";
import { RefusalText } from "../../online/Refusal.tsx";
import type { SharedLink } from "../../online/SharedLink.tsx";
import { callApi, type CallFailure, isGone } from "../../platform/api.ts";
import { download } from "../../platform/files.ts";
import { t } from "../../platform/messages.ts";
import { AnimalPicture } from "../../players/AnimalPicture.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { GameFrame } from "../../ui/GameFrame.tsx";
import { Icon, type IconName } from "../../ui/Picture.tsx";
import { ROUND_LOOKS } from "../looks.ts";
import { withTypedNames } from "./class_list.ts";
import { DatesNotice } from "./DatesNotice.tsx";
import { Slip, useCodes } from "./Slip.tsx";
import { TaskPicture } from "./TaskPicture.tsx";
import { useGrid } from "./use_grid.ts";

const ICONS: Record<CellState, IconName> = {
  new: "lucide:minus",
  started: "lucide:footprints",
  stuck: "lucide:life-buoy",
  done: "lucide:check",
};

function describeCell(cell: GridCell): string {
  const state = t(`lesson.state.${stateOfCell(cell)}`);
  return cell.status === "new" ? state : t("lessonPage.grid.cell", { state, moves: cell.moves, hints: cell.hints });
}

function Cell({ row, task, onOpen }: { row: GridRow; task: number; onOpen(): void }): JSX.Element {
  const cell = row.tasks[task];
  const state = stateOfCell(cell);
  return (
    <button
      type="button"
      class="lesson-cell relative w-full"
      data-state={state}
      disabled={state === "new"}
      onClick={onOpen}
    >
      <span class="sr-only">
        {t("lessonPage.grid.cellOf", { name: row.name, task: task + 1, work: describeCell(cell) })}
      </span>
      <Icon name={ICONS[state]} class="size-4" />
      {cell.moves > 0 && <span aria-hidden="true">{cell.moves}</span>}
      {cell.hints > 0 && (
        <span class="flex items-center text-xs" aria-hidden="true">
          <Icon name="lucide:lightbulb" class="size-3.5" />
          {cell.hints}
        </span>
      )}
    </button>
  );
}

function RouteDialog(
  { id, row, task, onClose }: { id: string; row: GridRow; task: number; onClose(): void },
): JSX.Element {
  const [answer, setAnswer] = useState<Result<TaskRouteAnswer, CallFailure> | null>(null);
  const path = `/rooms/${id}/lesson/route?player=${row.player}&task=${task}`;
  useEffect(() => void callApi<TaskRouteAnswer>(path).then(setAnswer), [path]);
  const look = answer?.ok ? ROUND_LOOKS[answer.value.board.game] : undefined;
  const Route = answer?.ok && (look!.Route ?? look!.LookBack);
  return (
    <Dialog title={t("lessonPage.grid.route", { name: row.name, task: task + 1 })} wide onClose={onClose}>
      <p class="mb-2 font-bold text-soft">{describeCell(row.tasks[task])}</p>
      <RefusalText reason={answer?.ok === false ? answer.error.sentence : null} />
      <div class="h-[62dvh]">{Route && <Route board={answer.value.board} routes={[answer.value.route]} />}</div>
    </Dialog>
  );
}

function DeviceDialog({ id, onClose, ...link }: SharedLink & { id: string; onClose(): void }): JSX.Element {
  const [version, setVersion] = useState(0);
  const [refusal, setRefusal] = useState<string | null>(null);
  const codes = useCodes(id, "self", version);
  const signOut = async (): Promise<void> => {
    const answer = await callApi(`/rooms/${id}/requests`, { type: "cancel-codes", player: THE_HOST });
    setRefusal(answer.ok ? null : answer.error.sentence);
    if (answer.ok) setVersion(version + 1);
  };
  const actions = <Button icon="lucide:log-out" onClick={signOut}>{t("lessonPage.device.signOut")}</Button>;
  return (
    <Dialog title={t("lessonPage.device.title")} onClose={onClose} actions={actions}>
      <p class="mb-3">{t("lessonPage.device.about")}</p>
      {codes?.ok && <Slip {...link} code={codes.value.codes[0].code} heading={t("lessonPage.device.code")} />}
      <RefusalText reason={codes?.ok === false ? codes.error.sentence : refusal} />
      <p role="status" class="mt-2 font-bold text-good">{version > 0 && t("lessonPage.device.signedOut")}</p>
    </Dialog>
  );
}

function Grid(
  { grid: { tasks, players }, onOpen }: { grid: GridAnswer; onOpen(player: number, task: number): void },
): JSX.Element {
  return (
    <table class="lesson-grid relative">
      <thead>
        <tr>
          <th scope="col" class="w-0 text-start">{t("roomPage.lobby.count", { count: players.length })}</th>
          {tasks.map((summary, task) => (
            <th key={task} scope="col" title={summary.title}>
              <span class="flex items-center justify-center gap-1 font-display text-lg">
                <TaskPicture task={summary} class="size-9" />
                {task + 1}
                <span class="sr-only">{summary.title}</span>
              </span>
              <span class="text-xs whitespace-nowrap text-soft">
                {t("lessonPage.grid.done", { count: countDone(players.map((row) => row.tasks[task])) })}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map((row) => (
          <tr key={row.player}>
            <th scope="row">
              <span class="flex w-28 items-center gap-1.5 text-start leading-tight sm:w-52">
                <AnimalPicture animal={row.animal} class="size-7 max-sm:hidden" />
                <bdi class="min-w-0 wrap-anywhere max-sm:text-sm">{row.name}</bdi>
                {/* The cell itself may be off to the side. */}
                {row.tasks.some(({ stuck }) => stuck) && (
                  <span class="lesson-cell ms-auto min-h-6 min-w-6 shrink-0 px-0" data-state="stuck">
                    <Icon name={ICONS.stuck} class="size-4" />
                  </span>
                )}
              </span>
            </th>
            {tasks.map((_, task) => (
              <td key={task}>
                <Cell row={row} task={task} onOpen={() => onOpen(row.player, task)} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export interface GridScreenProps extends SharedLink {
  id: string;
  grid: GridAnswer;
}

export function GridScreen({ id, grid: first, ...link }: GridScreenProps): JSX.Element {
  const [latest = first, trouble] = useGrid(id, first);
  const grid = { ...latest, players: withTypedNames(id, latest.players) };
  // Made here, since the server's copy would lack the typed names.
  const downloadCsv = (): void => {
    download("rainy-day-lesson.csv", new Blob([gridCsv(grid, { text: t }, navigator.language)], { type: "text/csv" }));
  };
  const [opened, setOpened] = useState<{ player: number; task: number } | "device" | null>(null);
  const isOut = trouble !== null && (isGone(trouble) || trouble.status === 401);
  const route = opened !== "device" && opened;
  const row = route && grid.players.find(({ player, tasks }) => player === route.player && route.task in tasks);
  const onClose = (): void => setOpened(null);
  const back = (
    <LinkButton kind="quiet" icon="lucide:presentation" class="px-2" href={`/r/${id}`}>
      {t("lessonPage.grid.room")}
    </LinkButton>
  );
  return (
    <GameFrame online title={t("lessonPage.grid.title")} tools={back} class="flex flex-col gap-2 px-2 pb-2">
      <RefusalText reason={trouble && (isOut ? trouble.sentence : t("roomPage.reconnecting"))} />
      {!isOut && (
        <>
          <div class="flex shrink-0 flex-wrap items-center justify-between gap-2">
            <ul class="flex flex-wrap gap-1 short:hidden" aria-label={t("lessonPage.grid.key")}>
              {Object.entries(ICONS).map(([state, icon]) => (
                <li key={state} class="lesson-cell min-h-7 text-xs" data-state={state}>
                  <Icon name={icon} class="size-4" />
                  {t(`lesson.state.${state as CellState}`)}
                </li>
              ))}
            </ul>
            <div class="flex flex-wrap gap-1.5 text-sm *:px-2.5 max-sm:[&_svg]:hidden">
              <LinkButton icon="lucide:printer" href={`/r/${id}/slips`}>{t("lessonPage.slip.title")}</LinkButton>
              <Button icon="lucide:download" onClick={downloadCsv}>{t("lessonPage.grid.csv")}</Button>
              <Button icon="lucide:smartphone" onClick={() => setOpened("device")}>
                {t("lessonPage.device.title")}
              </Button>
            </div>
          </div>
          <div class="card min-h-0 overflow-auto" tabIndex={0}>
            <Grid grid={grid} onOpen={(player, task) => setOpened({ player, task })} />
          </div>
          <div class="flex shrink-0 flex-wrap justify-between gap-x-4 text-xs text-soft short:hidden">
            <p>{t("lessonPage.grid.about")}</p>
            <DatesNotice dates={grid} class="font-bold" />
          </div>
          {row && <RouteDialog id={id} row={row} task={route.task} onClose={onClose} />}
          {opened === "device" && <DeviceDialog id={id} {...link} onClose={onClose} />}
        </>
      )}
    </GameFrame>
  );
}
