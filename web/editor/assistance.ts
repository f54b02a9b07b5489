// Completion and field help.

import { acceptCompletion, autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from "@codemirror/view";

import type { Host, Suggestion } from "./host";

const pin = StateEffect.define<Tooltip | null>();

/** Help that was asked for by key. It stays until the cursor moves or the text changes. */
const pinned = StateField.define<Tooltip | null>({
  create: () => null,
  update: (tooltip, { docChanged, selection, effects }) =>
    effects.find((effect) => effect.is(pin))?.value ?? (docChanged || selection ? null : tooltip),
  provide: (field) => showTooltip.from(field),
});

export function assistance(host: Host): Extension {
  const complete = ({ state, pos, explicit }: CompletionContext) => {
    const line = state.doc.lineAt(pos);
    const word = /[\w./]*$/.exec(line.text.slice(0, pos - line.from))?.[0] ?? "";
    if (!word && !explicit) return null;
    const options = JSON.parse(host.suggest(state.doc.toString(), line.number, pos - line.from + 1)) as Suggestion[];
    // A word that is already whole needs no list, and Enter after it must start a new line.
    return { from: pos - word.length, options: options.filter(({ apply }) => apply !== word) };
  };

  const describe = async ({ state }: EditorView, pos: number) => {
    const line = state.doc.lineAt(pos);
    const colon = line.text.indexOf(":");
    const help = pos - line.from <= colon && (await host.describe(state.doc.toString(), line.number));
    if (!help) return null;
    const dom = Object.assign(document.createElement("p"), { className: "field-help", textContent: help, lang: "en" });
    return { pos: line.from + line.text.search(/\w/), end: line.from + colon, create: () => ({ dom }) };
  };

  const describeLine = (view: EditorView) => {
    const { doc, selection } = view.state;
    void describe(view, doc.lineAt(selection.main.head).from).then((help) => {
      if (view.state.doc === doc) view.dispatch({ effects: pin.of(help) });
    });
    return true;
  };

  return [
    autocompletion({ override: [complete], icons: false }),
    keymap.of([{ key: "Tab", run: acceptCompletion }, { key: "F1", run: describeLine }]),
    hoverTooltip(describe),
    pinned,
  ];
}
