import type { JSX } from "preact";
import type { StickerId } from "../../lib/players/stickers.ts";
import { Picture, type PictureName } from "../ui/Picture.tsx";

const PICTURES: Record<StickerId, PictureName> = {
  "lollipop": "emoji:lollipop",
  "rainbow": "emoji:rainbow",
  "unicorn": "emoji:unicorn",
  "doughnut": "emoji:doughnut",
  "castle": "emoji:castle",
  "balloon": "emoji:balloon",
  "ice-cream": "emoji:soft-ice-cream",
  "butterfly": "emoji:butterfly",
  "car": "emoji:automobile",
  "house": "emoji:house-with-garden",
  "dog": "emoji:dog",
  "sailboat": "emoji:sailboat",
  "train": "emoji:locomotive",
  "hat": "emoji:top-hat",
  "bicycle": "emoji:bicycle",
  "helicopter": "emoji:helicopter",
  "duck": "emoji:duck",
  "frog": "emoji:frog",
  "tree": "emoji:deciduous-tree",
  "snail": "emoji:snail",
  "hedgehog": "emoji:hedgehog",
  "mushroom": "emoji:mushroom",
  "rocket": "emoji:rocket",
  "dragon": "emoji:dragon",
  "mouse": "emoji:mouse",
  "umbrella": "emoji:umbrella",
  "cat": "emoji:cat",
  "sunflower": "emoji:sunflower",
  "kite": "emoji:kite",
  "ladybird": "emoji:lady-beetle",
  "boots": "emoji:womans-boot",
  "sun": "emoji:sun-with-face",
};

export function StickerPicture({ id, class: classes = "size-full" }: { id: StickerId; class?: string }): JSX.Element {
  return <Picture name={PICTURES[id]} class={`sticker ${classes}`} />;
}
