// The tests that the user keeps for a problem.
import type { OwnTest, Problem, Sample } from "./calls";
import { button, h, toolbar } from "./dom";
import { say, sizeOf } from "./language";
import { notify, notifyBriefly, reportFailure } from "./notices";
import { call } from "./server";

/** `replaces` is the number of the test that it corrects. False if it was refused. */
export async function keepTest({ problem }: Problem, test: Sample, replaces?: number): Promise<boolean> {
  try {
    const { name, warnings } = await call("add-test", { problem, ...test, replaces });
    notifyBriefly(say(`Kept as ${name}. It runs first at each judging.`, `${name}에 저장했습니다. 채점할 때마다 먼저 실행합니다.`));
    for (const warning of warnings) notify(warning);
    return true;
  } catch (error) {
    reportFailure(error);
    return false;
  }
}

export async function removeTest({ problem }: Problem, name: string): Promise<boolean> {
  if (!confirm(say(`Remove the test ${name}?`, `${name} 테스트를 지울까요?`))) return false;
  return call("remove-test", { problem, name }).then(
    () => true,
    (error) => (reportFailure(error), false),
  );
}

function glimpse(text = ""): string {
  return text.slice(0, 80).trim().replaceAll("\n", " ⏎ ");
}

export async function showOwnTests(place: HTMLElement, problem: Problem, open: (test?: OwnTest) => void): Promise<void> {
  const remove = async ({ name }: OwnTest) => {
    if (!(await removeTest(problem, name))) return;
    open(undefined);
    await showOwnTests(place, problem, open);
  };
  const { tests } = await call("tests", { problem: problem.problem });
  const rows = tests.map((test) =>
    toolbar(
      Object.assign(button(test.name, () => open(test)), { disabled: test.input === undefined }),
      h("code", { className: "step" }, test.input === undefined ? sizeOf(test.bytes) : glimpse(test.input)),
      test.input !== undefined && h("code", { className: "step" }, `→ ${glimpse(test.output) || say("(no answer)", "(정답 없음)")}`),
      button(say("Remove", "삭제"), () => remove(test).catch(reportFailure), "quiet"),
    ),
  );
  place.replaceChildren(...(tests.length > 0 ? [h("h2", {}, say("Your tests", "내 테스트")), ...rows] : []));
}
