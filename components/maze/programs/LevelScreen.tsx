import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { findProgramLevel, isCardLevel, type ProgramLevel, UNSEEN_MAZES } from "../../../lib/maze/programs/levels.ts";
import { blockCount, EMPTY_PROGRAM } from "../../../lib/maze/programs/program.ts";
import {
  makeProgramCode,
  PROGRAM_WORK,
  type ProgramLink,
  PROGRAMS_PAGE,
  type ProgramWork,
} from "../../../lib/maze/programs/saves.ts";
import { cardHint } from "../../../lib/maze/programs/trial.ts";
import { starsForPuzzle } from "../../../lib/puzzles.ts";
import { ok } from "../../../lib/result.ts";
import { isSameJson, originalId } from "../../../lib/saves.ts";
import { t } from "../../platform/messages.ts";
import { muted } from "../../platform/sound.ts";
import { profileSaves } from "../../players/saves.ts";
import { earnSticker } from "../../stickers/earning.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { GameFrame } from "../../ui/GameFrame.tsx";
import { MenuBar, type MenuEntry } from "../../ui/MenuBar.tsx";
import { StarRating } from "../../ui/StarRating.tsx";
import { SteppedHint } from "../../ui/SteppedHint.tsx";
import { ShapeIcon } from "../art/Shapes.tsx";
import { MAZE_THEMES } from "../art/themes.ts";
import { ProgramAttempt } from "./attempt.ts";
import { taskOf, Workbench } from "./Workbench.tsx";

export interface OpenProgramLevel {
  /** What its work is kept under. */
  id: string;
  level: ProgramLevel;
  work: ProgramWork;
}

export function programAddress(link: ProgramLink): string {
  return `${location.origin}${PROGRAMS_PAGE}#${makeProgramCode(link)}`;
}

interface WonProps {
  attempt: ProgramAttempt;
  work: ProgramWork;
  next: string;
  go(address: string): void;
  onClose(): void;
}

function WonDialog(
  { attempt: { level, program }, work: { hinted, borrowed }, next, go, onClose }: WonProps,
): JSX.Element {
  const [count, { par }, theme] = [blockCount(program.value), level, MAZE_THEMES[level.theme]];
  const actions = (
    <>
      <Button icon="lucide:pencil" onClick={onClose}>{t("programs.won.stay")}</Button>
      <Button kind="primary" large icon="lucide:arrow-right" autofocus onClick={() => go(next)}>
        {t(next === PROGRAMS_PAGE ? "programs.allLevels" : "programs.won.next")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("programs.won.title")} onClose={onClose} actions={actions}>
      <Confetti />
      <div class="flex flex-col items-center gap-2 text-center">
        <div class="flex w-full items-end justify-center rounded-2xl bg-accent-tint py-2">
          <ShapeIcon
            shapes={theme.traveller}
            class="size-28 animate-[maze-cheer_380ms_8_alternate_ease-out] short:size-14"
          />
          <ShapeIcon shapes={theme.goal} class="size-28 short:size-14" />
        </div>
        {!borrowed && <StarRating count={starsForPuzzle(count, par, Number(hinted))} class="size-12" />}
        {level.courses().length > 1 && <p class="font-bold">{t("programs.won.unseen", { count: UNSEEN_MAZES })}</p>}
        <p class="text-soft">
          {borrowed
            ? t("programs.won.borrowed")
            : count > par
            ? t("programs.won.overPar", { count, par })
            : t(hinted ? "programs.won.hinted" : "programs.won.perfect")}
        </p>
      </div>
    </Dialog>
  );
}

function ProgramHint(
  props: { attempt: ProgramAttempt; hinted: boolean; onGiven(): void; onClose(): void },
): JSX.Element {
  const { attempt, hinted, onGiven, onClose } = props;
  const { level, program: { value: program } } = attempt;
  const hasCards = isCardLevel(level);
  const hint = hasCards ? cardHint(program, level.courses()[0]) : { undo: 0, moves: level.answer!.main };
  return (
    <SteppedHint
      onAgree={hinted ? undefined : onGiven}
      found={hinted ? ok(hint) : null}
      advice={hasCards
        ? t("programs.hint.cards", { count: hint.moves.length })
        : t("programs.hint.blocks", { count: blockCount(level.answer!) })}
      astray={[t("programs.hint.astray", { count: hint.undo }), t("programs.hint.takeAway", { count: hint.undo })]}
      onUndo={(count) => attempt.edit({ ...program, main: program.main.slice(0, -count) })}
      onShow={() => {
        attempt.takeHint();
        onClose();
      }}
      onGiven={() => {}}
      onClose={onClose}
    />
  );
}

type Showing = "won" | "hint" | "share" | "afresh" | "help";

