// Goes forwards and back through a traced run, with the line and the values of each step.
import type { Mark, Step } from "./calls";
import { button, h, remark, toolbar } from "./dom";
import { say } from "./language";

const LINES_AROUND = 2;

function linesRound(lines: string[], line: number): HTMLElement[] {
  const first = Math.max(1, Math.min(line - LINES_AROUND, lines.length - 2 * LINES_AROUND));
  return lines.slice(first - 1, first + 2 * LINES_AROUND).map((text, index) =>
    h("tr", { className: first + index === line ? "focus" : "" }, h("td", {}, first + index === line && "▶"), h("td", {}, `${first + index}`), h("td", {}, h("code", {}, text))),
  );
}

function valuesAfter(steps: Step[]): HTMLElement[] {
  const values = new Map(steps.map(({ name, value }) => [name, value]));
  return [...values].map(([name, value]) =>
    h("tr", { className: name === steps.at(-1)?.name ? "now" : "" }, h("th", {}, h("code", {}, name)), h("td", {}, h("code", {}, value))),
  );
}

export function stepperOf(steps: Step[], code: string, mark: (marks: Mark[]) => void): HTMLElement {
  if (steps.length === 0) return remark(say("No line assigned a value.", "값을 대입한 줄이 없습니다."));
  const slider = h("input", { type: "range", min: "1", max: `${steps.length}`, ariaLabel: say("Step", "단계") });
  const [position, source, values] = [h("output"), h("table"), h("table", { className: "values" })];
  const lines = code.split("\n");
  function show(wanted: number): void {
    const count = (slider.valueAsNumber = Math.max(1, Math.min(wanted, steps.length)));
    const { line, name, value } = steps[count - 1];
    position.textContent = `${count} / ${steps.length}`;
    source.replaceChildren(...linesRound(lines, line));
    values.replaceChildren(...valuesAfter(steps.slice(0, count)));
    mark([{ line, severity: "warning", words: `${name} = ${value}` }]);
  }
  const move = (distance: number) => show(slider.valueAsNumber + distance);
  slider.oninput = () => move(0);
  const controls = toolbar(button(say("◀ Back", "◀ 이전"), () => move(-1)), button(say("Next ▶", "다음 ▶"), () => move(1), "next"), slider, position);
  const stepper = h("div", { className: "stepper" }, controls, h("div", { className: "listing" }, source), values);
  stepper.onkeydown = (event) => {
    const distance = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (distance === undefined || event.altKey) return;
    event.preventDefault();
    move(distance);
  };
  show(1);
  return stepper;
}
