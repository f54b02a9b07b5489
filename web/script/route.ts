/** `#/zh/rolling-updates/rollover`, `#/en/embed/two-pods`, or `#/en/shared/…` with a whole lab as its `rest`. */
export interface Route {
  language: string;
  page: string;
  /** What follows the page's name. In a chapter, that is a section. */
  rest: string;
}

export function currentRoute(): Route {
  const [, language, page, rest] = /^#\/(en|zh)\b\/?((?:embed\/)?[\w-]+)?\/?(.*)/.exec(location.hash) ?? [];
  const preferred = navigator.language.startsWith("zh") ? "zh" : "en";
  return { language: language ?? preferred, page: page ?? firstPage(), rest: rest ?? "" };
}

export function hashOf({ language, page, rest }: Route): string {
  return ["#", language, page, rest].filter(Boolean).join("/");
}

export const firstPage = () => document.body.dataset.firstPage ?? "";
