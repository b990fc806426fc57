// A pupil's work at a lesson's tasks, as this page knows it.
import { computed, type Signal, signal } from "@preact/signals";
import type { LessonOutline, TaskBoardAnswer } from "../../../lib/rooms/answer.ts";
import type { GridAnswer, GridCell } from "../../../lib/rooms/lessons/grid.ts";
import type { UnsentMoves } from "../../../lib/rooms/stored.ts";
import { callApi } from "../../platform/api.ts";
import { pause } from "../../platform/motion.ts";
import type { RoomConnection } from "../connection.ts";
import { unsentMovesAt } from "../move_sender.ts";
import { OpenTask } from "./open_task.ts";
import { RequestKeeper } from "./request_keeper.ts";

const RETRY_MS = 1000;

export class OwnWork {
  readonly opened: Signal<Record<number, OpenTask | undefined>> = signal({});
  #stored = signal<GridCell[] | null>(null);
  #loading = new Set<number>();
  #onScreen: number | undefined;
  #isStopped = false;

  constructor(private connection: RoomConnection, private lesson: LessonOutline) {}

  /** Null until the server has been heard. */
  get statuses(): GridCell["status"][] | null {
    return this.#stored.value?.map(({ status }, task) => {
      const open = this.opened.value[task];
      return status === "done" || !open?.latest.value.moves ? status : open.isDone ? "done" : "started";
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

  /** Its board stays as it is while it is on the screen. Returns the function to call on leaving it. */
  enter(task: number): () => void {
    this.#onScreen = task;
    return () => {
      if (this.#onScreen === task) this.#onScreen = undefined;
      this.#followAid(task);
    };
  }

  async open(task: number): Promise<void> {
    if (this.opened.peek()[task] || this.#loading.has(task)) return;
    this.#loading.add(task);
    await this.#handIn(task);
    const boardId = this.#unsentAt(task)?.boardId;
    const answer = await this.#untilAnswered<TaskBoardAnswer>(
      `board?task=${task}${boardId ? `&boardId=${boardId}` : ""}`,
    );
    this.#loading.delete(task);
    if (answer) this.#show(task, answer);
  }

  /** Sends the hints and the finish that this page or another has kept. */
  async #handIn(task: number): Promise<void> {
    for (const call of ["lesson/hints", "moves"] as const) await new RequestKeeper(this.connection, task, call).send();
  }

  #unsentAt(task: number): UnsentMoves | undefined {
    const unsent = unsentMovesAt(this.connection, task).read();
    return unsent?.round === this.lesson.number ? unsent : undefined;
  }

  #show(task: number, answer?: TaskBoardAnswer): void {
    this.opened.peek()[task]?.stop();
    const open = answer && new OpenTask(this.connection, answer, () => this.#reopen(task));
    this.opened.value = { ...this.opened.peek(), [task]: open };
  }

  #reopen(task: number): void {
    this.#show(task);
    this.open(task);
  }

  /** The teacher's aid changes a task that has not been begun. A pupil is never told of it, so the boards are compared. */
  async #followAid(task: number): Promise<void> {
    const open = this.opened.peek()[task];
    const mayChange = (): boolean =>
      open?.isBegun === false && open === this.opened.peek()[task] && task !== this.#onScreen;
    const latest = mayChange() && await this.#untilAnswered<TaskBoardAnswer>(`board?task=${task}`);
    if (latest && mayChange() && latest.boardId !== open!.answer.boardId) this.#show(task, latest);
  }

  /** Another tab may have gone further, and moves from this one's place would then be taken for repeats. */
  async #catchUp(): Promise<void> {
    for (const task of this.lesson.tasks.keys()) await this.#handIn(task);
    const grid = await this.#untilAnswered<GridAnswer>("lesson");
    const own = grid?.players.find(({ player }) => player === this.connection.answer.peek().you);
    if (!own) return;
    this.#stored.value = own.tasks;
    own.tasks.forEach(({ moves, status }, task) => {
      const open = this.opened.peek()[task];
      if (open && (moves > open.movesMade || status === "done" && !open.isDone)) this.#reopen(task);
    });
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
