import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BoardId } from "../../../lib/candyland/boards.ts";
import type { Size } from "../../../lib/geometry.ts";
import type { Player } from "../../../lib/turns/mod.ts";
import { t } from "../../platform/messages.ts";
import { IconButton } from "../../ui/Button.tsx";
import { CandySprite } from "../Art.tsx";
import type { ShownRace } from "../play/animation.ts";
import { closeUp, needsCloseUp, wholeBoard } from "./camera.ts";
import { Landscape } from "./Landscape.tsx";
import { type TokenPlace, tokenPlaces } from "./layout.ts";
import type { Movement } from "./movement.ts";
import { boardMap } from "./scenery.ts";
import { SquareFinder, type SquareSearch } from "./SquareFinder.tsx";
import { Track } from "./Track.tsx";

interface PawnProps {
  token: string;
  place: TokenPlace;
  movement: Movement | null;
  faded?: boolean;
  /** What it does while it is not on the move. */
  idle?: "eager" | "dancing";
}

/** A token on the board. It is drawn 100 tall with its feet at the origin; the style sheet has its movements. */
function Pawn({ token, place: { x, y, size }, movement, faded, idle }: PawnProps): JSX.Element {
  return (
    <g
      class="candy-pawn"
      opacity={faded ? 0.2 : undefined}
      data-movement={movement?.kind ?? idle}
      style={{ transform: `translate(${x}px, ${y}px) scale(${size / 100})`, "--movement": `${movement?.ms ?? 250}ms` }}
    >
      <ellipse rx="32" ry="8" cy="-3" opacity="0.25" />
      <g class="candy-pawn-body">
        {movement?.kind === "balloon" && <CandySprite name="balloon" x={0} y={-130} size={200} />}
        <CandySprite name={`token-${token}`} x={0} y={-50} size={100} />
        {movement?.kind === "balloon" && <CandySprite name="basket" x={0} y={-44} size={100} />}
      </g>
    </g>
  );
}

interface BoardProps {
  board: BoardId;
  players: Player[];
  race: ShownRace;
  won: boolean;
  search: SquareSearch | null;
  onTap?(): void;
}

const SEARCH_SCALE = 0.55;

function useSize(element: RefObject<HTMLElement>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: { width, height } }]) => {
      if (width > 0 && height > 0) setSize({ width, height });
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return size;
}

function TurnMarker({ x, y, size }: TokenPlace): JSX.Element {
  return (
    <circle class="fill-white/55 stroke-accent" cx={x} cy={y - size * 0.48} r={size * 0.62} stroke-width={size / 16} />
  );
}

function SizedBoard({ board, players, race, won, search, onTap, screen }: BoardProps & { screen: Size }): JSX.Element {
  const [overview, setOverview] = useState(false);
  const map = boardMap(board, screen.width > screen.height * 1.05 ? "landscape" : "portrait");
  const backdrop = useMemo(() => [<Landscape key="land" layout={map} />, <Track key="track" layout={map} />], [map]);

  // While a square is sought, tokens shrink to fit their own, and all but the seeker's fade, so that none hides it.
  const places = tokenPlaces(map, race.positions, search ? SEARCH_SCALE : 1);
  const cramped = needsCloseUp(map, screen);
  const square = race.positions[race.seat];
  const camera = cramped && !overview
    ? closeUp(map, screen, map.centres[square], map.centres[search?.wanted ?? square])
    : wholeBoard(map, screen);

  return (
    <>
      <svg class="absolute inset-0 size-full" role="group" aria-label={t("candyland.play.board")} onClick={onTap}>
        <g
          key={`${screen.width} ${screen.height}`}
          class="candy-camera"
          style={{
            transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.scale})`,
            "--movement": `${race.movement?.ms ?? 0}ms`,
          }}
        >
          {backdrop}
          {!race.movement && <TurnMarker {...places[race.seat]} />}
          {places.map((place, seat) => (
            <Pawn
              key={seat}
              token={players[seat].token}
              place={place}
              faded={search !== null && seat !== race.seat}
              movement={seat === race.seat ? race.movement : null}
              idle={seat !== race.seat ? undefined : won ? "dancing" : "eager"}
            />
          ))}
          {search && <SquareFinder key={race.cardsDrawn} layout={map} camera={camera} search={search} />}
        </g>
      </svg>
      {cramped && (
        <IconButton
          kind="plain"
          class="absolute top-2 left-2"
          icon={overview ? "lucide:zoom-in" : "lucide:map"}
          label={t(overview ? "candyland.play.follow" : "candyland.play.overview")}
          onClick={() => setOverview(!overview)}
        />
      )}
    </>
  );
}

/** The board and its tokens, laid out for the space that it is given. */
export function CandyLandBoard(props: BoardProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const screen = useSize(box);
  return <div ref={box} class="absolute inset-0">{screen && <SizedBoard {...props} screen={screen} />}</div>;
}

/** All of the screen that the panel leaves. The grass shows wherever the picture does not reach. */
export function BoardArea({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="relative min-h-0 min-w-0 flex-1 touch-manipulation overflow-hidden bg-(--candy-hill-1) select-none landscape:rounded-tr-card big:mx-3 big:rounded-card big:shadow-card big:landscape:mb-3">
      {children}
    </div>
  );
}
