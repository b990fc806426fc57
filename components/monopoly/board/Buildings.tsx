import type { JSX } from "preact";
import { HOTEL } from "../../../lib/monopoly/board.ts";
import { Picture } from "../../ui/Picture.tsx";
import { useTheme } from "../look.ts";

export function Buildings({ level }: { level: number }): JSX.Element {
  const { house, hotel } = useTheme();
  return (
    <span class="mono-buildings">
      {level === HOTEL
        ? <Picture key="hotel" name={hotel.picture} class="mono-hotel" />
        : Array.from({ length: level }, (_, index) => <Picture key={index} name={house.picture} class="mono-house" />)}
    </span>
  );
}
