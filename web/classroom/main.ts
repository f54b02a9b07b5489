// Exercises, progress, embedding and the instructors' pages. The book's script loads this when a page needs it.

import { find } from "../script/dom";
import type { Route } from "../script/route";
import { showBuilder } from "./builder/main";
import { startChapter } from "./cards";
import { embedExercises, embedFigure } from "./embed";
import { showGrading } from "./grading";
import { showProgress } from "./progress";
import { showBuiltIn } from "./snippet";
import { reportHeight } from "./splice";

const PAGES: Record<string, (route: Route) => void | Promise<void>> = {
  progress: showProgress,
  instructors: showBuiltIn,
  builder: showBuilder,
  grading: showGrading,
  exercises: embedExercises,
  figure: embedFigure,
};

let visited: HTMLElement | undefined;

/** Called after each change of address. Within the book's own pages, that may only be a move to another section. */
export async function visit(route: Route) {
  const [text, isEmbedded] = [find("#text"), route.page.startsWith("embed/")];
  if (text === visited && !isEmbedded) return;
  visited = text;
  await (PAGES[text.dataset.classroom ?? ""] ?? startChapter)(route);
  if (isEmbedded) reportHeight();
}
