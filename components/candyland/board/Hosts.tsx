import type { JSX } from "preact";
import { CandyFigure, CandySprite } from "../Art.tsx";
import type { Remark } from "./lands.ts";
import type { BoardMap } from "./scenery.ts";
import { type PictureName, SvgPicture } from "../../ui/Picture.tsx";

const GESTURES: Record<Remark["kind"], PictureName> = {
  greet: "emoji:waving-hand",
  cheer: "emoji:clapping-hands",
  console: "emoji:sparkling-heart",
};

interface HostsProps {
  map: BoardMap;
  remark: Remark | null;
  partying: boolean;
}

/** The host of each land. The one who is speaking says it in a picture too. */
export function Hosts({ map, remark, partying }: HostsProps): JSX.Element {
  return (
    <>
      {map.hosts.map(({ land, x, y, size }) => {
        const kind = remark?.land === land ? remark.kind : undefined;
        const side = x > map.width / 2 ? -1 : 1;
        return (
          <div
            key={land}
            style={{ transform: `translate(${x}px, ${y + size / 2}px) scale(${size / 100})` }}
            data-host={land}
            data-remark={partying ? "cheer" : kind}
          >
            <CandyFigure class="candy-host">
              <CandySprite name={`host-${land}`} x={0} y={-50} size={100} touch="jump" />
            </CandyFigure>
            {kind && (
              <CandyFigure class="candy-bubble">
                <g transform={`scale(${side} 1)`}>
                  <CandySprite name="bubble" x={68} y={-112} size={72} />
                  <SvgPicture name={GESTURES[kind]} x={47} y={-138} size={42} />
                </g>
              </CandyFigure>
            )}
          </div>
        );
      })}
    </>
  );
}
