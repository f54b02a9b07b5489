/** Where a file of the site is: beside the page, or, in the one-file book, inside it as a `data:` URL. */
export function asset(path: string): string {
  const inlined = document.querySelector(`script[data-asset="${CSS.escape(path)}"]`);
  return inlined?.textContent ?? new URL(path, document.baseURI).href;
}

export async function fetchAsset(path: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(asset(path), { signal });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}
