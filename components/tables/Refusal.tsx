import type { JSX } from "preact";
import type { TableConnection } from "../../client/tables/connection.ts";

/** For dialogs, which cover the page's own notice. */
export function Refusal({ connection }: { connection: TableConnection }): JSX.Element | null {
  const reason = connection.refusal.value;
  return reason === null ? null : <p role="alert" class="my-2 font-bold text-bad">{reason}</p>;
}
