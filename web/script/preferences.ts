// The theme, how a phone's screen is shared between the text and the lab, and the way from one to the other.

import { find, findAll, on, root } from "./dom";

const THEME = "reconcile:theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches);

/** Storage may be blocked or full. The theme then lasts until the page is closed. */
function withStorage(use: (storage: Storage) => void) {
  try {
    use(localStorage);
  } catch (error) {
    console.warn("The theme is not remembered:", error);
  }
}

export function startPreferences() {
  root.dataset.layout = "both";
  withStorage((storage) => (root.dataset.theme = storage.getItem(THEME) ?? ""));
  // A page that embeds this one may set the theme in the address.
  root.dataset.theme = /[?&]theme=(light|dark)\b/.exec(location.search)?.[1] ?? root.dataset.theme ?? "";
  systemIsDark.addEventListener("change", showPreferences);
  on("click", "[data-action=theme]", () => {
    const theme = (root.dataset.theme = isDark() ? "light" : "dark");
    withStorage((storage) => storage.setItem(THEME, theme));
    showPreferences();
  });
  on("click", "[data-action=layout]", (button) => setLayout(button.getAttribute("value") ?? "both"));
  let skippedFrom: HTMLElement | undefined;
  on("click", "[data-action=skip]", (button) => {
    skippedFrom = button;
    uncoverLab();
    find("#lab-heading").focus();
  });
  on("click", "[data-action=return]", () => {
    if (root.dataset.layout === "lab") setLayout("both");
    (skippedFrom?.isConnected ? skippedFrom : find("#text h1")).focus();
  });
}

export function showPreferences() {
  document.querySelector("[data-action=theme]")?.setAttribute("aria-pressed", String(isDark()));
  for (const button of findAll<HTMLButtonElement>("[data-action=layout]")) {
    button.setAttribute("aria-pressed", String(button.value === root.dataset.layout));
  }
}

export function uncoverLab() {
  if (root.dataset.layout === "text") setLayout("both");
}

function setLayout(layout: string) {
  root.dataset.layout = layout;
  showPreferences();
}
