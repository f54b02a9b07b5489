// What this copy of the book keeps in the browser's storage, which may be blocked or full.

/** Every site on an origin shares its storage, so a key names this copy of the book. Saved labs use the same keys. */
const PREFIX = `reconcile:${location.pathname.replace(/index\.html$/, "")}:`;

/** What storage refused. It lasts until the page is closed. */
const unsaved = new Map<string, string | null>();

export function read(name: string): string | null {
  try {
    return unsaved.has(name) ? (unsaved.get(name) ?? null) : localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** Writes a text, or with `null` removes it. Gives whether that will outlive the page. */
export function write(name: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, text);
    return false;
  }
}

/** Hears of each name that another tab writes. */
export function watch(hear: (name: string) => void) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && hear(key.slice(PREFIX.length)));
}
