// Addresses and iframes for instructors to paste elsewhere.

import { create, find, on } from "../script/dom";
import { language, say } from "./book";
import { onPress, statusOf, tell } from "./files";

onPress("copy", async (button) => {
  const field = find<HTMLTextAreaElement>(`#${button.dataset.field}`);
  field.select();
  // A page that is not on HTTPS has no clipboard, and a frame may be refused it.
  const refused = () => Promise.reject(new Error(say("copy_by_hand")));
  await (navigator.clipboard?.writeText(field.value).catch(refused) ?? refused());
  tell(statusOf(button), say("copied"));
});
on("change", "#embedded, [data-classroom=instructors] #theme", showBuiltIn);

export function showBuiltIn() {
  const [choice] = find<HTMLSelectElement>("#embedded").selectedOptions;
  showSnippet(choice?.value ?? "", choice?.text ?? "");
}

/** Fills in the link to `embed/ROUTE` and the iframe that shows it. */
export function showSnippet(route: string, title: string) {
  const address = new URL(location.href);
  const theme = find<HTMLSelectElement>("#theme").value;
  address.search = theme && `theme=${theme}`;
  address.hash = `/${language()}/embed/${route}`;
  const frame = create("iframe", { title, src: address.href, width: "100%", height: "700", allow: "clipboard-write" });
  frame.setAttribute("style", "border: 0");
  find<HTMLInputElement>("#link").value = find<HTMLAnchorElement>("#visit").href = address.href;
  find<HTMLTextAreaElement>("#iframe").value = frame.outerHTML;
  find("#from-file").hidden = address.protocol !== "file:";
}
