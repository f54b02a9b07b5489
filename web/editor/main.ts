// The manifest editor. It knows YAML's syntax; what it says about Kubernetes comes from the host.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { assistance } from "./assistance";
import type { Host } from "./host";
import { lineAt, markLines, marks } from "./marks";

class Editor {
  private readonly view: EditorView;
  /** The files that are not showing, each with its own cursor and undo history. */
  private readonly shelved = new Map<string, EditorState>();
  private path?: string;

  constructor(
    parent: HTMLElement,
    private readonly host: Host,
  ) {
    this.view = new EditorView({ parent });
  }

  /** Shows a file. Text that differs from what was last typed there replaces it, as one step that can be undone. */
  show(path: string, text: string, label: string, describedBy: string) {
    if (path !== this.path) {
      if (this.path !== undefined) this.shelved.set(this.path, this.view.state);
      const attributes = { "aria-label": label, "aria-describedby": describedBy, tabindex: "0" };
      const extensions = [EditorView.contentAttributes.of(attributes), this.extensions()];
      this.view.setState(this.shelved.get(path) ?? EditorState.create({ doc: text, extensions }));
      if (this.path === undefined) setTimeout(() => this.warmUp());
      this.path = path;
    }
    const { state } = this.view;
    const insert = state.toText(text);
    if (!insert.eq(state.doc)) this.view.dispatch({ changes: { from: 0, to: state.doc.length, insert }, userEvent: "host" });
  }

  /** Gives a class to these lines, counted from 1, and takes it from all others. */
  mark(lines: Uint32Array, name: string) {
    if (lines.length + this.view.state.field(marks).size === 0) return;
    this.view.dispatch({ effects: markLines.of({ lines: [...lines], name }) });
  }

  goTo(line: number) {
    const { to } = lineAt(this.view.state.doc, line);
    this.view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
    this.view.focus();
  }

  destroy() {
    this.view.destroy();
  }

  /** Types into a copy. Code that runs for the first time would make the reader's first key miss its frame. */
  private warmUp() {
    const copy = new EditorView({ state: this.view.state });
    for (const insert of "a: b") copy.dispatch({ ...copy.state.replaceSelection(insert), userEvent: "host" });
    copy.destroy();
  }

  private extensions(): Extension {
    const apply = () => (this.host.apply(), true);
    return [
      lineNumbers(),
      history(),
      highlightActiveLine(),
      yaml(),
      syntaxHighlighting(classHighlighter),
      marks,
      assistance(this.host),
      keymap.of([{ key: "Mod-Enter", run: apply }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      // The lab opens a dropped file under its own name.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((it) => it.isUserEvent("host"))) this.host.edited(state.doc.toString());
      }),
    ];
  }
}

Object.assign(window, { ReconcileEditor: Editor });
