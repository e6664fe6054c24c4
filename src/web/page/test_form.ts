// The boxes for an input and its answer. A function has a box for each parameter.
import type { Sample } from "./calls";
import { dataBox, field, h } from "./dom";
import { say, sizeOf } from "./language";

// A browser takes seconds to lay out megabytes.
const LARGEST_EDITED = 300_000;

export class TestForm {
  readonly element: HTMLElement;
  onInput?: () => void;
  private readonly inputs: HTMLTextAreaElement[];
  private readonly answer = Object.assign(dataBox(6), { id: "answer" });
  private readonly lock = h("p", { className: "focus", hidden: true });
  // While the boxes hold only its start.
  private largeTest?: Sample;
  // It goes when the input changes.
  private borrowedAnswer?: string;

  constructor(private readonly parameters: string[]) {
    this.inputs = parameters.length > 0 ? parameters.map((name) => Object.assign(dataBox(1), { name })) : [Object.assign(dataBox(6), { id: "input" })];
    if (parameters.length > 0) this.answer.rows = 1;
    for (const box of this.inputs) {
      box.oninput = () => {
        if (this.answer.value === this.borrowedAnswer) this.answer.value = "";
        this.onInput?.();
      };
    }
    const fields = this.inputs.map((box) => field(box.name || say("Input", "입력"), box));
    this.answer.placeholder = say("Optional. Run compares with it.", "선택 사항. 실행하면 비교합니다.");
    const answer = field(say("Answer", "정답"), this.answer);
    this.element = h("div", {}, h("div", { className: parameters.length > 0 ? "parameters" : "pair" }, ...fields, answer), this.lock);
  }

  get isLarge(): boolean {
    return this.largeTest !== undefined;
  }

  get test(): Sample {
    const values = this.inputs.map(({ value }) => value);
    // A value may be typed over several lines, and a test has one line for each.
    const input = this.parameters.length > 0 ? values.map((value) => `${value.replaceAll("\n", " ").trim()}\n`).join("") : values[0];
    return this.largeTest ?? { input, output: this.answer.value };
  }

  show(test: Sample, keepsAnswer = false): void {
    const size = Math.max(test.input.length, test.output.length);
    this.largeTest = size > LARGEST_EDITED ? test : undefined;
    const start = (text = "") => (this.isLarge && text.length > 2000 ? `${text.slice(0, 2000)}…` : text);
    const values = this.parameters.length > 0 ? test.input.split("\n") : [test.input];
    this.inputs.forEach((box, index) => (box.value = start(values[index])));
    this.answer.value = start(this.parameters.length > 0 ? test.output.trim() : test.output);
    this.borrowedAnswer = keepsAnswer ? undefined : this.answer.value;
    for (const box of [...this.inputs, this.answer]) box.readOnly = this.isLarge;
    this.lock.hidden = !this.isLarge;
    this.lock.textContent = say(
      `At ${sizeOf(size)}, this test is too large to edit here. Run uses all of it, and Clear frees the boxes.`,
      `${sizeOf(size)} 크기라서 여기서 고칠 수 없습니다. 실행에는 전체를 쓰고, 비우기를 누르면 다시 입력할 수 있습니다.`,
    );
  }
}
