import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { rich, t } from "../platform/messages.ts";
import { CopyField } from "../ui/CopyField.tsx";
import type { TableConnection } from "./connection.ts";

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
  return code.replace(/^\d{3}/, "$& ");
}

export function joinAddress(link: string): string {
  return `${new URL(link).host}/join`;
}

/** Asking keeps the code alive, so it works for as long as it is on show. */
const RENEW_CODE_MS = 10 * 60_000;

function TableCode({ connection, link }: { connection: TableConnection; link: string }): JSX.Element | null {
  const [code, setCode] = useState<string | null>(null);
  useEffect(() => {
    const ask = async (): Promise<void> => setCode(await connection.joinCode());
    ask();
    const timer = setInterval(ask, RENEW_CODE_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <p class={`text-center text-soft ${code ? "" : "invisible"}`}>
      {rich("invitation.orTypeCode", {
        address: joinAddress(link),
        b: (text) => <strong class="wrap-anywhere text-ink">{text}</strong>,
      })}
      <span data-code class="block min-h-9 font-display text-3xl font-semibold text-accent-ink">
        {code && spacedCode(code)}
      </span>
    </p>
  );
}

export function Invitation(
  { connection, link, linkTravels }: SharedLink & { connection: TableConnection },
): JSX.Element {
  const { status, players } = connection.answer.value;
  return (
    <div class="flex flex-col items-center gap-3">
      {linkTravels
        ? (
          <>
            <QrCode text={link} class="size-44" />
            <p class="text-center text-soft">{t("invitation.scanOrSend")}</p>
          </>
        )
        : <OnlyThisComputer />}
      <CopyField label={t("invitation.link")} text={link} />
      {status !== "over" && players.some(({ open }) => open) && <TableCode connection={connection} link={link} />}
    </div>
  );
}
