/** A field or a value that may be typed at the cursor. */
export interface Suggestion {
  label: string;
  /** What takes the place of the word under the cursor. */
  apply: string;
  /** Its type. */
  detail: string;
}

/** What the editor asks of the lab. Lines and columns count from 1. */
export interface Host {
  edited(text: string): void;
  apply(): void;
  /** A JSON list of suggestions. */
  suggest(text: string, line: number, column: number): string;
  /** Help on the field that a line sets, or "". */
  describe(text: string, line: number): Promise<string>;
}
