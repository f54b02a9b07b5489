// Lines that the lab has something to say about. A mark follows its line while the text around it changes.

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

export const markLines = StateEffect.define<{ faults: number[]; notes: number[] }>();

/** A parser can put its error just past the end. */
export const lineAt = (doc: Text, line: number) => doc.line(Math.min(Math.max(line, 1), doc.lines));

export const marks = StateField.define({
  create: () => Decoration.none,
  update(marked, { changes, effects, newDoc }) {
    const lines = effects.find((effect) => effect.is(markLines))?.value;
    if (!lines) return marked.map(changes);
    const as = (name: string) => (line: number) => Decoration.line({ class: name }).range(lineAt(newDoc, line).from);
    return Decoration.set([...lines.faults.map(as("at-fault")), ...lines.notes.map(as("noted"))], true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
