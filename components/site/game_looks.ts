import type { GameId } from "../../lib/games.ts";
import type { PictureName } from "../ui/Picture.tsx";

interface GameLook {
  picture: PictureName;
  players: string;
  ages: string;
  minutes: string;
}

/** How the rest of the site shows each game. */
export const GAME_LOOKS: Record<GameId, GameLook> = {
  candyland: { picture: "emoji:lollipop", players: "2–6", ages: "3+", minutes: "10" },
  monopoly: { picture: "emoji:top-hat", players: "2–8", ages: "8+", minutes: "20–120" },
  maze: { picture: "emoji:compass", players: "1", ages: "4+", minutes: "2–20" },
  cheese: { picture: "emoji:cheese-wedge", players: "1", ages: "4+", minutes: "1–20" },
};