export function ProgramLevelScreen({ open, go }: { open: OpenProgramLevel; go(address: string): void }): JSX.Element {
  const { id, level } = open;
  const [entry] = useState(() => profileSaves(PROGRAM_WORK).at(id));
  const [showing, show] = useState<Showing | null>(null);
  const [hinted, setHinted] = useState(open.work.hinted);
  const work = (): ProgramWork => entry.read() ?? open.work;
  function keep(changes: Partial<ProgramWork>): void {
    entry.write({ ...work(), ...changes, editedAt: Date.now() });
    setHinted(work().hinted);
  }
  const [attempt] = useState(() =>
    new ProgramAttempt(level, open.work.program, {
      onEdit: (program) => keep({ program }),
      onVerdict(program, passed) {
        const { stars, hinted, borrowed } = work();
        if (!passed || borrowed) return;
        keep({ stars: Math.max(stars, starsForPuzzle(blockCount(program), level.par, Number(hinted))) });
      },
      onWon() {
        if (!work().borrowed) earnSticker("maze", `program/${originalId(id)}`);
        show("won");
      },
    })
  );
  useLayoutEffect(() => {
    const stopWatching = entry.watch(({ program, hinted }) => {
      // Stars won in another tab should not stop this one's run.
      if (!isSameJson(program, attempt.program.value)) attempt.show(program);
      setHinted(hinted);
    });
    return () => {
      stopWatching();
      attempt.close();
    };
  }, []);

  const source = open.work.level;
  const number = typeof source === "string" ? findProgramLevel(source)!.number : 0;
  const next = number && findProgramLevel(number + 1) ? `${PROGRAMS_PAGE}?level=${number + 1}` : PROGRAMS_PAGE;
  const close = (): void => show(null);
  function startAfresh(): void {
    attempt.show(EMPTY_PROGRAM);
    attempt.mazeNumber.value = 0;
    // The star for needing no hint can be tried for again, but only once the level has been passed.
    keep({ program: EMPTY_PROGRAM, hinted: hinted && work().stars === 0 });
    close();
  }
  const menu: MenuEntry[] = [
    { label: t("programs.share.title"), icon: "lucide:link", onSelect: () => show("share") },
    { label: t("programs.afresh.title"), icon: "lucide:eraser", onSelect: () => show("afresh") },
    {
      label: t(muted.value ? "ui.soundOn" : "ui.soundOff"),
      icon: muted.value ? "lucide:volume-x" : "lucide:volume-2",
      onSelect: () => muted.value = !muted.value,
    },
    { label: t("programs.help.title"), icon: "lucide:circle-help", onSelect: () => show("help") },
  ];
  const tools = (
    <>
      <IconButton icon="lucide:layout-grid" label={t("programs.allLevels")} onClick={() => go(PROGRAMS_PAGE)} />
      <MenuBar menus={[{ label: t("programs.more"), icon: "lucide:ellipsis", entries: menu }]} />
    </>
  );
  return (
    <GameFrame title={typeof source === "string" ? t("programs.level", { number }) : source.title} tools={tools}>
      <Workbench
        attempt={attempt}
        task={open.work.borrowed ? t("programs.task.borrowed") : taskOf(source, level)}
        coaches={number === 1}
        hintButton={level.answer && (
          <IconButton
            kind="plain"
            icon="lucide:lightbulb"
            label={t("ui.hint.button")}
            onClick={() => show("hint")}
          />
        )}
      >
        {showing === "hint" && (
          <ProgramHint
            attempt={attempt}
            hinted={hinted}
            onGiven={() => keep({ hinted: true })}
            onClose={close}
          />
        )}
      </Workbench>
      {showing === "won" && <WonDialog attempt={attempt} work={work()} next={next} go={go} onClose={close} />}
      {showing === "share" && (
        <Dialog title={t("programs.share.title")} onClose={close}>
          <h3 class="mb-1 text-lg">{t("programs.share.program")}</h3>
          <CopyField
            label={t("programs.share.program")}
            text={programAddress({ level: source, program: attempt.program.value })}
          />
          <h3 class="mt-4 mb-1 text-lg">{t("programs.share.level")}</h3>
          <CopyField
            label={t("programs.share.level")}
            text={number ? `${location.origin}${PROGRAMS_PAGE}?level=${number}` : programAddress({ level: source })}
          />
        </Dialog>
      )}
      {showing === "afresh" && (
        <Confirm
          title={t("programs.afresh.title")}
          confirmLabel={t("programs.afresh.confirm")}
          onConfirm={startAfresh}
          onCancel={close}
        >
          {t("programs.afresh.about")}
        </Confirm>
      )}
      {showing === "help" && (
        <Dialog title={t("programs.help.title")} onClose={close}>
          <div class="space-y-3">
            <p>{t(isCardLevel(level) ? "programs.help.cards" : "programs.help.blocks")}</p>
            <p>{t(isCardLevel(level) ? "programs.help.cardKeys" : "programs.help.blockKeys")}</p>
            <p>{t("programs.help.stars", { par: level.par })}</p>
          </div>
        </Dialog>
      )}
    </GameFrame>
  );
}
