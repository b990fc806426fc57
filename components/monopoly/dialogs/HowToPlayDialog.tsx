import type { JSX } from "preact";
import { GO, JAIL, SALARY } from "../../../lib/monopoly/board.ts";
import type { Options } from "../../../lib/monopoly/mod.ts";
import { sumUnder } from "../../../lib/monopoly/options.ts";
import { jailFine } from "../../../lib/monopoly/rules/throwing.ts";
import { salaryOnGo } from "../../../lib/monopoly/rules/movement.ts";
import { t } from "../../platform/messages.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Picture, type PictureName } from "../../ui/Picture.tsx";
import { useGame } from "../play/controls.ts";
import { describeRules } from "../setup/setup.ts";
import type { AnyTheme } from "../../../lib/monopoly/themes/all_themes.ts";
import { money, pictureOf, squareNameOf, useTheme } from "../themes/theme.ts";
import { sentences } from "../wording.ts";

type Topic = [PictureName, title: string, text: string];

function topicsFor(theme: AnyTheme, options: Options): Topic[] {
  const { auctions, doubleSalary, mortgagedDeedsCount, junior } = options;
  const moving = sentences(
    t("monopolyDialog.help.salary", { square: squareNameOf(theme, GO), sum: money(theme, sumUnder(options, SALARY)) }),
    doubleSalary && t("monopolyDialog.help.doubleSalary", { sum: money(theme, salaryOnGo(options)) }),
    t("monopolyDialog.help.doubles"),
  );
  const buying = sentences(
    t("monopolyDialog.help.rent"),
    t(auctions ? "monopolyDialog.help.auctions" : "monopolyDialog.help.noAuctions"),
    t("monopolyDialog.help.squares"),
  );
  const mortgaging = sentences(
    t("monopolyDialog.help.mortgage"),
    t(mortgagedDeedsCount ? "monopolyDialog.help.mortgagedDeedsCount" : "monopolyDialog.help.mortgagesBreakSets"),
  );
  const growing: Topic[] = junior
    ? [["emoji:party-popper", t("monopolyDialog.help.topic.collect"), t("monopolyDialog.help.collect")]]
    : [
      [theme.house, t("monopolyDialog.help.topic.build"), t(`${theme.id}Edition.howToBuild`)],
      ["emoji:handshake", t("monopolyDialog.help.topic.trade"), t("monopolyDialog.help.trade")],
      ["emoji:bank", t("monopolyDialog.help.topic.mortgage"), mortgaging],
    ];
  return [
    [
      "emoji:trophy",
      t("monopolyDialog.help.topic.win"),
      t(junior ? "monopolyDialog.help.winJunior" : "monopolyDialog.help.win"),
    ],
    ["emoji:game-die", t("monopolyDialog.help.topic.move"), moving],
    ["emoji:scroll", t("monopolyDialog.help.topic.buy"), buying],
    ...growing,
    [
      pictureOf(theme, JAIL),
      t("monopolyDialog.help.topic.jail"),
      t("monopolyDialog.help.jail", { sum: money(theme, jailFine(options)) }),
    ],
  ];
}

export function HowToPlayDialog(): JSX.Element {
  const { frame: { options }, open } = useGame();
  return (
    <Dialog title={t("monopoly.menu.help")} onClose={() => open(null)}>
      <ul class="flex flex-col gap-3">
        {topicsFor(useTheme(), options).map(([picture, title, text]) => (
          <li key={title} class="flex gap-3">
            <Picture name={picture} class="size-9" />
            <p class="leading-snug">
              <b>{title}</b> {text}
            </p>
          </li>
        ))}
      </ul>
      <p class="mt-3 text-sm text-soft">{describeRules(options)}</p>
    </Dialog>
  );
}
