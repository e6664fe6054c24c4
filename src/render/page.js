// Plays a scene's steps, shows a cell's reason, and switches between light and dark.
"use strict";

const STEP_MILLISECONDS = 1400;

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function pick(parent, selector, kind) {
  const found = parent.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${selector}`);
}

/** @typedef {{role: string, text?: string}} Look */

/**
 * @param {Element} cell
 * @param {Look} look
 * @returns {Look} How it looked before.
 */
function restyle(cell, { role, text }) {
  const label = cell.querySelector("text");
  const before = { role: cell.getAttribute("class") ?? "", text: label?.textContent ?? "" };
  cell.setAttribute("class", role);
  if (label && text !== undefined) label.textContent = text;
  return before;
}

class Player {
  /** @param {Element} section */
  constructor(section) {
    this.section = section;
    this.figures = section.querySelectorAll(".cells");
    this.steps = [...section.querySelectorAll("li[data-lasting]")];
    this.slider = pick(section, "input", HTMLInputElement);
    this.caption = pick(section, ".caption", HTMLElement);
    this.playButton = pick(section, ".play", HTMLElement);
    this.opening = this.caption.textContent;
    this.position = 0;
    this.timer = 0;
    /** @type {[Element, Look][]} */
    this.undo = [];

    pick(section, ".back", HTMLElement).onclick = () => this.jump(this.position - 1);
    pick(section, ".forward", HTMLElement).onclick = () => this.jump(this.position + 1);
    this.playButton.onclick = () => this.toggle();
    this.slider.oninput = () => this.jump(this.slider.valueAsNumber);
    document.addEventListener("keydown", (event) => this.onKey(event));
    this.show(0);
  }

  /** @param {string | null} changes "figure cell role text;" for each. */
  apply(changes) {
    for (const change of (changes ?? "").split(";").slice(0, -1)) {
      const [figure, index, role, text] = change.split(" ");
      const cell = this.figures[Number(figure)].children[Number(index)];
      this.undo.push([cell, restyle(cell, { role, text })]);
    }
  }

  /** @param {number} wanted 0 is before the first step. */
  show(wanted) {
    const last = this.steps.length;
    const position = Math.max(0, Math.min(wanted, last));
    for (const [cell, look] of this.undo.splice(0).reverse()) restyle(cell, look);
    for (const step of this.steps.slice(0, position)) this.apply(step.getAttribute("data-lasting"));
    const step = position > 0 ? this.steps[position - 1] : null;
    if (step) this.apply(step.getAttribute("data-passing"));
    for (const strokes of this.section.querySelectorAll("[data-step]")) {
      strokes.classList.toggle("now", strokes.getAttribute("data-step") === String(position));
    }
    this.position = position;
    this.slider.valueAsNumber = position;
    this.caption.textContent = step ? step.textContent : this.opening;
    pick(this.section, "output", HTMLElement).textContent = `${position} / ${last}`;
    // Not `disabled`, which would take the keyboard's focus away.
    pick(this.section, ".back", HTMLElement).ariaDisabled = String(position === 0);
    pick(this.section, ".forward", HTMLElement).ariaDisabled = String(position === last);
  }

  /** @param {number} position */
  jump(position) {
    if (this.timer) this.toggle();
    this.show(position);
  }

  toggle() {
    const button = this.playButton;
    [button.textContent, button.dataset.other] = [button.dataset.other ?? "", button.textContent ?? ""];
    if (this.timer) {
      window.clearInterval(this.timer);
      this.timer = 0;
      return;
    }
    if (this.position === this.steps.length) this.show(0);
    this.timer = window.setInterval(() => this.advance(), STEP_MILLISECONDS);
    this.advance();
  }

  advance() {
    this.show(this.position + 1);
    if (this.position === this.steps.length) this.toggle();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const presses = event.target instanceof Element && event.target.matches("button, summary");
    /** @type {Record<string, number | undefined>} */
    const goals = {
      ArrowLeft: this.position - 1,
      ArrowRight: this.position + 1,
      Home: 0,
      End: this.steps.length,
    };
    const goal = goals[event.key];
    if (goal !== undefined) this.jump(goal);
    else if (event.key === " " && !presses) this.toggle();
    else return;
    event.preventDefault();
    const { top, bottom } = this.caption.getBoundingClientRect();
    if (top < 0 || bottom > window.innerHeight) this.section.scrollIntoView();
  }
}

/**
 * A figure is one stop of the Tab key, and the arrows move within it.
 * @param {Element} figure
 */
function makeNavigable(figure) {
  const cells = [...figure.children];
  const columns = Number(figure.getAttribute("data-columns"));
  /** @type {Record<string, number | undefined>} */
  const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  const hasReason = (/** @type {Element} */ cell) => cell.hasAttribute("aria-label");
  for (const cell of cells.filter(hasReason)) cell.setAttribute("tabindex", "-1");
  cells.find(hasReason)?.setAttribute("tabindex", "0");
  figure.closest("figure")?.addEventListener("keydown", (event) => {
    const move = moves[event.key];
    if (move === undefined || event.altKey || !(event.target instanceof SVGElement)) return;
    event.preventDefault();
    let index = cells.indexOf(event.target) + move;
    while (cells[index] && !hasReason(cells[index])) index += move;
    const next = cells[index];
    if (next instanceof SVGElement) next.focus();
  });
}

/** @param {EventTarget | null} target */
function showReason(target) {
  const tip = pick(document, "#reason", HTMLElement);
  const cell = target instanceof Element ? target.closest("svg [aria-label]") : null;
  tip.textContent = cell?.getAttribute("aria-label") ?? "";
  tip.hidden = !tip.textContent;
  if (!cell) return;
  const box = cell.getBoundingClientRect();
  const margin = 8;
  const room = document.documentElement.clientWidth - tip.offsetWidth - margin;
  const left = Math.max(margin, Math.min((box.left + box.right - tip.offsetWidth) / 2, room));
  const fitsBelow = box.bottom + margin + tip.offsetHeight < window.innerHeight;
  const top = fitsBelow ? box.bottom + margin : box.top - margin - tip.offsetHeight;
  tip.style.left = `${left + window.scrollX}px`;
  tip.style.top = `${top + window.scrollY}px`;
}

function followTheme() {
  const classes = document.documentElement.classList;
  const preference = window.matchMedia("(prefers-color-scheme: dark)");
  const follow = () => classes.toggle("dark", preference.matches);
  preference.addEventListener("change", follow);
  follow();
  pick(document, "#theme", HTMLElement).onclick = () => classes.toggle("dark");
}

followTheme();
document.querySelectorAll(".cells").forEach(makeNavigable);
for (const section of document.querySelectorAll(".player")) new Player(section);
document.addEventListener("pointerover", (event) => showReason(event.target));
document.addEventListener("focusin", (event) => showReason(event.target));
document.addEventListener("focusout", () => showReason(null));
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  // Out of the figure, so that the arrows step again.
  if (event.target instanceof SVGElement) event.target.blur();
  showReason(null);
});
