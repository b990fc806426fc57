import type { JSX } from "preact";
import { t } from "../platform/messages.ts";
import { Picture } from "./Picture.tsx";

export function StarRating({ count, class: classes = "size-4" }: { count: number; class?: string }): JSX.Element {
  return (
    <span class="inline-flex shrink-0 align-middle" role="img" aria-label={t("ui.stars", { count })}>
      {[1, 2, 3].map((star) => (
        <Picture
          key={star}
          name="emoji:star"
          class={`${classes} ${star > count ? "opacity-30 brightness-75 grayscale" : ""}`}
        />
      ))}
    </span>
  );
}
