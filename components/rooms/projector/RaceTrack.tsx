import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Point } from "../../../lib/geometry.ts";
import type { MazeThemeName } from "../../../lib/maze/levels.ts";
import { everyFrame, prefersReducedMotion } from "../../platform/motion.ts";
import { t } from "../../platform/messages.ts";
import { PlayerName } from "../PlayerName.tsx";
import { Course } from "./course.ts";
import { MazeGround, mazeViewBox, WALL_MARGIN } from "./MazeGround.tsx";
import { useMedia } from "./Scene.tsx";

export interface TrackRunner {
  key: string | number;
  figure: ComponentChildren;
  /** Of the way, from 0 to 1. */
  share: number;
  name?: string;
  /** It hops at every move, so that someone who is exploring a dead end is seen to be busy. */
  moves?: number;
  /** For one of a few who look alike, who then has a lane and leaves a trail. */
  colour?: string;
}

interface TrackProps {
  theme: MazeThemeName;
  runners: TrackRunner[];
  /** How many set out. */
  fieldSize: number;
  goal: ComponentChildren;
  /** They run round and round, evenly spaced, whatever their shares. */
  isParade: boolean;
}

const PARADE_SECONDS = 40;
/** A runner covers most of the way to where they should be in this long. */
const GLIDE_SECONDS = 0.45;
const GOLDEN = 0.618034;

/** How much of the track a crowd of this many takes up, in cells. */
function depthOf(runners: number): number {
  return Math.min(4.5, 0.7 * Math.sqrt(Math.max(0, runners - 1)));
}

interface Spot {
  distance: number;
  lane: number;
}

/** Where each should be. A crowd jostles, so that nobody stays at the back of it. */
function spotsOf({ runners, isParade }: TrackProps, { length }: Course, seconds: number): Spot[] {
  const inLanes = runners.filter(({ name, colour }) => (name ?? colour) !== undefined);
  return runners.map((runner, at) => {
    const lane = at * GOLDEN % 1 * 2 - 1;
    if (isParade) return { distance: (1 - (at + 0.5) / runners.length + seconds / PARADE_SECONDS) % 1 * length, lane };
    const own = inLanes.indexOf(runner);
    const distance = runner.share * length - 0.5;
    if (own >= 0) return { distance, lane: inLanes.length > 1 ? own / (inLanes.length - 1) * 2 - 1 : 0 };
    const crowd = runners.filter(({ share }) => share === runner.share);
    const phase = (crowd.indexOf(runner) / crowd.length + seconds / 40) % 1;
    return { distance: distance - depthOf(crowd.length) * Math.abs(2 * phase - 1), lane };
  });
}

/** The most that a name tag takes up, in cells. */
const TAG = { width: 2.9, height: 0.45 };

/** Whether a leader's tag would lie on that of one who is ahead. */
function isCrowded(own: Spot & Point, leaders: (Spot & Point)[]): boolean {
  const ahead = leaders.toSorted((a, b) => b.distance - a.distance);
  return ahead.slice(0, ahead.indexOf(own))
    .some(({ x, y }) => Math.abs(x - own.x) < TAG.width && Math.abs(y - own.y) < TAG.height);
}

/** The course, and those who are on it. */
export function RaceTrack(props: TrackProps): JSX.Element {
  const { theme, runners, fieldSize, goal, isParade } = props;
  const isTall = useMedia("(orientation: portrait)");
  const startX = Math.ceil(depthOf(fieldSize) + 1.4);
  const course = useMemo(() => isTall ? new Course(8, 5, startX) : new Course(16, 3, startX), [isTall, startX]);
  const trails = useRef<SVGGElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const drawn = new WeakMap<Element, Spot>();
    let before = 0;
    return everyFrame((seconds) => {
      const isStill = prefersReducedMotion();
      const pull = isStill || latest.current.isParade ? 1 : 1 - Math.exp((before - seconds) / GLIDE_SECONDS);
      before = seconds;
      const leaders = new Map<HTMLElement, Spot & Point>();
      spotsOf(latest.current, course, isStill ? 0 : seconds).forEach((wanted, at) => {
        const item = list.current!.children[at] as HTMLElement;
        const { distance, lane } = drawn.get(item) ?? wanted;
        const spot = {
          distance: distance + (wanted.distance - distance) * pull,
          lane: lane + (wanted.lane - lane) * pull,
        };
        drawn.set(item, spot);
        const { x, y } = course.pointAt(spot.distance, spot.lane);
        trails.current!.children[at]?.setAttribute("d", course.pathTo(spot.distance, spot.lane));
        item.style.transform = `translate(${x.toFixed(3)}em, ${y.toFixed(3)}em)`;
        if ("named" in item.dataset) leaders.set(item, { ...spot, x, y });
      });
      for (const [item, own] of leaders) item.toggleAttribute("data-crowded", isCrowded(own, [...leaders.values()]));
      return true;
    });
  }, [course]);
  const middle = useMemo(() => course.pathTo(course.length, 0), [course]);
  const style = {
    "--across": course.columns + 2 * WALL_MARGIN,
    "--down": 2 * course.legs + 2 * WALL_MARGIN,
    "--margin": WALL_MARGIN,
    "--runner": `${Math.max(0.62, Math.min(1.1, 2 / (isParade ? runners.length : fieldSize) ** 0.28))}em`,
  };
  return (
    <div class="room-course" dir="ltr" style={style} data-parade={isParade || undefined}>
      <div>
        <MazeGround maze={course.maze} theme={theme} />
        <svg
          viewBox={mazeViewBox(course.maze)}
          class="absolute inset-0 size-full"
          fill="none"
          stroke-linecap="round"
          aria-hidden="true"
        >
          <path d={middle} stroke="#8888" stroke-width={0.05} stroke-dasharray="0.3 0.35" />
          <g ref={trails} stroke-width={0.34} opacity={0.85}>
            {runners.map(({ key, colour }) => colour && <path key={key} stroke={colour} />)}
          </g>
        </svg>
        <div class="room-course-floor">
          <span class="room-start-line" style={{ left: `${course.startX}em` }} />
          <span class="room-finish-line" style={{ left: `${course.finishX}em` }} />
          <span class="room-goal">{goal}</span>
          <ul ref={list} aria-label={t("roomPage.race.title")}>
            {runners.map(({ key, figure, name, moves, share, colour }) => (
              <li key={key} data-named={name !== undefined || undefined} data-share={share}>
                <span class="room-figure" style={{ background: colour }} data-hop={moves ? moves % 2 : undefined}>
                  {figure}
                </span>
                {name !== undefined && (
                  <span class="room-tag transition-opacity in-data-crowded:opacity-0">
                    <PlayerName name={name} />
                  </span>
                )}
              </li>
            ))}
          </ul>
        </div>
      </div>
    </div>
  );
}
