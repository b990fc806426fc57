import { t } from "../platform/messages.ts";

const TOPICS = ["playing", "stuck", "rules", "themes", "rats", "bigMazes", "making", "editing", "files"] as const;

/** For the Help dialog and `/maze-help.txt`. Each line of a topic's text is a paragraph. */
export function helpTopics(): { heading: string; paragraphs: string[] }[] {
  return TOPICS.map((topic) => ({
    heading: t(`mazeHelp.${topic}.heading`),
    paragraphs: t(`mazeHelp.${topic}.text`).split("\n"),
  }));
}
