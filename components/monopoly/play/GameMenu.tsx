import type { JSX } from "preact";
import { isLastRound } from "../../../lib/monopoly/rules/turns.ts";
import { BOT_SPEED_IDS } from "../../../lib/monopoly/saves.ts";
import { t } from "../../platform/messages.ts";
import { MenuBar, type MenuEntry } from "../../ui/MenuBar.tsx";
import { actionsOf, playableSeats, useGame } from "./controls.ts";
import { animated, botSpeed, chosenCoaching } from "./preferences.ts";

export function GameMenu({ runsBots }: { runsBots: boolean }): JSX.Element {
  const { frame, coaching, send, open } = useGame();
  // Overruling a call does no good once the clock has made this the last round too.
  const [playOn] = isLastRound({ ...frame.view, timeCalledBy: null }) ? [] : actionsOf(frame, "playOn");
  const speeds = BOT_SPEED_IDS.map((speed): MenuEntry => ({
    label: t(`monopoly.menu.bots.${speed}`),
    checked: botSpeed.value === speed,
    onSelect: () => botSpeed.value = speed,
  }));
  const coachingEntries = ([["odds", "liveOdds"], ["advice", "advice"]] as const).map(([kind, option]): MenuEntry => (
    {
      label: t(`monopoly.option.${option}.name`),
      toggle: true,
      checked: coaching[kind],
      onSelect: () => chosenCoaching.value = { ...coaching, [kind]: !coaching[kind] },
    }
  ));
  const entries: MenuEntry[] = [
    playOn ? { label: t("monopoly.menu.playOn"), icon: "lucide:sun", onSelect: () => send(playOn) } : {
      label: t("monopoly.menu.callTime"),
      icon: "lucide:moon",
      disabled: actionsOf(frame, "callTime").length === 0,
      onSelect: () => open({ name: "callTime" }),
    },
    {
      label: t("monopoly.menu.changeToken"),
      icon: "lucide:shapes",
      disabled: frame.held.length === 0,
      onSelect: () => open({ name: "token" }),
    },
    { label: t("monopoly.menu.help"), icon: "lucide:circle-help", onSelect: () => open({ name: "help" }) },
    { label: t("monopoly.menu.wins"), icon: "lucide:trophy", onSelect: () => open({ name: "wins" }) },
    "separator",
    ...runsBots ? coachingEntries : [],
    {
      label: t("monopoly.menu.animation"),
      toggle: true,
      checked: animated.value,
      onSelect: () => animated.value = !animated.value,
    },
    ...runsBots && frame.players.some(({ bot }) => bot) ? ["separator" as const, ...speeds] : [],
    "separator",
    {
      label: t("monopoly.menu.leave"),
      icon: "lucide:door-open",
      disabled: playableSeats(frame).length === 0,
      onSelect: () => open({ name: "leave" }),
    },
  ];
  // A screen with no seat has no use for the moves.
  const offered = frame.held.length > 0 || runsBots
    ? entries
    : entries.slice(0, -2).filter((entry) => entry === "separator" || !entry.disabled);
  return <MenuBar menus={[{ label: t("monopoly.menu.title"), icon: "lucide:menu", entries: offered }]} />;
}
