// A judging: its tests as they finish, and then the verdict and its cause.
import type { Happening, Judged, Program } from "./calls";
import { h, remark, verdictBadge } from "./dom";
import type { Job } from "./job";
import { say, timeOf } from "./language";
import { failure } from "./notices";
import { reportOf, type Workspace } from "./report";
import { call } from "./server";

export class ResultPanel {
  onVerdict?: (...badge: HTMLElement[]) => void;
  private readonly outdated = h("p", { className: "focus" }, say("The code has changed since this judging.", "이 채점 뒤에 코드가 바뀌었습니다."));
  private judged?: Program;

  constructor(
    private readonly place: HTMLElement,
    private readonly workspace: Workspace,
    private readonly job: Job,
  ) {
    place.append(
      remark(
        say(
          "Press Judge (Ctrl+Enter). If your code is wrong, upsolve looks for the smallest input that shows it.",
          "채점(Ctrl+Enter)을 누르세요. 코드가 틀렸다면 가장 작은 반례를 찾아 줍니다.",
        ),
      ),
    );
  }

  markOutdated(): void {
    const { code, language } = this.workspace.code.program;
    const isOutdated = this.judged !== undefined && (this.judged.code !== code || this.judged.language !== language);
    this.outdated.hidden = !isOutdated;
    this.place.parentElement?.classList.toggle("outdated", isOutdated);
  }

  /** Shows the last judging again, as after a reload. */
  async recall(): Promise<void> {
    const last = (await call("history", { problem: this.workspace.problem.problem })).attempts.at(0);
    if (!last) return;
    const { text, language, report } = await call("attempt", { number: last.number });
    if (!report || this.judged) return;
    this.judged = { code: text.replaceAll("\r\n", "\n"), language };
    const source = remark(say(`Attempt #${last.number}, ${timeOf(last.time)}`, `시도 #${last.number}, ${timeOf(last.time)}`));
    this.place.replaceChildren(this.outdated, source, ...reportOf(report, this.judged, this.workspace));
    this.markOutdated();
    this.showVerdict(report);
    if (this.outdated.hidden) this.workspace.code.editor.mark(report.marks);
  }

  async judge(seconds?: number): Promise<void> {
    const { code, problem } = this.workspace;
    const judged = (this.judged = code.program);
    const tests = h("ul", { className: "tests" });
    const findings = h("div", {}, tests);
    const report = h("div", {}, findings);
    const onHappening = ({ test, verdict, so_far }: Happening) => {
      if (verdict) this.onVerdict?.(verdictBadge(verdict));
      if (so_far) findings.replaceChildren(...reportOf(so_far, judged).slice(0, 1));
      if (so_far) findings.querySelector(".outcome")?.classList.replace("outcome", "so-far");
      if (!test) return;
      const time = h("span", { className: "origin" }, test.cpu_seconds.toFixed(2) + say(" s", "초"));
      tests.append(h("li", {}, verdictBadge(test.verdict, false, test.doubted), test.name, time));
    };
    this.place.replaceChildren(this.outdated, report);
    this.markOutdated();
    this.onVerdict?.();
    const mark = code.marker();
    const request = { ...code.source(), problem: problem.problem, seconds };
    try {
      const result = await this.job.follow(report, (options) => call("judge", request, options), onHappening);
      report.replaceChildren(...reportOf(result, judged, this.workspace));
      report.querySelector("p")?.setAttribute("role", "alert");
      this.showVerdict(result);
      mark(result.marks);
    } catch (error) {
      report.prepend(failure(error));
    }
  }

  private showVerdict({ verdict, is_partial, is_in_doubt }: Judged): void {
    this.onVerdict?.(verdictBadge(verdict, is_partial, is_in_doubt));
  }
}
