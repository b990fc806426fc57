import type { JSX } from "preact";
import { t } from "../platform/messages.ts";
import { MenuBar, type MenuEntry, type MenuItem, type MenuSpec } from "../ui/MenuBar.tsx";
import type { IconName } from "../ui/Picture.tsx";
import type { MazeApp } from "./app.ts";
import type { Mode } from "./open_maze.ts";
import { RAT_COUNTS } from "./play/play_mode.ts";

export function MazeMenus({ app, onLoad }: { app: MazeApp; onLoad(): void }): JSX.Element {
  const open = app.growing.value ? null : app.open.value;

  const mode = (value: Mode): MenuItem => ({
    label: t(`maze.mode.${value}`),
    checked: (open?.mode.value ?? "play") === value,
    disabled: !open,
    onSelect: () => open?.setMode(value),
  });
  const file: MenuEntry[] = [
    { label: t("maze.menu.new"), icon: "lucide:sprout", onSelect: () => app.askForNew() },
    { label: t("maze.menu.load"), icon: "lucide:folder-open", byHand: true, onSelect: onLoad },
    { label: t("maze.saveAs"), icon: "lucide:save", disabled: !open, onSelect: () => app.showDialog({ kind: "save" }) },
    {
      label: t("maze.export"),
      icon: "lucide:image",
      disabled: !open,
      onSelect: () => app.showDialog({ kind: "export" }),
    },
    { label: t("maze.printClassSet"), icon: "lucide:printer", onSelect: () => app.leaveFor("/mazes/print") },
    "separator",
    mode("play"),
    mode("edit"),
    "separator",
    { label: t("maze.menu.exit"), icon: "lucide:log-out", onSelect: () => app.leaveFor("/", "exit") },
  ];
  const options = RAT_COUNTS.map((count) => ({
    label: t(`maze.rats.${count}`),
    checked: app.ratCount.value === count,
    onSelect: () => app.setRats(count),
  }));
  const help: MenuEntry[] = [
    { label: t("maze.menu.help"), icon: "lucide:circle-help", onSelect: () => app.showDialog({ kind: "help" }) },
    { label: t("maze.about.title"), icon: "lucide:info", onSelect: () => app.dialog.value = { kind: "about" } },
  ];
  const menus = (optionsIcon?: IconName, helpIcon?: IconName): MenuSpec[] => [
    { label: t("maze.menu.file"), entries: file },
    { label: t("maze.menu.options"), icon: optionsIcon, entries: options },
    { label: t("maze.menu.help"), icon: helpIcon, entries: help },
  ];
  // On a narrow phone, three words would push the language switch off the screen.
  return (
    <div class="maze-menus">
      <div class="max-[26rem]:hidden">
        <MenuBar menus={menus()} />
      </div>
      <div class="min-[26rem]:hidden">
        <MenuBar menus={menus("lucide:settings", "lucide:circle-help")} />
      </div>
    </div>
  );
}
