// The report of a judging, new or past, with a button for all that the page can do about it.
import type { Advice, Judged, Problem, Program, Sample } from "./calls";
import type { CodePanel } from "./code_panel";
import { button, type Child, copyButton, folded, h, lookOf, present, remark, rendered, toolbar } from "./dom";
import { comparison } from "./editor";
import { say } from "./language";
import { keepTest, removeTest } from "./own_tests";
import { picturesOf } from "./pictures";

export interface Workspace {
  problem: Problem;
  code: CodePanel;
  judge(seconds?: number): void;
  run(test?: Sample, isTraced?: boolean): void;
  showSetup(): void;
  showCode(): void;
}

function adviceButton(advice: Advice, workspace: Workspace): Child {
  const { problem, code } = workspace;
  if ("setup" in advice) {
    return problem.takes_programs && button(say("Give a reference, format or checker", "기준 풀이·입력 형식·채점기 설정"), () => workspace.showSetup());
  }
  if ("seconds" in advice) {
    return button(say(`Look longer (${advice.seconds} s)`, `더 오래 찾기 (${advice.seconds}초)`), () => workspace.judge(advice.seconds));
  }
  if ("remove" in advice) {
    const remove = async () => (await removeTest(problem, advice.remove)) && workspace.judge();
    return button(say("Remove this test", "이 테스트 삭제"), remove);
  }
  const name = [...code.languageChoice.options].find(({ value }) => value === advice.language)?.text;
  const judgeAsThat = () => {
    code.setLanguage(advice.language);
    workspace.judge();
  };
  return name && button(say(`Judge it as ${name}`, `${name} 언어로 채점`), judgeAsThat);
}

function fixPart(mended: string, judged: Program, workspace?: Workspace): HTMLElement {
  const diff = h("div", { className: "comparison" });
  const part = folded(say("Show the edit that mends it", "고치는 방법 보기"), diff);
  part.classList.add("fix");
  part.ontoggle = () => diff.hasChildNodes() || diff.append(comparison(mended, judged.language, judged.code).dom);
  if (!workspace) return part;
  const { code } = workspace;
  if ("file" in code.source()) {
    part.append(toolbar(copyButton(say("Copy the mended code", "고친 코드 복사"), mended), remark(say("upsolve never changes your file.", "upsolve는 파일을 바꾸지 않습니다."))));
    return part;
  }
  let before: string | undefined;
  const [applyWords, undoWords] = [say("Apply", "적용"), say("Undo", "되돌리기")];
  const toggle = button(applyWords, async () => {
    const now = code.editor.code;
    if (!(await code.restore(before ?? mended, judged.language))) return;
    before = before === undefined ? now : undefined;
    toggle.textContent = before === undefined ? applyWords : undoWords;
  });
  part.append(toolbar(toggle, button(say("Judge again", "다시 채점"), () => workspace.judge(), "quiet")));
  return part;
}

function questionOf({ title, link }: Problem, { code, language }: Program, { input, expected, got }: NonNullable<Judged["example"]>): string {
  const block = (heading: string, text: string, kind = "") => {
    const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
    return `${heading}\n${fence}${kind}\n${text.replace(/\n$/, "")}\n${fence}\n`;
  };
  return [
    `${[title, link].join(" ").trim()}\n${say("My code fails on this input. Can you see why?", "이 입력에서 제 코드가 틀립니다. 이유가 보이나요?")}\n`,
    block(say("Input", "입력"), input),
    block(say("Expected", "정답"), expected),
    block(say("My output", "내 출력"), got),
    block(say("Code", "코드"), code, language),
  ].join("\n");
}

function exampleActions(example: NonNullable<Judged["example"]>, keptAs: string, judged: Program, workspace: Workspace): HTMLElement {
  const test = { input: example.input, output: example.expected };
  const kept = say(`It is kept as ${keptAs}, and runs first next time.`, `${keptAs}에 보관했고, 다음 채점에서 먼저 실행합니다.`);
  return toolbar(
    button(say("Run on this input", "이 입력으로 실행"), () => workspace.run(test)),
    button(say("Step through it", "한 줄씩 따라가기"), () => workspace.run(test, true)),
    button(say("Keep as my test", "내 테스트로 저장"), () => keepTest(workspace.problem, test)),
    copyButton(say("Copy as a question", "질문으로 복사"), questionOf(workspace.problem, judged, example)),
    keptAs && h("span", { className: "origin" }, kept),
  );
}

function replayPart(command: string): HTMLElement {
  const line = h("div", { className: "command" }, h("pre", {}, command), copyButton(say("Copy", "복사"), command));
  return folded(say("Replay it in a terminal", "터미널에서 다시 실행하기"), line);
}

/** Without a workspace, as when the problem is gone, it can only be read. */
export function reportOf(report: Judged, judged: Program, workspace?: Workspace): (Node | string)[] {
  const { example, fix, replay } = report;
  const start = rendered(report.outcome);
  start.className = `outcome ${lookOf(report.verdict, report.is_partial, report.is_in_doubt)}`;
  if (report.is_cut_short) {
    const words = say("You stopped it, so the search for the cause was cut short.", "중지해서 원인을 끝까지 찾지 못했습니다.");
    start.querySelector("p")?.after(h("p", { className: "focus" }, words));
  }
  const texts = start.querySelector(".texts:has(.copy)");
  if (fix !== undefined) {
    // It ends the cause, which comes before the example's heading.
    const part = fixPart(fix, judged, workspace);
    if (texts?.previousElementSibling?.matches("h2")) texts.previousElementSibling.before(part);
    else start.append(part);
  }
  if (example && workspace) texts?.after(exampleActions(example, report.kept_as, judged, workspace));
  const advice = workspace ? present(report.advice.map((one) => adviceButton(one, workspace))) : [];
  if (advice.length > 0) {
    // After the first section, which has the words that it acts on.
    const buttons = Object.assign(toolbar(...advice), { className: "toolbar advice" });
    const second = start.querySelectorAll("h2")[1];
    if (second) second.before(buttons);
    else start.append(buttons);
  }
  const canDraw = workspace?.problem.can_explain && example && !example.has_answered;
  return present([
    start,
    canDraw && picturesOf(workspace.problem, example),
    rendered(report.particulars),
    replay && replayPart(replay),
  ]);
}
