import { untracked, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Size } from "../../../lib/geometry.ts";
import { useNoFling } from "../../platform/fling.ts";
import { t } from "../../platform/messages.ts";
import { everyFrame } from "../../platform/motion.ts";
import { isLanguageSwitchOpen } from "../../ui/LanguageSwitch.tsx";
import { Soundtrack } from "../audio/soundtrack.ts";
import { CheeseRenderer, type Guidance, loadArt } from "../canvas/renderer.ts";
import { DragState, Pointers } from "./input.ts";
import { type Layout, layOut, type TrayContents } from "./layout.ts";
import type { LiveGame } from "./live_game.ts";
import { describeEvent } from "./narration.ts";
import type { PlayControls } from "./Tray.tsx";

/** The element's size. It is a new object too when the screen's density or colour scheme changes, to force a repaint. */
function useSize(element: RefObject<HTMLElement>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const measure = (): void => setSize({ width: element.current!.clientWidth, height: element.current!.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const done = new AbortController();
    for (const query of [`(resolution: ${devicePixelRatio}dppx)`, "(prefers-color-scheme: dark)"]) {
      matchMedia(query).addEventListener("change", () => setSize(size && { ...size }), { signal: done.signal });
    }
    return () => done.abort();
  }, [size]);
  return size;
}

interface CanvasProps {
  game: LiveGame;
  drag: DragState;
  layout: Layout;
  guidance: Guidance;
  onFrame?(seconds: number, drag: DragState, layout: Layout): void;
}

/** Runs the game's one loop, which waits for the pictures. It lies over the tray, so pieces can travel to the board. */
function Canvas({ game, drag, layout, guidance, onFrame }: CanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const soundtrack = useMemo(() => new Soundtrack(game), [game]);
  const [ready, setReady] = useState(false);
  useLayoutEffect(() => void loadArt(game.round.level).then(() => setReady(true)), [game]);

  useLayoutEffect(() => {
    if (!ready) return;
    const renderer = new CheeseRenderer(canvas.current!, game, drag, layout, guidance);
    renderer.draw(0);
    const stopListening = game.listen((event) => {
      renderer.show(event);
      soundtrack.hear(event);
    });
    const stopLoop = everyFrame((_, seconds) => {
      // The list of languages covers the board. A pause would not do, since its dialog would cover the list.
      if (!isLanguageSwitchOpen()) game.advance(seconds);
      if (!game.isLive) drag.putBack();
      onFrame?.(seconds, drag, layout);
      soundtrack.advance(seconds);
      renderer.draw(seconds);
      return true;
    });
    return () => {
      stopListening();
      stopLoop();
    };
  }, [game, layout, ready]);

  const { figure, mice } = game.round.level;
  return (
    <canvas
      ref={canvas}
      class="pointer-events-none absolute inset-0 z-10 size-full"
      role="img"
      aria-busy={!ready}
      aria-label={t("cheese.play.picture", { figure: t(`cheese.figure.${figure.id}`), mice: mice.length })}
    />
  );
}

interface PlayAreaProps extends Omit<TrayContents, "pieces">, Pick<CanvasProps, "game" | "guidance" | "onFrame"> {
  /** What to say when the keyboard has moved something over the board. */
  describeAim(drag: DragState): string | undefined;
  /** The status line, the tray and whatever else lies on the layout. */
  children(controls: PlayControls): ComponentChildren;
}

/** The canvas and the pointer input of a game, laid out for the space that there is. */
export function PlayArea(props: PlayAreaProps): JSX.Element {
  const { game, tools, statusSize, guidance, onFrame, describeAim, children } = props;
  const { round, phase } = game;
  const area = useRef<HTMLDivElement>(null);
  const size = useSize(area);
  const layout = useMemo(
    () => size && layOut(size, round.arena, { pieces: round.filledBy.length, tools, statusSize }),
    [size],
  );
  const latestLayout = useRef<Layout>();
  latestLayout.current = layout;
  const drag = useMemo(() => new DragState(game), []);
  const pointers = useMemo(() => new Pointers(drag, () => area.current!, () => latestLayout.current!), []);
  drag.pixelsToACell = layout?.scale ?? 1;
  useNoFling(area, () => drag.held.peek() !== null);

  const news = useSignal("");
  useLayoutEffect(() => game.listen((event) => news.value = describeEvent(round, event) ?? news.peek()), []);
  useLayoutEffect(
    () => drag.keyMoves.subscribe(() => news.value = untracked(() => describeAim(drag)) ?? news.peek()),
    [],
  );
  useLayoutEffect(() => {
    const dropEverything = (): void => pointers.cancel();
    addEventListener("blur", dropEverything);
    return () => removeEventListener("blur", dropEverything);
  }, []);

  const isOver = phase.value === "won" || phase.value === "lost";
  return (
    <div
      ref={area}
      class={`absolute inset-0 select-none ${isOver ? "" : "touch-none"}`}
      onPointerDown={(event) => pointers.down(event)}
      onPointerMove={(event) => pointers.move(event)}
      onPointerUp={(event) => pointers.up(event)}
      onPointerCancel={(event) => pointers.cancel(event)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {layout && (
        <>
          {children({ game, drag, pointers, layout })}
          <Canvas {...{ game, drag, layout, guidance, onFrame }} />
        </>
      )}
      <p role="status" class="sr-only">{news}</p>
    </div>
  );
}
