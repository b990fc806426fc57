import type { JSX } from "preact";
import { lastingUrl } from "../platform/lasting_files.ts";

/** A Fluent emoji, or our own file in static/art/. Write the whole name as one string, so that the build finds it. */
export type PictureName = `emoji:${string}` | `art:${string}`;

const sheets = new Map<string, Promise<Document>>();

async function fetchSheet(url: string): Promise<Document> {
  try {
    return new DOMParser().parseFromString(await (await fetch(url)).text(), "image/svg+xml");
  } catch (error) {
    sheets.delete(url);
    throw error;
  }
}

/** A picture as a document of its own, which is all that a canvas will draw. */
async function standaloneUrl(name: PictureName): Promise<string> {
  const [url, id] = lastingUrl(name).split("#");
  if (!id) return url;
  if (!sheets.has(url)) sheets.set(url, fetchSheet(url));
  const symbol = (await sheets.get(url)!).getElementById(id)!;
  // Firefox draws an SVG on a canvas only if it has a size.
  const [size, viewBox] = ["data-size", "viewBox"].map((attribute) => symbol.getAttribute(attribute));
  const head = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="${viewBox}">`;
  return `data:image/svg+xml,${encodeURIComponent(`${head}${symbol.innerHTML}</svg>`)}`;
}

/** For drawing on a canvas. */
export async function loadPicture(name: PictureName): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = await standaloneUrl(name);
  await image.decode();
  return image;
}

/** A Lucide icon. Write the whole name as one string, so that the build finds it. */
export type IconName = `lucide:${string}`;

/** These mean back, next, undo or leave, so they turn with the page. Inside `dir="ltr"` they are compass directions. */
const MIRRORED = /-(left|right|back|forward)$|undo|redo|log-out/;

export function Icon({ name, class: classes = "size-5" }: { name: IconName; class?: string }): JSX.Element {
  return (
    <svg class={`shrink-0 ${MIRRORED.test(name) ? "mirrored " : ""}${classes}`} aria-hidden="true">
      <use href={`${lastingUrl("icons.svg")}#${name.split(":")[1]}`} />
    </svg>
  );
}

interface SvgPictureProps {
  name: PictureName;
  x?: number;
  y?: number;
  size: number | string;
  transform?: string;
}

/** For use inside an `<svg>`. */
export function SvgPicture({ name, size, ...place }: SvgPictureProps): JSX.Element {
  const box = { href: lastingUrl(name), width: size, height: size, ...place };
  return box.href.includes("#") ? <use {...box} /> : <image {...box} />;
}

interface PictureProps {
  name: PictureName;
  /** Left out where the picture only decorates. */
  alt?: string;
  class?: string;
}

export function Picture({ name, alt, class: classes = "size-8" }: PictureProps): JSX.Element {
  return (
    <svg
      viewBox="0 0 100 100"
      class={`picture shrink-0 ${classes}`}
      {...alt ? { role: "img", "aria-label": alt } : { "aria-hidden": true }}
    >
      <SvgPicture name={name} size={100} />
    </svg>
  );
}
