// The ways to pass on a link to a table or a room.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { rich, t } from "../platform/messages.ts";

export function QrCode({ text, class: classes }: { text: string; class: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const path = data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : "")).join("");
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      class={`rounded-2xl bg-white ${classes}`}
      role="img"
      aria-label={t("invitation.qrCode")}
    >
      <path d={path} fill="#222" shape-rendering="crispEdges" />
    </svg>
  );
}

export interface SharedLink {
  link: string;
  /** False if only the machine that hosts the site can open `link`. */
  linkTravels: boolean;
}

export function OnlyThisComputer(): JSX.Element {
  return (
    <p class="rounded-2xl bg-accent-tint p-3">
      {rich("invitation.onlyThisComputer", {
        flag: "--host 0.0.0.0",
        setting: "PUBLIC_URL",
        b: (text) => <strong>{text}</strong>,
        code: (text) => <code class="font-bold whitespace-nowrap">{text}</code>,
      })}
    </p>
  );
}

export function spacedCode(code: string): string {
  return code.replace(/\d{3}(?=\d)/g, "$& ");
}

export function joinAddress(link: string): string {
  return `${new URL(link).host}/join`;
}
