// Search by substring, which needs no notion of a word and so works in Chinese too.

import { fetchAsset } from "./assets";
import { create, find, isComposing, on, root } from "./dom";

type Entry = [route: string, chapter: string, title: string, text: string];

const MOST_RESULTS = 30;
const indexes = new Map<string, Entry[]>();

export function startSearch() {
  on("input", "#search input", (_, event) => !event.isComposing && void search());
  on("compositionend", "#search input", () => void search());
  on("keydown", "#search input", (_, event) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    find("#search").querySelector("a")?.click();
  });
}

async function search() {
  const [language, status, list] = [root.lang, find("#search [role=status]"), find("#search ol")];
  try {
    if (!indexes.has(language)) {
      indexes.set(language, (await (await fetchAsset(`book/${language}/search.json`)).json()) as Entry[]);
    }
  } catch {
    status.textContent = status.dataset.failed ?? "";
    return;
  }
  const words = wordsOf(find<HTMLInputElement>("#search input").value);
  const scored = (indexes.get(language) ?? []).map((entry) => ({ entry, score: score(entry, words) }));
  const found = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  status.textContent = words.length > 0 ? (status.dataset.found?.replace("{count}", String(found.length)) ?? "") : "";
  list.replaceChildren(...found.slice(0, MOST_RESULTS).map(({ entry }) => result(language, entry, words)));
}

/** Full-width letters count as plain ones. `删除pod` is two words, as the text has a space there. */
function wordsOf(query: string): RegExp[] {
  const words = query.normalize("NFKC").match(/\p{sc=Han}+|[^\s\p{sc=Han},。、?!]+/gu) ?? [];
  return words.slice(0, 10).map((word) => new RegExp(word.slice(0, 100).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "giu"));
}

/** Every word must appear. One in the title counts for ten in the text. */
function score([, , title, text]: Entry, words: RegExp[]): number {
  const counts = words.map((word) => 10 * (title.match(word)?.length ?? 0) + (text.match(word)?.length ?? 0));
  return counts.includes(0) ? 0 : counts.reduce((sum, count) => sum + count, 0);
}

function result(language: string, [route, chapter, title, text]: Entry, words: RegExp[]): HTMLElement {
  const anyWord = new RegExp(`(${words.map((word) => word.source).join("|")})`, "iu");
  const marked = (text: string) => text.split(anyWord).map((piece, at) => (at % 2 ? create("mark", {}, piece) : piece));
  const start = Math.max(0, text.search(anyWord) - 24);
  const excerpt = (start > 0 ? "…" + text.slice(start).replace(/^[a-z]*\s/i, "") : text).slice(0, 200);
  const link = create(
    "a",
    { href: `#/${language}/${route}` },
    create("strong", {}, ...marked(title)),
    create("small", {}, chapter === title ? "" : ` ${chapter}`),
    create("span", {}, ...marked(excerpt)),
  );
  return create("li", {}, link);
}
