import type { JSX } from "preact";
import { type PictureName, pictureUrl } from "../../client/pictures.ts";

interface PictureProps {
  name: PictureName;
  /** Left out where the picture only decorates. */
  alt?: string;
  class?: string;
}

export function Picture({ name, alt = "", class: classes = "size-8" }: PictureProps): JSX.Element {
  return <img src={pictureUrl(name)} alt={alt} class={`shrink-0 select-none ${classes}`} draggable={false} />;
}
