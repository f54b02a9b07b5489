// The builder's form, as a view of an exercise's fields. A field that the form has no control for is left as it is.

import { find, findAll } from "../../script/dom";
import { language } from "../book";

export type Fields = Record<string, unknown>;
type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const isMap = (value: unknown): value is Fields => typeof value === "object" && value !== null && !Array.isArray(value);
export const listOf = (fields: Fields, name: string) => (Array.isArray(fields[name]) ? (fields[name] as unknown[]) : []);

/** Of a text in several languages, the form shows the page's. */
export function shown(value: unknown): string {
  const text = isMap(value) ? value[language()] : value;
  return ["string", "number", "boolean"].includes(typeof text) ? String(text) : "";
}

const edited = (value: unknown, text: string) =>
  isMap(value) ? { ...value, [language()]: text || undefined } : text || undefined;

export function showForm(fields: Fields) {
  for (const control of findAll<Control>("[data-field-name]")) control.value = shown(fields[control.dataset.fieldName ?? ""]);
  find("#files").textContent = Object.keys(Object(fields.files) as object).join(", ");
  for (const list of findAll("[data-list]")) {
    const name = list.dataset.list ?? "";
    list.replaceChildren(...listOf(fields, name).map((item) => rowOf(name, item)));
  }
}

function rowOf(list: string, item: unknown): HTMLElement {
  const row = document.importNode(find("li", find<HTMLTemplateElement>(`template[data-row=${list}]`).content), true);
  const fields = isMap(item) ? item : {};
  for (const select of findAll<HTMLSelectElement>("[data-names]", row)) {
    select.value = [...select.options].find(({ value }) => value in fields)?.value ?? select.value;
  }
  for (const control of findAll<Control>("[data-key]", row)) {
    const key = keyOf(row, control);
    control.value = shown(key ? fields[key] : item);
  }
  return row;
}

/** A control's key may be chosen in a menu beside it, as a goal's measure and expectation are. */
function keyOf(row: HTMLElement, control: HTMLElement): string {
  const key = control.dataset.key ?? "";
  return row.querySelector<HTMLSelectElement>(`[data-names="${key}"]`)?.value ?? key;
}

/** Writes what a control now holds into the fields. */
export function readControl(fields: Fields, control: Control) {
  const [name, row] = [control.dataset.fieldName, control.closest("li")];
  if (name) fields[name] = edited(fields[name], control.value);
  if (name || !row) return;
  const [list, at] = placeOf(fields, row);
  if (control.dataset.key === "") list[at] = edited(list[at], control.value) ?? "";
  else list[at] = readRow(isMap(list[at]) ? list[at] : {}, row, control);
}

function readRow(item: Fields, row: HTMLElement, control: Control): Fields {
  const { names, key = names } = control.dataset;
  const input = find<Control>(`[data-key="${key}"]`, row);
  const chosen = keyOf(row, input);
  // The row shows the first of the menu's keys that the item has. That is the one that a new choice replaces.
  const former = names && [...(control as HTMLSelectElement).options].find(({ value }) => value in item)?.value;
  const others = Object.entries(item).filter(([name, value]) => name !== former && value !== undefined);
  const value = chosen === "unchanged" || edited(item[chosen], input.value);
  return Object.fromEntries([...others, [chosen, value] as const].filter(([name, value]) => name && value !== undefined));
}

export function placeOf(fields: Fields, row: HTMLElement): [list: unknown[], at: number] {
  const list = row.closest<HTMLElement>("[data-list]") ?? row;
  return [listOf(fields, list.dataset.list ?? ""), [...list.children].indexOf(row)];
}
