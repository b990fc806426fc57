import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { promptLine } from "../../../client/candyland/narration.ts";
import { hush, speak } from "../../../client/candyland/speech.ts";
import { createStage, type Scene } from "../../../client/candyland/stage.ts";
import { muted } from "../../../client/sound.ts";
import type { Session } from "../../../client/turns/session.ts";
import type { CandyLandTypes } from "../../../lib/candyland/mod.ts";

/** Shows and tells a session's game for as long as the component is mounted, and gives the scene to draw. */
export function useStage(session: Session<CandyLandTypes>): Scene {
  const stage = useMemo(() => createStage(session), [session]);
  useLayoutEffect(() => session.animateWith(stage.animate), [stage]);

  useEffect(() => {
    const skipOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") session.hurry();
    };
    addEventListener("keydown", skipOnEscape);
    return () => removeEventListener("keydown", skipOnEscape);
  }, [session]);

  const frame = session.frame.value;
  const prompt = promptLine(frame);
  useLayoutEffect(() => {
    // The computer needs no prompting, and would cut the line short.
    if (frame.outcome || !frame.players[frame.view.turn].bot) speak(prompt);
  }, [prompt, frame.view.cardsDrawn]);
  useEffect(() => hush, [muted.value]);

  return stage.scene.value;
}
