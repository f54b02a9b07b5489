// Lines that the lab has something to say about. A mark follows its line while the text around it changes.

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

export const markLines = StateEffect.define<{ lines: number[]; name: string }>();

/** A parser can put its error just past the end. */
export const lineAt = (doc: Text, line: number) => doc.line(Math.min(Math.max(line, 1), doc.lines));

export const marks = StateField.define({
  create: () => Decoration.none,
  update(marked, { changes, effects, newDoc }) {
    const wanted = effects.find((effect) => effect.is(markLines))?.value;
    if (!wanted) return marked.map(changes);
    const mark = (line: number) => Decoration.line({ class: wanted.name }).range(lineAt(newDoc, line).from);
    return Decoration.set(wanted.lines.map(mark), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
