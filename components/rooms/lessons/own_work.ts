// A pupil's work at a lesson's tasks, as this page knows it.
import { computed, type Signal, signal } from "@preact/signals";
import type { LessonOutline, TaskBoardAnswer } from "../../../lib/rooms/answer.ts";
import type { GridAnswer, GridCell } from "../../../lib/rooms/lessons/grid.ts";
import { extendRun, type Referee, type Run, THROUGH } from "../../../lib/rooms/referee.ts";
import { refereeOf } from "../../../lib/rooms/round_types.ts";
import type { UnsentMoves } from "../../../lib/rooms/stored.ts";
import { callApi } from "../../platform/api.ts";
import { pause } from "../../platform/motion.ts";
import type { RoomConnection } from "../connection.ts";
import { MoveSender, unsentMovesAt } from "../move_sender.ts";

const RETRY_MS = 1000;

/** It goes on sending after its pupil has left for another task. */
export class OpenTask extends MoveSender {
  /** With the moves that are still on their way. */
  readonly latest: Signal<Run> = signal(this.run);
  #referee: Referee;
  #hints: number;

  constructor(private room: RoomConnection, readonly answer: TaskBoardAnswer, onAstray: () => void) {
    super(room, answer, onAstray);
    this.#referee = refereeOf(answer.board);
    this.#hints = answer.hints;
  }

  override add(move: unknown): void {
    super.add(move);
    const next = extendRun(this.#referee, this.latest.peek(), [move]);
    if (next.ok) this.latest.value = next.value;
  }

  countHint(): void {
    this.room.keepPosting("lesson/hints", { ...this.target, hints: ++this.#hints });
  }
}

export class OwnWork {
  readonly opened: Signal<Record<number, OpenTask | undefined>> = signal({});
  #stored = signal<GridCell[] | null>(null);
  #loading = new Set<number>();
  #isStopped = false;

  constructor(private connection: RoomConnection, private lesson: LessonOutline) {}

  /** Null until the server has been heard. */
  get statuses(): GridCell["status"][] | null {
    return this.#stored.value?.map(({ status }, task) => {
      const run = this.opened.value[task]?.latest.value;
      return status === "done" || !run?.moves ? status : run.progress === THROUGH ? "done" : "started";
    }) ?? null;
  }

  /** Also takes up the moves that an earlier page left unsent. Returns the function that stops it. */
  start(): () => void {
    const catchUp = (): void => void (document.hidden || this.#catchUp());
    this.#catchUp();
    this.lesson.tasks.forEach((_, task) => this.#unsentAt(task) && this.open(task));
    const version = computed(() => this.connection.answer.value.version);
    const stopFollowing = version.subscribe(() => this.lesson.tasks.forEach((_, task) => this.#followAid(task)));
    addEventListener("focus", catchUp);
    addEventListener("visibilitychange", catchUp);
    return () => {
      stopFollowing();
      removeEventListener("focus", catchUp);
      removeEventListener("visibilitychange", catchUp);
      this.#isStopped = true;
      for (const open of Object.values(this.opened.peek())) open?.stop();
    };
  }

  async open(task: number): Promise<void> {
    if (this.opened.peek()[task] || this.#loading.has(task)) return;
    this.#loading.add(task);
    const boardId = this.#unsentAt(task)?.boardId;
    const answer = await this.#untilAnswered<TaskBoardAnswer>(
      `board?task=${task}${boardId ? `&boardId=${boardId}` : ""}`,
    );
    this.#loading.delete(task);
    if (answer) this.#show(task, new OpenTask(this.connection, answer, () => this.#reopen(task)));
  }

  #unsentAt(task: number): UnsentMoves | undefined {
    const unsent = unsentMovesAt(this.connection, task).read();
    return unsent?.round === this.lesson.number ? unsent : undefined;
  }

  #show(task: number, open?: OpenTask): void {
    this.opened.value = { ...this.opened.peek(), [task]: open };
  }

  #reopen(task: number): void {
    this.opened.peek()[task]?.stop();
    this.#show(task);
    this.open(task);
  }

  /** The teacher's aid changes a task that has not been begun. A pupil is never told of it, so the boards are compared. */
  async #followAid(task: number): Promise<void> {
    const open = this.opened.peek()[task];
    if (open?.movesMade !== 0) return;
    const latest = await this.#untilAnswered<TaskBoardAnswer>(`board?task=${task}`);
    const isUntouched = open === this.opened.peek()[task] && open.movesMade === 0;
    if (latest && isUntouched && latest.boardId !== open.answer.boardId) this.#reopen(task);
  }

  /** Another tab may have gone further, and moves from this one's place would then be taken for repeats. */
  async #catchUp(): Promise<void> {
    const grid = await this.#untilAnswered<GridAnswer>("lesson");
    const own = grid?.players.find(({ player }) => player === this.connection.answer.peek().you);
    if (!own) return;
    this.#stored.value = own.tasks;
    own.tasks.forEach(({ moves }, task) =>
      moves > (this.opened.peek()[task]?.movesMade ?? moves) && this.#reopen(task)
    );
  }

  async #untilAnswered<Answer>(call: string): Promise<Answer | null> {
    while (!this.#isStopped) {
      const answer = await callApi<Answer>(`${this.connection.path}/${call}`);
      if (answer.ok && !this.#isStopped) return answer.value;
      await pause(RETRY_MS);
    }
    return null;
  }
}
