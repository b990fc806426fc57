import type { ComponentChildren, JSX } from "preact";
import { findProgramLevel } from "../../../lib/maze/programs/levels.ts";
import { PROGRAMS_PAGE } from "../../../lib/maze/programs/saves.ts";
import { SEARCH_PAGE } from "../../../lib/maze/search/link.ts";
import { t } from "../../platform/messages.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { SearchPicture } from "../search/SearchPicture.tsx";
import { CoursePicture } from "./CoursePicture.tsx";

/** Low enough to leave a phone its buttons in view. */
const PICTURE = "aspect-16/9 max-h-[18dvh] w-full rounded-2xl big:max-h-none short:hidden";

interface CardProps {
  title: string;
  about: string;
  picture: JSX.Element;
  /** Its links. */
  children: ComponentChildren;
}

function Card({ title, about, picture, children }: CardProps): JSX.Element {
  return (
    <section class="card flex max-w-md flex-1 basis-72 flex-col gap-3 p-4">
      {picture}
      <h2 class="text-2xl">{title}</h2>
      <p class="text-soft big:flex-1">{about}</p>
      {children}
    </section>
  );
}

/** The one page that leads from the Maze to its lessons in computing, with a card for each. It needs no script. */
export function ComputingCards(): JSX.Element {
  const { courses, theme } = findProgramLevel("crumbs-1")!;
  return (
    <div class="flex flex-wrap justify-center gap-4">
      <Card
        title={t("programs.title")}
        about={t("programs.description")}
        picture={<CoursePicture course={courses()[0]} theme={theme} class={PICTURE} />}
      >
        <LinkButton kind="primary" large icon="lucide:play" href={PROGRAMS_PAGE}>{t("programs.start")}</LinkButton>
        <LinkButton icon="lucide:pencil-ruler" href={`${PROGRAMS_PAGE}?make`}>{t("programs.make.title")}</LinkButton>
      </Card>
      <Card
        title={t("search.title")}
        about={t("search.description")}
        picture={<SearchPicture method="bfs" class={PICTURE} />}
      >
        <LinkButton kind="primary" large icon="lucide:play" href={SEARCH_PAGE}>{t("search.start")}</LinkButton>
      </Card>
    </div>
  );
}
