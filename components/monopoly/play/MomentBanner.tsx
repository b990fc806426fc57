import type { JSX } from "preact";
import type { BigMoment } from "../../../lib/monopoly/moments.ts";
import { pageDirection, t } from "../../platform/messages.ts";
import { Picture, type PictureName } from "../../ui/Picture.tsx";
import { MonopolyToken } from "../board/pieces.tsx";
import type { AnyTheme } from "../../../lib/monopoly/themes/all_themes.ts";
import { money, squareNameOf, useTheme } from "../themes/theme.ts";
import { sentences } from "../wording.ts";
import { useGame } from "./controls.ts";

function wordsFor(theme: AnyTheme, moment: BigMoment, name: string): [PictureName, title: string, text: string] {
  switch (moment.kind) {
    case "set": {
      const texts = moment.colours.map((colour) => t("monopoly.moment.hasSet", { name, colour }));
      return ["emoji:party-popper", t("monopoly.moment.set"), sentences(...texts)];
    }
    case "rent":
      return [
        "emoji:money-with-wings",
        t("monopoly.moment.rent", { sum: money(theme, moment.amount) }),
        t("monopoly.log.moved.on", { who: name, square: squareNameOf(theme, moment.square) }).replace("!.", "!"),
      ];
    case "bankruptcy":
      return ["emoji:collision", t("monopoly.moment.bankrupt"), t("monopoly.moment.isOut", { name })];
  }
}

const COLOURS: Record<BigMoment["kind"], string> = {
  set: "bg-(--mono-group) text-(--mono-on-group)",
  rent: "bg-(--mono-danger) text-white",
  bankruptcy: "bg-[#17120e] text-white",
};

/** A ribbon across the board. It takes no presses and nothing waits for it. The log tells screen readers the same. */
export function MomentBanners({ moments }: { moments: BigMoment[] }): JSX.Element {
  const theme = useTheme();
  const { players } = useGame().frame;
  return (
    <div
      class="pointer-events-none absolute inset-x-1 top-2 z-7 flex flex-col gap-1"
      dir={pageDirection()}
      aria-hidden="true"
    >
      {moments.map((moment) => {
        const { name, token } = players[moment.seat];
        const [picture, title, text] = wordsFor(theme, moment, name);
        return (
          <div
            key={JSON.stringify(moment)}
            class={`flex -rotate-2 animate-[mono-slam_380ms_ease-out] items-center gap-[0.6em] rounded-[0.7em] border-[0.2em] border-white px-[0.7em] py-[0.4em] shadow-[0_0.5em_1.5em_#0009] ${
              COLOURS[moment.kind]
            }`}
            data-moment={moment.kind}
            data-group={moment.kind === "set" ? moment.colours[0] : undefined}
          >
            <MonopolyToken id={token} seat={moment.seat} class="size-[3.2em]" />
            <p class="min-w-0 flex-1 text-center leading-tight font-bold wrap-anywhere">
              <span class="block font-display text-[1.9em] leading-none font-semibold">{title}</span>
              {text}
            </p>
            {moment.kind === "set" && <i class="mono-symbol w-[2em]" />}
            <Picture name={picture} class="size-[3em] not-big:hidden" />
          </div>
        );
      })}
    </div>
  );
}
