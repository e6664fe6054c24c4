// Running the code on an input of the user's.
import type { OwnTest, Printed, Problem, Ran, Sample } from "./calls";
import type { CodePanel } from "./code_panel";
import { button, type Child, h, present, remark, rendered, toolbar } from "./dom";
import type { DraftKeeper } from "./draft";
import type { Job } from "./job";
import { say, sizeOf } from "./language";
import { failure } from "./notices";
import { keepTest, showOwnTests } from "./own_tests";
import { picturesOf } from "./pictures";
import { call, Stopped } from "./server";
import { stepperOf } from "./stepper";
import { TestForm } from "./test_form";

// A browser takes seconds to lay out megabytes.
const SHOWN_CHARACTERS = 30_000;

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href, download: "output.txt" }).click();
  URL.revokeObjectURL(href);
}

function figureOf(title: string, { start, bytes }: Printed): HTMLElement {
  const isCut = start.length > SHOWN_CHARACTERS;
  const save = bytes > 16 << 20 ? say("Save the first 16 MB", "처음 16 MB 저장") : say("Save all of it", "전체 저장");
  return h(
    "figure",
    { className: "printed" },
    h("figcaption", {}, title),
    bytes > 0 ? h("pre", {}, start.slice(0, SHOWN_CHARACTERS)) : remark(say("Nothing was printed.", "아무것도 출력하지 않았습니다.")),
    isCut &&
      toolbar(
        h("span", { className: "origin" }, say(`This is the start of ${sizeOf(bytes)}.`, `${sizeOf(bytes)} 중 앞부분입니다.`)),
        button(save, () => download(start)),
      ),
  );
}

function comparisonOf({ is_right, words }: NonNullable<Ran["comparison"]>): HTMLElement {
  const verdict = is_right ? say("✓ The output fits the answer.", "✓ 출력이 정답과 맞습니다.") : say("✗ The output does not fit the answer. ", "✗ 출력이 정답과 다릅니다. ");
  return h("p", { className: is_right ? "chosen" : "fault" }, verdict, !is_right && words);
}

function partsOf({ report, is_stopped, output, errors, comparison }: Ran): Child[] {
  return [
    comparison ? comparisonOf(comparison) : undefined,
    is_stopped ? failure(new Stopped()) : rendered(report),
    figureOf(say("Output", "출력"), output),
    errors.bytes > 0 && figureOf(say("Standard error", "표준 오류"), errors),
  ];
}

export class RunPanel {
  private readonly form: TestForm;
  private readonly outcome = h("div", { className: "ran" });
  private readonly outdated = h("p", { className: "focus", hidden: true });
  private readonly ownTests = h("div", { className: "own-tests" });
  private readonly saveButton = button("", () => this.keep(this.edited?.number));
  private edited?: OwnTest;
  // What the outcome came from. A picture does not depend on the code.
  private shown?: { input: string; program?: string };

  constructor(
    place: HTMLElement,
    private readonly problem: Problem,
    private readonly keeper: DraftKeeper,
    private readonly job: Job,
    private readonly code: CodePanel,
  ) {
    const blank = { input: "", output: "" };
    const { input } = keeper.draft;
    this.form = new TestForm(problem.parameters);
    this.form.show(problem.samples.find((sample) => !input || sample.input === input) ?? { ...blank, input });
    this.form.onInput = () => this.noteInput();
    this.saveButton.hidden = true;
    const samples = problem.samples.map((sample, index) =>
      button(say(`Sample ${index + 1}`, `예제 ${index + 1}`), () => this.load(sample)),
    );
    place.append(
      toolbar(...samples, button(say("Clear", "비우기"), () => this.load(blank), "quiet")),
      this.form.element,
      toolbar(
        button(say("Run", "실행"), () => this.run(), "primary"),
        button(say("Step through it", "한 줄씩 따라가기"), () => this.run(undefined, true)),
        this.saveButton,
        button(say("Keep as a new test", "새 테스트로 저장"), () => this.keep()),
        problem.can_explain && this.explainer(),
      ),
      this.outdated,
      this.outcome,
      this.ownTests,
    );
  }

  async run(test?: Sample, isTraced = false): Promise<void> {
    if (test) this.load(test);
    const report = h("div");
    const { input, output } = this.form.test;
    const { program } = this.code;
    this.replaceOutcome(report, JSON.stringify(program));
    const mark = this.code.marker();
    const request = {
      ...{ ...this.code.source(), problem: this.problem.problem, input },
      ...(output.trim() && { answer: output }),
      ...(isTraced && { trace: true as const }),
      ...(this.problem.parameters.length > 0 && { is_called: true as const }),
    };
    try {
      const ran = await this.job.follow(report, (options) => call("run", request, options));
      mark(ran.marks);
      report.append(...present([ran.steps && stepperOf(ran.steps, program.code, mark), ...partsOf(ran)]));
    } catch (error) {
      report.append(failure(error));
    }
    (report.querySelector(".stepper") ?? report).scrollIntoView({ block: "nearest" });
    report.querySelector<HTMLElement>(".next")?.focus({ preventScroll: true });
  }

  draw(test: Sample | undefined, number: number): void {
    if (test) this.load(test);
    this.replaceOutcome(picturesOf(this.problem, { input: this.form.test.input, case: number, got: "" }, true));
  }

  markOutdated(): void {
    const { input = this.form.test.input, program } = this.shown ?? {};
    const isOtherInput = input !== this.form.test.input;
    this.outdated.hidden = !isOtherInput && (program === undefined || program === JSON.stringify(this.code.program));
    this.outdated.textContent = isOtherInput
      ? say("What follows is for an earlier input.", "아래는 이전 입력의 결과입니다.")
      : say("The code has changed since this run.", "이 실행 뒤에 코드가 바뀌었습니다.");
  }

  async listTests(): Promise<void> {
    const open = (test?: OwnTest) => {
      if (test) this.load({ input: test.input ?? "", output: test.output ?? "" }, test);
      else this.saveButton.hidden = true;
    };
    await showOwnTests(this.ownTests, this.problem, open).catch((error) => this.ownTests.replaceChildren(failure(error)));
  }

  private async keep(replaces?: number): Promise<void> {
    if (await keepTest(this.problem, this.form.test, replaces)) await this.listTests();
  }

  private replaceOutcome(part: HTMLElement, program?: string): void {
    this.shown = { input: this.form.test.input, program };
    this.outcome.replaceChildren(part);
    this.markOutdated();
  }

  private explainer(): HTMLElement {
    const number = h("input", { type: "number", min: "1", value: "1", required: true });
    const form = h(
      "form",
      { className: "toolbar explainer" },
      h("button", {}, say("Draw the answer", "정답을 그림으로")),
      h("label", {}, say("case ", "케이스 "), number),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      this.draw(undefined, number.valueAsNumber);
    };
    return form;
  }

  private load(test: Sample, edited?: OwnTest): void {
    this.edited = edited;
    this.saveButton.hidden = !edited;
    this.saveButton.textContent = say(`Save ${edited?.name}`, `${edited?.name} 저장`);
    this.form.show(test, edited !== undefined);
    this.noteInput();
  }

  private noteInput(): void {
    this.keeper.change({ input: this.form.isLarge ? "" : this.form.test.input });
    this.markOutdated();
  }
}
