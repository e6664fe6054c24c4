// Makes elements. A string that is given as a child stays text.
import { enliven } from "../../render/page.js";
import { say } from "./language";

export type Child = Node | string | false | undefined;
type Tags = HTMLElementTagNameMap;

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export function h<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> = {},
  ...children: Child[]
): Tags[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...present(children));
  return element;
}

export function button(label: string, action: () => unknown, className = ""): HTMLButtonElement {
  return h("button", { type: "button", className, onclick: action }, label);
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { className: "field" }, h("span", {}, label), control);
}

export function remark(...words: Child[]): HTMLElement {
  return h("p", { className: "blank" }, ...words);
}

export function toolbar(...controls: Child[]): HTMLElement {
  return h("div", { className: "toolbar" }, ...controls);
}

export function dataBox(rows: number): HTMLTextAreaElement {
  return h("textarea", { rows, className: "data", spellcheck: false, wrap: "off" });
}

export type Look = "right" | "wrong" | "partial" | "doubt";

export function lookOf(verdict: string, isPartial = false, isInDoubt = false): Look {
  if (isInDoubt) return "doubt";
  if (verdict !== "AC") return "wrong";
  return isPartial ? "partial" : "right";
}

export function verdictBadge(verdict: string, isPartial = false, isInDoubt = false): HTMLElement {
  const look = lookOf(verdict, isPartial, isInDoubt);
  const words = { right: verdict, wrong: verdict, partial: say("partial", "부분"), doubt: "?" };
  return h("span", { className: `badge ${look}` }, words[look]);
}

export function folded(title: string, ...content: Child[]): HTMLDetailsElement {
  return h("details", { className: "card" }, h("summary", {}, title), ...content);
}

/** page.js does the copying. */
export function copyButton(label: string, text: string): HTMLElement {
  const copy = h("button", { type: "button", className: "copy" }, label);
  Object.assign(copy.dataset, { text, other: say("Copied", "복사됨") });
  return copy;
}

/** Only for what upsolve's own renderer has written, in which all that is a user's is escaped. */
export function rendered(html: string): HTMLElement {
  const part = h("div", { innerHTML: html });
  // By then it is in the document.
  queueMicrotask(() => enliven(part));
  return part;
}

export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const dialog = h("dialog", { ariaLabel: title }, h("h2", {}, title), ...content);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
