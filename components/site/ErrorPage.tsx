import type { JSX } from "preact";
import { LinkButton } from "../ui/Button.tsx";
import { Picture } from "../ui/Picture.tsx";
import { SitePage } from "./SitePage.tsx";

export function errorTitle(status: number): string {
  if (status === 404 || status === 410) return "Nothing here but puddles";
  return status >= 500 ? "Rain stopped play" : "That didn't work";
}

export function ErrorPage({ title, sentence }: { title: string; sentence: string }): JSX.Element {
  return (
    <SitePage>
      <div class="card mx-auto mt-[6dvh] flex max-w-md flex-col items-center gap-4 p-8 text-center">
        <Picture name="emoji:cloud-with-rain" class="size-24" />
        <h1 class="text-3xl">{title}</h1>
        <p class="text-lg wrap-anywhere text-soft">{sentence}</p>
        <LinkButton href="/" kind="primary" large>Back to the games</LinkButton>
      </div>
    </SitePage>
  );
}
