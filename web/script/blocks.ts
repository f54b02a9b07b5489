// Commands that run on a click, and predictions.

import * as app from "./app";
import { find, findAll, on } from "./dom";
import * as marks from "./marks";
import { uncoverLab } from "./preferences";
import { reclaimLab } from "./reading";
import { currentRoute } from "./route";

export function startBlocks() {
  marks.changes.addEventListener("change", restoreAnswers);
  on("click", "#text .command .run", (button) => {
    run(button.closest(".command") ?? button);
    button.classList.add("ran");
  });
  on("change", "#text .prediction", (prediction) => (find<HTMLButtonElement>(".reveal", prediction).disabled = false));
  on("click", "#text .prediction .reveal", (button) => {
    const prediction = button.closest<HTMLElement>(".prediction") ?? button;
    const choice = choices(prediction).findIndex((input) => input.checked);
    marks.put(keyOf(prediction), { choice, score: Number(choices(prediction)[choice]?.hasAttribute("data-right")) });
    run(prediction);
    reveal(prediction, choice).focus();
  });
}

export function restoreAnswers() {
  for (const prediction of findAll("#text .prediction")) {
    const choice = marks.get(keyOf(prediction))?.choice;
    if (choice !== undefined) reveal(prediction, choice);
  }
}

function run(block: HTMLElement) {
  const command = commandOf(block);
  if (!command) return;
  reclaimLab(block.closest("section") ?? undefined);
  uncoverLab();
  if (block.hasAttribute("data-step")) app.runAndPause(command);
  else app.runAndPlay(command);
}

/** A prediction's explanation may hold commands of its own. */
const commandOf = (block: HTMLElement) => block.querySelector(":scope > * > pre.input")?.textContent;
const choices = (prediction: HTMLElement) => findAll<HTMLInputElement>("input", prediction);
const keyOf = (prediction: HTMLElement) => `question/${currentRoute().page}/${prediction.dataset.question}`;

function reveal(prediction: HTMLElement, choice: number): HTMLElement {
  const inputs = choices(prediction);
  inputs.forEach((input, at) => Object.assign(input, { checked: at === choice, disabled: true }));
  prediction.dataset.answered = inputs[choice]?.hasAttribute("data-right") ? "right" : "wrong";
  // The button stays, to run the command again after a Reset.
  Object.assign(find(".reveal", prediction), { disabled: false, hidden: !commandOf(prediction) });
  const outcome = find(".outcome", prediction);
  outcome.hidden = false;
  return outcome;
}
