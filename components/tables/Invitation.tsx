import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { joinAddress, OnlyThisComputer, QrCode, type SharedLink, spacedCode } from "../online/SharedLink.tsx";
import { rich, t } from "../platform/messages.ts";
import { CopyField } from "../ui/CopyField.tsx";
import type { TableConnection } from "./connection.ts";

/** Asking keeps the code alive, so it works for as long as it is on show. */
const RENEW_CODE_MS = 10 * 60_000;

export function TableCode({ connection, link }: { connection: TableConnection; link: string }): JSX.Element | null {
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
      <span data-code dir="ltr" class="block min-h-9 font-display text-3xl font-semibold text-accent-ink">
        {code && spacedCode(code)}
      </span>
    </p>
  );
}

export function Invitation(
  { connection, link, linkTravels }: SharedLink & { connection: TableConnection },
): JSX.Element {
  const { status, players, screen } = connection.answer.value;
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
      {/* A link is for someone far off, who cannot see the TV. */}
      <CopyField label={t("invitation.link")} text={screen === "whole" ? link : `${link}?screen=whole`} />
      {status !== "over" && players.some(({ open }) => open) && <TableCode connection={connection} link={link} />}
    </div>
  );
}
