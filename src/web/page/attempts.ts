// The attempts at one problem, what changed between two of them, and code that was replaced.
import type { Attempt, Recalled } from "./calls";
import { button, type Child, folded, h, present, remark, toolbar, verdictBadge } from "./dom";
import { comparison } from "./editor";
import { say, timeOf } from "./language";
import { failure, notifyBriefly } from "./notices";
import { reportOf, type Workspace } from "./report";
import { call } from "./server";

function restoreButton(workspace: Workspace, code: string, language?: string): HTMLElement {
  return button(say("Put in the editor", "편집기로 가져오기"), async () => {
    const isReplacing = !workspace.code.isEmpty() && workspace.code.editor.code !== code;
    if (!(await workspace.code.restore(code, language))) return;
    if (isReplacing) notifyBriefly(say("The code that was there is kept under Attempts.", "원래 있던 코드는 시도 기록에 보관했습니다."));
    workspace.showCode();
  });
}

function changesOf({ number, text, language }: Recalled, others: Attempt[]): [HTMLElement, HTMLElement] {
  const other = h("select", {}, new Option(say("nothing", "비교 안 함"), ""));
  other.append(...others.map((one) => new Option(`#${one.number} ${one.verdict}, ${timeOf(one.time)}`, `${one.number}`)));
  other.value = `${others.find((one) => one.number < number)?.number ?? ""}`;
  const code = h("div", { className: "comparison" });
  const compare = async () => {
    const original = other.value ? (await call("attempt", { number: Number(other.value) })).text : undefined;
    const isSame = text === original;
    const view = comparison(text, language, isSame ? undefined : original);
    code.replaceChildren(...present([isSame && remark(say("The two have the same code.", "두 시도의 코드가 같습니다.")), view.dom]));
  };
  other.onchange = () => compare().catch((error) => code.replaceChildren(failure(error)));
  other.dispatchEvent(new Event("change"));
  return [h("label", { hidden: others.length === 0 }, say("Changes since ", "비교할 시도 "), other), code];
}

export async function detailsOf(number: number, others: Attempt[] = [], workspace?: Workspace): Promise<(Node | string)[]> {
  const attempt = await call("attempt", { number });
  const { text, language, report, cause } = attempt;
  const [choice, code] = changesOf(attempt, others);
  return present([
    h("h2", {}, say(`Attempt #${number}`, `시도 #${number}`)),
    toolbar(choice, workspace && restoreButton(workspace, text, language)),
    code,
    ...(report ? reportOf(report, { code: text, language }, workspace) : [cause && h("p", {}, cause)]),
  ]);
}

async function shelfOf(workspace: Workspace): Promise<Child> {
  const { versions } = await call("shelf", { id: workspace.problem.id });
  const parts = versions.flatMap(({ code, age_seconds }) => [
    toolbar(h("span", { className: "step" }, timeOf(Date.now() - age_seconds * 1000)), restoreButton(workspace, code)),
    h("pre", {}, code),
  ]);
  const title = say(`Code that was replaced (${versions.length})`, `바꾸기 전의 코드 (${versions.length})`);
  return versions.length > 0 && Object.assign(folded(title, ...parts), { id: "shelf" });
}

export class AttemptsPanel {
  onChoose?: (number: number) => void;
  private readonly judging = h("p", { className: "focus", hidden: true }, say("A judging is going on, and will be added here.", "채점 중입니다. 끝나면 여기에 추가됩니다."));
  private judgings = 0;

  /** `chosen` is the number of an attempt. Without it, the newest is shown. */
  constructor(
    private readonly place: HTMLElement,
    private readonly workspace: Workspace,
    private chosen?: number,
  ) {}

  async follow(judging: Promise<void>): Promise<void> {
    this.judging.hidden = ++this.judgings === 0;
    await judging;
    this.judging.hidden = --this.judgings === 0;
    this.chosen = undefined;
    if (this.place.checkVisibility()) await this.show();
  }

  async show(): Promise<void> {
    try {
      const [{ attempts }, shelf] = await Promise.all([call("history", { problem: this.workspace.problem.problem }), shelfOf(this.workspace)]);
      const details = h("div");
      const open = async (number: number) => {
        entries.forEach((entry, index) => (entry.ariaPressed = String(attempts[index].number === number)));
        const others = attempts.filter((one) => one.number !== number);
        const parts = await detailsOf(number, others, this.workspace).catch((error) => [failure(error)]);
        if (number === (this.chosen ?? number)) details.replaceChildren(...parts);
      };
      const entries = attempts.map(({ number, verdict, solved, mistake, time }) => {
        const choose = () => {
          this.onChoose?.((this.chosen = number));
          return open(number);
        };
        const entry = button("", choose, "entry");
        entry.append(
          h("span", { className: "number" }, `#${number}`),
          verdictBadge(verdict, !solved),
          h("span", { className: "title" }, mistake),
          h("span", { className: "origin" }, timeOf(time)),
        );
        return entry;
      });
      const list = entries.length > 0 ? h("div", { className: "entries attempts" }, ...entries) : remark(say("Each judging will be listed here.", "채점할 때마다 여기에 기록됩니다."));
      this.place.replaceChildren(...present([this.judging, list, shelf, details]));
      const number = this.chosen ?? attempts.at(0)?.number;
      if (number !== undefined) await open(number);
    } catch (error) {
      this.place.replaceChildren(failure(error));
    }
  }
}
