// A glossary term's meaning, shown on hover, focus or a tap.

import { find, on } from "./dom";

let described: HTMLElement | undefined;
let leaving: number | undefined;

export function startTerms() {
  for (const type of ["mouseover", "focusin", "click"] as const) on(type, "#text .term", show);
  on("focusout", "#text .term", hide);
  // The pointer needs a moment to cross from the term to its meaning.
  on("mouseout", "#text .term, #meaning", () => {
    if (described !== document.activeElement) leaving = window.setTimeout(hide, 200);
  });
  on("mouseover", "#meaning", () => clearTimeout(leaving));
  addEventListener("keydown", (event) => event.key === "Escape" && hide());
  addEventListener("hashchange", hide);
}

function show(term: HTMLElement) {
  hide();
  described = term;
  term.setAttribute("aria-describedby", "meaning");
  const meaning = find("#meaning");
  meaning.textContent = term.dataset.meaning ?? "";
  meaning.hidden = false;
  const [word, text] = [term.getBoundingClientRect(), find("#text").getBoundingClientRect()];
  const above = word.top - meaning.offsetHeight - 6;
  meaning.style.left = `${Math.max(12, Math.min(word.left - 12, text.right - meaning.offsetWidth - 12))}px`;
  meaning.style.top = `${scrollY + (above > find("#masthead").offsetHeight ? above : word.bottom + 6)}px`;
}

function hide() {
  clearTimeout(leaving);
  described?.removeAttribute("aria-describedby");
  described = undefined;
  find("#meaning").hidden = true;
}
