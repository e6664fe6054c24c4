// The panels of a problem. In a wide window the code has a column of its own, and so no tab.
import { h } from "./dom";
import { say } from "./language";

const LABELS = {
  statement: say("Problem", "문제"),
  code: say("Code", "코드"),
  run: say("Run", "실행"),
  result: say("Result", "결과"),
  attempts: say("Attempts", "시도 기록"),
  setup: say("Setup", "설정"),
};
export type TabName = keyof typeof LABELS;
const NAMES = Object.keys(LABELS) as TabName[];

// As in app.css.
const wide = matchMedia("(width >= 60rem)");

export class Tabs {
  readonly bar = h("div", { className: "tabs", role: "tablist" });
  readonly panels = {} as Record<TabName, HTMLElement>;
  onSelect?: (name: TabName) => void;
  private readonly tabs = {} as Record<TabName, HTMLElement>;
  private current: TabName = "statement";

  constructor(signal: AbortSignal, hasSetup: boolean) {
    for (const name of NAMES) {
      const tab = h("button", { id: `${name}-tab`, role: "tab", onclick: () => this.select(name) }, LABELS[name]);
      tab.setAttribute("aria-controls", name);
      this.bar.append((this.tabs[name] = tab));
      this.panels[name] = h("section", { id: name, className: "pane", role: "tabpanel", ariaLabel: LABELS[name] });
      if (name !== "code") this.panels[name].tabIndex = 0;
    }
    this.tabs.setup.hidden = !hasSetup;
    this.bar.onkeydown = (event) => this.onKey(event);
    wide.addEventListener("change", () => this.select(this.current === "code" ? "statement" : this.current), { signal });
    this.select(this.current);
  }

  select(name: TabName): void {
    if (name === "code" && wide.matches) return;
    this.current = name;
    for (const other of NAMES) {
      this.tabs[other].ariaSelected = String(other === name);
      this.tabs[other].tabIndex = other === name ? 0 : -1;
      this.panels[other].classList.toggle("current", other === name);
    }
    this.onSelect?.(name);
  }

  /** Leaves the choice as it is for any other word. */
  selectByName(word?: string): void {
    const name = NAMES.find((one) => one === word && !this.tabs[one].hidden);
    if (name) this.select(name);
  }

  setBadge(name: TabName, ...badge: HTMLElement[]): void {
    this.tabs[name].replaceChildren(LABELS[name], ...badge);
  }

  private onKey(event: KeyboardEvent): void {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (step === undefined || event.altKey) return;
    const shown = NAMES.filter((name) => this.tabs[name].checkVisibility());
    this.select(shown[(shown.indexOf(this.current) + step + shown.length) % shown.length]);
    this.tabs[this.current].focus();
  }
}
