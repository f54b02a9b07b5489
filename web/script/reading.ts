// Which section is being read. The lab, the address and the link to the other language follow it.

import * as app from "./app";
import { find, findAll, on, root } from "./dom";
import { currentRoute, hashOf, type Route } from "./route";

let route: Route | undefined;
/** The section under the reader's eye when the page last moved. */
let underEye: HTMLElement | undefined;
let current: HTMLElement | undefined;
let borrower: HTMLElement | undefined;

export function startReading() {
  addEventListener("scroll", () => {
    const section = sectionUnderEye();
    if (root.dataset.kind === "chapter" && section !== underEye) enter((underEye = section));
  });
  // Using something in a section means reading it, wherever on the screen it is.
  on("focusin", "article section[data-lab]", enter);
}

/** Begins to follow a page that has just been put in place and scrolled. */
export function follow(opened: Route) {
  [route, current, underEye] = [opened, undefined, sectionUnderEye()];
  lendLab(undefined);
  pointLanguagesAt(opened);
  if (/^(embed\/)?shared$/.test(opened.page)) app.showShared(opened.rest, opened.language);
  else enter(named(opened.rest) ?? underEye);
}

export const labIsLent = () => borrower !== undefined;

/** Notes which exercise's card has the lab, if any does. */
export function lendLab(card: HTMLElement | undefined) {
  borrower?.removeAttribute("data-active");
  borrower = card;
  borrower?.setAttribute("data-active", "");
}

/** Gives the lab to a section, even if an exercise has it. */
export function reclaimLab(section = sectionUnderEye()) {
  if (borrower) current = undefined;
  lendLab(undefined);
  enter(section);
}

function enter(section: HTMLElement | undefined) {
  if (borrower || !route || !section?.dataset.lab || section === current) return;
  current = section;
  const { title, settings } = find(`[data-defines="${section.dataset.lab}"]`).dataset;
  find("#lab-title").textContent = title ?? "";
  app.showLab(section.dataset.lab, settings ?? "{}", route.language);
  if (root.dataset.kind !== "chapter" || (section === sections()[0] && !route.rest)) return;
  // The address may already name a page that is still on its way.
  if (hashOf(currentRoute()) === hashOf(route)) {
    route = { ...route, rest: section.dataset.section ?? "" };
    history.replaceState(null, "", hashOf(route));
    pointLanguagesAt(route);
  }
}

function pointLanguagesAt(place: Route) {
  for (const link of findAll<HTMLAnchorElement>("a.language")) link.href = hashOf({ ...place, language: link.lang });
}

const sections = () => findAll("#text section");
const named = (id: string) => sections().find((section) => section.dataset.section === id);

/** A third of the way down the text that is showing. On a phone, the lab covers the rest. */
function eyeLevel(): number {
  const desk = find("#desk").getBoundingClientRect();
  return 50 + (desk.left > 0 || desk.height === 0 ? innerHeight : desk.top) / 3;
}

function sectionUnderEye(): HTMLElement | undefined {
  const level = eyeLevel();
  return sections().findLast((section) => section.getBoundingClientRect().top <= level) ?? sections()[0];
}

/** Scrolls to a section, or to the top if there is none of that name, and gives its heading. */
export function goTo(id: string): HTMLElement {
  const heading = named(id)?.querySelector("h2");
  if (heading) heading.scrollIntoView();
  else scrollTo(0, 0);
  return heading ?? find("#text h1");
}

/** A place that means the same in every language: a section, and how much of it has been read. */
export interface Place {
  section: string;
  fraction: number;
}

export function placeInText(): Place | undefined {
  if (!current?.dataset.section || scrollY === 0) return undefined;
  const { top, height } = current.getBoundingClientRect();
  return { section: route?.rest ?? "", fraction: (eyeLevel() - top) / height };
}

export function returnTo({ section, fraction }: Place) {
  const box = (named(section) ?? sections()[0])?.getBoundingClientRect();
  if (box) scrollBy(0, box.top + fraction * box.height - eyeLevel());
}
