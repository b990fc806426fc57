import { asset } from "fresh/runtime";

/** A Fluent emoji, or our own file in static/art/. Write the whole name as one string, so that the build finds it. */
export type PictureName = `emoji:${string}` | `art:${string}`;

export function pictureUrl(name: PictureName): string {
  return asset(`/${name.replace(":", "/")}.svg`);
}

/** For drawing on a canvas. */
export async function loadPicture(name: PictureName): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = pictureUrl(name);
  await image.decode();
  return image;
}
