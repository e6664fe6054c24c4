// One problem: its statement, the code, and what comes of running and judging it.
import { AttemptsPanel, detailsOf } from "./attempts";
import type { Problem, Sample } from "./calls";
import { CodePanel } from "./code_panel";
import { button, h, toolbar } from "./dom";
import { DraftKeeper } from "./draft";
import { Job } from "./job";
import { say } from "./language";
import { address, type Address, linkTo } from "./links";
import { failure, reportFailure } from "./notices";
import type { Workspace } from "./report";
import { ResultPanel } from "./result_panel";
import { RunPanel } from "./run_panel";
import { call } from "./server";
import { SetupPanel } from "./setup_panel";
import { showStatement } from "./statement";
import { Tabs } from "./tabs";

function titleOf({ title, name, origin }: Problem): HTMLElement {
  const number = /^boj\/(\d+)$/.exec(name)?.[1];
  const source = number ? say(`Baekjoon ${number}`, `백준 ${number}번`) : origin;
  return h("div", { className: "problem-title" }, h("h1", {}, title || name), h("span", { className: "origin" }, source));
}

function shortcut(label: string, keys: string, action: () => void, className = ""): HTMLElement {
  return Object.assign(button(label, action, className), { title: keys, ariaKeyShortcuts: keys.replace("Ctrl", "Control") });
}

function referenceNotice(showSetup: () => void): HTMLElement {
  const words = say(
    "This problem has no reference, so only its tests can be checked. To get counterexamples, give a brute force or an accepted solution. ",
    "기준 풀이가 없어서 주어진 테스트만 확인할 수 있습니다. 반례를 찾으려면 완전 탐색이나 통과한 풀이를 넣어 주세요. ",
  );
  return h("p", { className: "focus" }, words, button(say("Give one", "넣으러 가기"), showSetup));
}

// So that a reload comes back to the same place.
function noteInAddress(change: Address): void {
  history.replaceState(null, "", linkTo({ ...address(), ...change }));
}

export async function showWorkspace(argument: string, place: HTMLElement, signal: AbortSignal): Promise<void> {
  const attempt = Number(address().attempt) || undefined;
  const reading = await call("read", { problem: argument }, { signal }).catch(async (error) => {
    // An attempt outlasts its problem's folder.
    if (attempt === undefined) throw error;
    place.append(h("div", { className: "sheet" }, failure(error), ...(await detailsOf(attempt))));
  });
  if (reading) await showProblem({ ...reading, problem: argument }, attempt, place, signal);
}

async function showProblem(problem: Problem, attempt: number | undefined, place: HTMLElement, signal: AbortSignal): Promise<void> {
  const keeper = await DraftKeeper.open(problem.id, signal);
  const tabs = new Tabs(signal, problem.takes_programs);
  const job = new Job(signal);
  const code = new CodePanel(tabs.panels.code, keeper, signal);
  const workspace: Workspace = {
    problem,
    code,
    judge(seconds) {
      if (hasCodeFor("result")) void attempts.follow(results.judge(seconds));
    },
    run(test, isTraced) {
      if (hasCodeFor("run")) void runs.run(test, isTraced);
    },
    showSetup: () => tabs.select("setup"),
    showCode: () => tabs.select("code"),
  };
  const runs = new RunPanel(tabs.panels.run, problem, keeper, job, code);
  const results = new ResultPanel(tabs.panels.result, workspace, job);
  const attempts = new AttemptsPanel(tabs.panels.attempts, workspace, attempt);
  const setup = new SetupPanel(tabs.panels.setup, problem, keeper.languages);
  const notice = Object.assign(referenceNotice(() => workspace.showSetup()), { hidden: !problem.lacks_reference || !problem.takes_programs });

  function hasCodeFor(tab: "run" | "result"): boolean {
    tabs.select(code.isEmpty() ? "code" : tab);
    if (code.isEmpty()) code.askForCode();
    return !code.isEmpty();
  }
  const [judge, run] = [() => workspace.judge(), () => workspace.run()];

  code.onFileSaved = judge;
  code.onChange = () => [results, runs].forEach((panel) => panel.markOutdated());
  results.onVerdict = (...badge) => tabs.setBadge("result", ...badge);
  attempts.onChoose = (number) => noteInAddress({ attempt: `${number}` });
  setup.onReference = (isThere) => (notice.hidden ||= isThere);
  tabs.onSelect = (tab) => {
    noteInAddress({ tab });
    if (tab === "run") void runs.listTests();
    if (tab === "attempts") void attempts.show();
    if (tab === "setup") void setup.show();
  };
  for (const panel of [tabs.panels.run, tabs.panels.result]) {
    panel.addEventListener("click", ({ target }) => {
      const line = target instanceof Element && target.closest(".listing tr")?.children[1]?.textContent;
      if (!line || !getSelection()?.isCollapsed) return;
      tabs.select("code");
      code.editor.goTo(Number(line));
    });
  }
  const onKey = (event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "s") keeper.save();
    else if (event.shiftKey) run();
    else judge();
  };
  addEventListener("keydown", onKey, { signal, capture: true });

  const runButton = shortcut(say("Run", "실행"), "Ctrl+Shift+Enter", run);
  const judgeButton = shortcut(say("Judge", "채점"), "Ctrl+Enter", judge, "primary");
  [runButton.id, judgeButton.id] = ["start-run", "start-judging"];
  const tools = toolbar(code.languageChoice, code.fileButton, job.stopButton, runButton, judgeButton);
  tools.classList.add("tools");
  document.title = `${problem.title} · upsolve`;
  place.className = "workspace";
  place.append(titleOf(problem), tools, tabs.bar, ...Object.values(tabs.panels));
  tabs.panels.statement.append(notice);
  const draw = (sample: Sample) => {
    tabs.select("run");
    runs.draw(sample, 1);
  };
  showStatement(tabs.panels.statement, problem, draw, signal);
  tabs.selectByName(address().tab);
  results.recall().catch(reportFailure);
}
