import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { actionsOf, seatsInHand, useTable } from "./table.ts";

/** The side moves, which can be made in anyone's turn. */
export function Tools(): JSX.Element {
  const { frame, open } = useTable();
  const [seat] = seatsInHand(frame);
  const canBuild = actionsOf(frame, "build").some((action) => action.seat === seat);
  return (
    <div class="mono-tools">
      <Button
        icon="lucide:hammer"
        class={canBuild ? "mono-inviting" : ""}
        disabled={seat === undefined}
        onClick={() => open({ name: "deeds" })}
      >
        {canBuild ? "Build" : "Deeds"}
      </Button>
      <Button icon="lucide:handshake" disabled={seat === undefined} onClick={() => open({ name: "trade" })}>
        Trade
      </Button>
      <Button icon="lucide:scroll-text" onClick={() => open({ name: "log" })}>Log</Button>
    </div>
  );
}
