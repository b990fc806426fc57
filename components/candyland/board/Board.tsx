import type { ComponentChildren, CSSProperties, JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type BoardId, castleOf } from "../../../lib/candyland/boards.ts";
import type { Size } from "../../../lib/geometry.ts";
import type { Player } from "../../../lib/turns/mod.ts";
import { t } from "../../platform/messages.ts";
import { IconButton } from "../../ui/Button.tsx";
import type { ShownRace } from "../play/animation.ts";
import type { CardChoice } from "../play/choices.ts";
import { boardPointOf, clearView, closeUp, needsCloseUp, wholeBoard } from "./camera.ts";
import { choiceAt, Destinations, signpostsFor } from "./Destinations.tsx";
import { Hosts } from "./Hosts.tsx";
import type { Land } from "./lands.ts";
import { Landscape } from "./Landscape.tsx";
import { type TokenPlace, tokenPlaces } from "./layout.ts";
import { Pawn } from "./Pawn.tsx";
import { boardMap } from "./scenery.ts";
import { SquareFinder, type SquareSearch } from "./SquareFinder.tsx";
import { answerTouch } from "./touches.ts";
import { Track } from "./Track.tsx";

interface BoardProps {
  board: BoardId;
  players: Player[];
  race: ShownRace;
  isOver: boolean;
  search: SquareSearch | null;
  choices: CardChoice[];
  /** Left out on a device that only watches them being made. */
  onChoose?(choice: CardChoice): void;
  onHostTouched(land: Land): void;
  /** A tap that chose nothing. */
  onTap?(): void;
}

const SEARCH_SCALE = 0.55;
const CAMERA_MS = 700;
const PULL_BACK_MS = 300;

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
  return <div class="candy-marker" style={{ transform: `translate(${x}px, ${y}px) scale(${size / 100})` }} />;
}

/** A picture of the whole board. The landscape has one to itself, so that nothing else has it painted again. */
function Layer({ style, children }: { style: CSSProperties; children: ComponentChildren }): JSX.Element {
  return (
    <svg class="pointer-events-none absolute inset-0 isolate size-full *:pointer-events-auto" role="presentation">
      <g class="candy-camera" style={style}>{children}</g>
    </svg>
  );
}

function SizedBoard(props: BoardProps & { screen: Size }): JSX.Element {
  const { board, players, race, isOver, search, choices, screen } = props;
  const [overview, setOverview] = useState(false);
  const map = boardMap(board, screen.width > screen.height * 1.05 ? "landscape" : "portrait");
  const backdrop = useMemo(() => [<Landscape key="land" layout={map} />, <Track key="track" layout={map} />], [map]);

  // While a square is sought, tokens shrink to fit their own, and all but the seeker's fade, so that none hides it.
  const places = tokenPlaces(map, race.positions, search ? SEARCH_SCALE : 1);
  const cramped = needsCloseUp(map, screen);
  const square = race.positions[race.seat];
  const inView = [square, search?.wanted ?? square, ...choices.map(({ square }) => square)];
  const host = map.hosts.filter(({ land }) => land === race.remark?.land && choices.length === 0 && !search);
  // A host is shown with the one who is being spoken to, whose turn has just passed.
  if (host.length > 0) inView.push(race.positions[race.latest.at(-1)!.seat]);
  // The train winds too fast for a close-up to follow.
  const isOnTrain = race.movement?.kind === "train";
  const camera = cramped && !overview && !isOnTrain
    ? closeUp(map, screen, ...inView.map((square) => map.centres[square]), ...host)
    : wholeBoard(map, screen);
  const signs = signpostsFor(map, choices, camera.scale, clearView(camera, screen));

  // The deck is below the board, or to its right.
  const deck = innerWidth > innerHeight ? { x: 3 * map.width, y: map.height / 2 } : { x: 0, y: 3 * map.height };
  const watching = race.isTurningCard ? deck : places[race.seat];

  const chosenBy = (event: MouseEvent): CardChoice | undefined =>
    props.onChoose && choiceAt(signs, boardPointOf(event, event.currentTarget as Element, camera));
  const onPointerDown = (event: PointerEvent): void => {
    const land = chosenBy(event) ? undefined : answerTouch(event)?.closest<HTMLElement>("[data-host]")?.dataset.host;
    if (land) props.onHostTouched(land as Land);
  };
  const onClick = (event: MouseEvent): void => {
    const choice = chosenBy(event);
    if (choice) props.onChoose!(choice);
    else props.onTap?.();
  };

  // A custom property for the time would be inherited, and restyle the whole landscape at each move.
  const view = {
    transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.scale})`,
    transitionDuration: `${isOnTrain ? PULL_BACK_MS : Math.max(race.movement?.ms ?? 0, CAMERA_MS)}ms`,
  };

  return (
    <>
      <div
        key={`${screen.width} ${screen.height}`}
        class="absolute inset-0"
        dir="ltr"
        role="group"
        aria-label={t("candyland.play.board")}
        onPointerDown={onPointerDown}
        onClick={onClick}
      >
        <Layer style={view}>{backdrop}</Layer>
        <div class="candy-camera candy-figures" style={view}>
          <Hosts map={map} remark={race.remark} partying={isOver} />
          {choices.length > 0 && <div class="candy-veil" style={{ width: map.width, height: map.height }} />}
          {!race.movement && <TurnMarker {...places[race.seat]} />}
          {places.map((place, seat) => (
            <Pawn
              key={seat}
              token={players[seat].token}
              place={place}
              faded={search !== null && seat !== race.seat}
              movement={seat === race.seat ? race.movement : null}
              idle={isOver || race.positions[seat] === castleOf(map.board)
                ? "dancing"
                : seat === race.seat
                ? "eager"
                : undefined}
              mood={race.isTurningCard || race.movement?.kind === "leap" ? "gasp" : undefined}
              watching={watching}
            />
          ))}
        </div>
        <Layer style={view}>
          <Destinations signs={signs} width={map.trackWidth} />
          {search && <SquareFinder key={race.cardsDrawn} layout={map} camera={camera} search={search} />}
        </Layer>
      </div>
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
    <div class="relative min-h-0 min-w-0 flex-1 touch-manipulation overflow-hidden bg-(--candy-land-meadow) select-none landscape:rounded-se-card big:mx-3 big:rounded-card big:shadow-card big:landscape:mb-3">
      {children}
    </div>
  );
}
