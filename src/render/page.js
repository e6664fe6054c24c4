// Plays a scene's steps, shows a cell's reason, copies texts, and switches between light and dark.
// A saved page calls `startPage`, and `upsolve ui` uses the parts.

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
    this.controls = pick(section, ".controls", HTMLElement);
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
    this.show(0);
  }

  /**
   * @param {string | null} changes "figure cell role text;" for each.
   * @returns {Element[]} The cells.
   */
  apply(changes) {
    return (changes ?? "").split(";").slice(0, -1).map((change) => {
      const [figure, index, role, text] = change.split(" ");
      const cell = this.figures[Number(figure)].children[Number(index)];
      this.undo.push([cell, restyle(cell, { role, text })]);
      return cell;
    });
  }

  /** @param {number} wanted 0 is before the first step. */
  show(wanted) {
    const last = this.steps.length;
    const position = Math.max(0, Math.min(wanted, last));
    for (const [cell, look] of this.undo.splice(0).reverse()) restyle(cell, look);
    const lasting = this.steps.slice(0, position).map((step) => this.apply(step.getAttribute("data-lasting")));
    const step = position > 0 ? this.steps[position - 1] : null;
    const changed = step ? [...this.apply(step.getAttribute("data-passing")), ...lasting[position - 1]] : [];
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
    if (changed.length > 0 && this.isInView()) this.follow(changed[0]);
  }

  isInView() {
    const { left, bottom } = this.controls.getBoundingClientRect();
    const top = this.playButton.getBoundingClientRect().top;
    return [top, bottom - 2].some((y) => this.section.contains(document.elementFromPoint(left + 2, y)));
  }

  /**
   * Scrolls until the cell is in sight, and not under the caption.
   * @param {Element} cell
   */
  follow(cell) {
    const margin = 24;
    const frame = cell.closest(".scroll");
    const pane = this.section.closest(".pane");
    const box = () => cell.getBoundingClientRect();
    if (frame) {
      const { left, right } = frame.getBoundingClientRect();
      frame.scrollBy(Math.max(0, box().right + margin - right) + Math.min(0, box().left - margin - left), 0);
    }
    const floor = pane?.getBoundingClientRect().bottom ?? window.innerHeight;
    const controls = () => this.controls.getBoundingClientRect();
    const scroller = pane ?? document.documentElement;
    const [scrolled, { top }] = [scroller.scrollTop, controls()];
    scroller.scrollBy(0, Math.max(0, box().bottom + margin - floor));
    scroller.scrollBy(0, Math.min(0, box().top - controls().bottom));
    // A button must not move from under the pointer.
    if (this.controls.querySelector(":hover") && controls().top !== top) scroller.scrollTo(0, scrolled);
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
    const { target } = event;
    if (!(target instanceof Element) || !this.isInView()) return;
    if (!this.section.contains(target) && !target.contains(this.section)) return;
    /** @type {Record<string, number | undefined>} */
    const goals = {
      ArrowLeft: this.position - 1,
      ArrowRight: this.position + 1,
      Home: 0,
      End: this.steps.length,
    };
    const goal = goals[event.key];
    if (goal !== undefined) this.jump(goal);
    else if (event.key === " " && !target.matches("button, summary")) this.toggle();
    else return;
    event.preventDefault();
  }
}

/** @type {WeakMap<Element, Player>} */
const players = new WeakMap();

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

/** @param {HTMLElement} button */
async function copy(button) {
  await navigator.clipboard.writeText(button.dataset.text ?? "");
  const { textContent: label, dataset } = button;
  if (label === dataset.other) return;
  button.textContent = dataset.other ?? "";
  window.setTimeout(() => (button.textContent = label), STEP_MILLISECONDS);
}

/** Light or dark, as the reader's system has it. */
export function followTheme() {
  const preference = window.matchMedia("(prefers-color-scheme: dark)");
  const follow = () => document.documentElement.classList.toggle("dark", preference.matches);
  preference.addEventListener("change", follow);
  follow();
}

/**
 * For each part of a report, once it is in the document.
 * @param {Element} part
 */
export function enliven(part) {
  for (const picture of part.querySelectorAll("svg[width]")) {
    if (picture instanceof SVGElement) picture.style.setProperty("--width", `${picture.getAttribute("width")}px`);
  }
  for (const mark of part.querySelectorAll("mark")) mark.parentElement?.scrollTo(mark.offsetLeft - mark.parentElement.clientWidth / 2, mark.offsetTop - 60);
  part.querySelectorAll(".cells").forEach(makeNavigable);
  for (const section of part.querySelectorAll(".player")) players.set(section, new Player(section));
}

/** Once for a document. */
export function listenToReader() {
  document.addEventListener("pointerover", (event) => showReason(event.target));
  document.addEventListener("focusin", (event) => showReason(event.target));
  document.addEventListener("focusout", () => showReason(null));
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.matches(".copy")) void copy(target);
  });
  document.addEventListener("keydown", (event) => {
    for (const section of document.querySelectorAll(".player")) players.get(section)?.onKey(event);
    if (event.key !== "Escape") return;
    // Out of the figure, so that the arrows step again.
    if (event.target instanceof SVGElement) event.target.blur();
    showReason(null);
  });
}

export function startPage() {
  followTheme();
  pick(document, "#theme", HTMLElement).onclick = () => document.documentElement.classList.toggle("dark");
  listenToReader();
  enliven(document.body);
}
