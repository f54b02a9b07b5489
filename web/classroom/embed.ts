// The pages that go in someone else's frame. Their addresses may come from anyone.

import { fetchAsset } from "../script/assets";
import { create, find, findAll, root } from "../script/dom";
import type { Route } from "../script/route";
import { Assignment, type Assigned } from "./assignment";
import { app, language, say, type App } from "./book";
import { refuse } from "./cards";
import { builtIn, named } from "./files";

/** By address. Each outlives a change of language. */
const assignments = new Map<string, Assignment>();

export async function embedExercises(route: Route) {
  const [place, wasm, address] = [find("#cards"), await app(), `${route.page}/${route.rest}`];
  const newCard = () => create("div", { className: "exercise" });
  try {
    const exercises = await exercisesAt(route, wasm);
    const assignment = assignments.get(address) ?? new Assignment(wasm, exercises);
    assignments.set(address, assignment);
    const cards = exercises.map(newCard);
    place.replaceChildren(...cards);
    assignment.show(cards);
  } catch (refusal) {
    const card = newCard();
    refuse(card, refusal instanceof Error ? say("no_exercise") : String(refusal));
    place.replaceChildren(card);
  }
  root.toggleAttribute("data-refused", !place.querySelector(".exercise:not(:has(> [role=alert]))"));
}

async function exercisesAt({ page, rest }: Route, wasm: App): Promise<Assigned[]> {
  // A stranger chooses the id, so their exercise is kept under a hash of all of it.
  const foreign = (source: string) => ({ source, name: `foreign/${hash(source)}` });
  if (page === "embed/link") return [foreign(wasm.expand(rest, language()))];
  if (page === "embed/pack") return (JSON.parse(find("#exercises").textContent) as string[]).map(foreign);
  return [{ source: await builtIn(rest), name: `exercise/${rest}` }];
}

/** A figure of a chapter, with the sentence that holds its numbers. The address's query may set others. */
export async function embedFigure({ language, rest }: Route) {
  const [chapter = "", id = ""] = rest.split("/").map(named);
  const [place, page] = [find("#figure"), document.createElement("template")];
  const wasm = await app();
  page.innerHTML = await (await fetchAsset(`book/${language}/${chapter}.html`)).text();
  const section = find(`[data-section="${id}"]:has(figure)`, page.content);
  place.replaceChildren(...findAll("p:has([data-number]), figure", section));
  const query = new URLSearchParams(location.search);
  for (const number of findAll("[data-number]", place)) {
    number.textContent = query.get(number.dataset.number ?? "") ?? number.textContent;
  }
  const race = place.querySelector<HTMLElement>("[data-figure=race]");
  if (race && (query.has("replicas") || query.has("strategies"))) setRace(race, query);
  wasm.mount_figures(language);
}

const MOST_REPLICAS = 20;
const MOST_LANES = 4;

/** The message stays if the app, too, refuses the settings. */
function setRace(figure: HTMLElement, query: URLSearchParams) {
  const given = JSON.parse(figure.dataset.settings ?? "") as { replicas: number; strategies: string[] };
  const replicas = Number(query.get("replicas") ?? given.replicas);
  const strategies = query.get("strategies")?.split(",") ?? given.strategies;
  const fits = replicas >= 1 && replicas <= MOST_REPLICAS && strategies.length <= MOST_LANES;
  figure.dataset.settings = fits ? JSON.stringify({ replicas, strategies }) : "";
  figure.textContent = say("bad_race", { replicas: MOST_REPLICAS, lanes: MOST_LANES });
}

/** FNV-1a. `crypto.subtle` is missing from pages that are not on HTTPS. */
function hash(text: string): string {
  const mix = (sum: bigint, byte: number) => BigInt.asUintN(128, (sum ^ BigInt(byte)) * 0x1000000000000000000013bn);
  return new TextEncoder().encode(text).reduce(mix, 0x6c62272e07bb014262b821756295c58dn).toString(16);
}
