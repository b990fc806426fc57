import { batch, computed, type Signal, signal } from "@preact/signals";
import { isCardLevel, type ProgramLevel } from "../../../lib/maze/programs/levels.ts";
import type { Program } from "../../../lib/maze/programs/program.ts";
import { cardHint, mazesPassed, withNextBlock } from "../../../lib/maze/programs/trial.ts";
import { t } from "../../platform/messages.ts";
import { pause } from "../../platform/motion.ts";
import { playFanfare, playTones } from "../../platform/sound.ts";
import { ProgramPlayback } from "./playback.ts";

interface AttemptEvents {
  onEdit(program: Program): void;
  /** A run has been shown to its end. This comes before any cheering, which may be cut short. */
  onVerdict(program: Program, passed: boolean): void;
  /** The cheering is over. */
  onWon(program: Program): void;
}

const [CHEER_MS, EACH_MAZE_MS, VERDICT_MS] = [900, 90, 1100];

/** A player's work on one level: the program, its run, and its trial on the mazes that it has not seen. */
export class ProgramAttempt {
  readonly program: Signal<Program>;
  /** Which of the level's mazes is on the stage. */
  readonly mazeNumber = signal(0);
  /** How many of the unseen mazes have been `shown` their result, and how many of all the mazes were `passed`. */
  readonly trial = signal<{ shown: number; passed: number } | null>(null);
  readonly playback: ProgramPlayback;
  #judging = new AbortController();
  #stops: (() => void)[];

  constructor(readonly level: ProgramLevel, program: Program, private events?: AttemptEvents) {
    this.program = signal(program);
    const playback = this.playback = new ProgramPlayback(
      this.program,
      computed(() => level.courses()[this.mazeNumber.value]),
    );
    this.#stops = [
      playback.step.subscribe((step) => {
        if (step?.bumped !== undefined) playTones([{ hertz: 150, toHertz: 90, seconds: 0.14 }]);
        else if (step) {
          playTones([{ hertz: step.answer ? 523 : playback.at.value % 2 ? 392 : 330, seconds: 0.07, volume: 0.06 }]);
        }
      }),
      playback.end.subscribe((end) => {
        this.#judging.abort();
        this.trial.value = null;
        if (end?.ending === "finished") this.#judge((this.#judging = new AbortController()).signal);
        else if (end) events?.onVerdict(this.program.value, false);
      }),
    ];
  }

  close(): void {
    this.#judging.abort();
    this.playback.pause();
    for (const stop of this.#stops) stop();
  }

  /** For a program that is kept already, as another tab's is. */
  show(program: Program): void {
    batch(() => {
      this.playback.rewind();
      this.program.value = program;
    });
  }

  edit(program: Program): void {
    this.show(program);
    this.events?.onEdit(program);
  }

  /** Puts the next card or block of an answer in place. */
  takeHint(): void {
    const { level, program: { value: program } } = this;
    if (!isCardLevel(level)) {
      if (level.answer) this.edit(withNextBlock(program, level.answer, t("programs.block.routineName")));
      return;
    }
    const { undo, moves } = cardHint(program, level.courses()[0]);
    this.edit({ ...program, main: [...program.main.slice(0, program.main.length - undo), ...moves.slice(0, 1)] });
  }

  async #judge(cancel: AbortSignal): Promise<void> {
    const [program, { length }] = [this.program.value, this.level.courses()];
    const passed = mazesPassed(program, this.level);
    this.events?.onVerdict(program, passed === length);
    await pause(CHEER_MS, cancel);
    for (let shown = 0; length > 1 && shown <= Math.min(passed, length - 1) && !cancel.aborted; shown++) {
      this.trial.value = { shown, passed };
      playTones([{ hertz: shown === passed ? 220 : 440 + 22 * shown, seconds: 0.08, volume: 0.06 }]);
      await pause(shown < Math.min(passed, length - 1) ? EACH_MAZE_MS : VERDICT_MS, cancel);
    }
    if (cancel.aborted) return;
    this.trial.value = null;
    if (passed === length) {
      playFanfare();
      return this.events?.onWon(program);
    }
    batch(() => {
      this.playback.rewind();
      this.mazeNumber.value = passed;
    });
  }
}
