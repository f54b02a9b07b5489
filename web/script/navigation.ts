// Shows the page that the route names. This is script and not wasm, so that reading never waits for the simulator.

import * as app from "./app";
import { fetchAsset } from "./assets";
import { restoreAnswers } from "./blocks";
import { visit } from "./classroom";
import { find, findAll, on, root } from "./dom";
import { showPreferences } from "./preferences";
import { follow, goTo, placeInText, returnTo } from "./reading";
import { currentRoute, firstPage, type Route } from "./route";

let shown: Route | undefined;
let latest = 0;

export async function startNavigation() {
  history.scrollRestoration = "manual";
  addEventListener("hashchange", () => void navigate());
  // A link to where the address already points changes no hash, but should still go there.
  on("click", "a[href^='#/']", (link) => link.getAttribute("href") === location.hash && void navigate());
  await navigate();
}

async function navigate() {
  const [route, turn, isFirst] = [currentRoute(), ++latest, !shown];
  findAll<HTMLDialogElement>("#masthead dialog").forEach((dialog) => dialog.close());
  const translated = route.page === shown?.page && route.language !== shown.language ? placeInText() : undefined;
  find("#missing").hidden = true;
  if (route.page !== shown?.page || route.language !== shown.language) {
    const fragment = await load(route).catch(() => {
      find("#missing").hidden = false;
      return isFirst ? load({ ...route, page: firstPage() }) : undefined;
    });
    if (!fragment || turn !== latest) return;
    show(route, fragment);
    void app.start();
  }
  if (translated?.section === route.rest) {
    returnTo(translated);
    find("a.language").focus({ preventScroll: true });
  } else {
    const heading = goTo(route.rest);
    if (!isFirst) heading.focus({ preventScroll: true });
  }
  follow(route);
  void visit(route);
}

async function load({ language, page }: Route): Promise<DocumentFragment> {
  const template = document.createElement("template");
  template.innerHTML = await (await fetchAsset(`book/${language}/${page}.html`)).text();
  // Some servers answer with their home page for a file that they lack.
  find("[data-kind]", template.content);
  if (page.startsWith("embed/") || template.content.querySelector("[data-classroom]")) await app.loadStyles();
  return template.content;
}

/** A page is a few elements, each of which replaces the one with its id. */
function show(route: Route, fragment: DocumentFragment) {
  for (const part of [...fragment.children]) find(`#${part.id}`).replaceWith(part);
  root.lang = route.language;
  root.dataset.kind = find("#text").dataset.kind;
  document.title = `${find("#text h1").textContent} · Reconcile`;
  shown = route;
  showPreferences();
  restoreAnswers();
  app.showCrash();
  app.mountFigures(route.language);
}
