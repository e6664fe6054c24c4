// Makes a problem of a pasted statement and samples, or corrects one.
import type { Pasted, Sample } from "./calls";
import { button, dataBox, field, h, remark, toolbar } from "./dom";
import { say } from "./language";
import { linkTo } from "./links";
import { failure, notify } from "./notices";
import { call } from "./server";
import { Unsent } from "./unsent";

const BLANK: Pasted = { title: "", statement: "", samples: [], seconds: 0, memory_mb: 0, flags: "" };

const COMPARISONS = {
  "": say("As the statement says, or word by word", "지문대로, 없으면 단어 단위로"),
  case_sensitive: say("Upper and lower case differ", "대소문자 구분"),
  case_insensitive: say("Upper and lower case are alike", "대소문자 무시"),
  "case_sensitive line_sensitive": say("Line breaks count too", "줄바꿈까지 구분"),
  ...Object.fromEntries(["1e-2", "1e-4", "1e-6", "1e-9"].map((error) => [`float_tolerance ${error}`, say(`Numbers within ${error}`, `오차 ${error}까지 허용`)])),
};

// Left empty, it gets what the statement says.
function numberBox(value: number, usual: number, min: number, max: number, step: string): HTMLInputElement {
  const placeholder = say(`The statement's, or ${usual}`, `지문의 값, 없으면 ${usual}`);
  return h("input", { type: "number", min: `${min}`, max: `${max}`, step, placeholder, value: `${value || ""}` });
}

function comparisonChoice(flags: string): HTMLSelectElement {
  const choices = Object.entries({ ...(flags in COMPARISONS ? {} : { [flags]: flags }), ...COMPARISONS });
  return h("select", { name: "flags" }, ...choices.map(([value, words]) => new Option(words, value, false, value === flags)));
}

async function remove(problem: string, title: string): Promise<void> {
  if (!confirm(say(`Delete the problem ${title}?`, `${title} 문제를 지울까요?`))) return;
  const { kept_in } = await call("delete", { problem });
  notify(say("Deleted. Its files have moved to ", "지웠습니다. 파일을 옮겨 둔 곳: "), h("code", {}, kept_in));
  location.hash = "";
}

/** Without a `problem`, a new one. */
export async function showProblemForm(place: HTMLElement, problem?: string): Promise<void> {
  const unsent = new Unsent<Pasted>(`form\n${problem ?? ""}`);
  const start = unsent.get() ?? (problem ? await call("pasted", { problem }) : BLANK);
  const title = h("input", { name: "title", value: start.title, required: true, maxLength: 200, pattern: ".*\\S.*", autocomplete: "off" });
  const statement = h("textarea", { name: "statement", value: start.statement, rows: 10 });
  const [seconds, memory] = [numberBox(start.seconds, 2, 0.1, 600, "any"), numberBox(start.memory_mb, 256, 16, 65536, "1")];
  const flags = comparisonChoice(start.flags);
  const boxes: [HTMLTextAreaElement, HTMLTextAreaElement][] = [];
  const [samples, status] = [h("div"), h("div")];
  const fail = (error: unknown) => status.replaceChildren(failure(error));

  function addSample(sample: Sample = { input: "", output: "" }): HTMLElement {
    const [input, output] = [dataBox(4), dataBox(4)];
    const number = boxes.push([input, output]);
    const requireBoth = () => (output.required = input.value.trim() !== "");
    [input.value, output.value, input.oninput] = [sample.input, sample.output, requireBoth];
    requireBoth();
    samples.append(
      h(
        "div",
        { className: "pair" },
        field(say(`Sample input ${number}`, `예제 입력 ${number}`), input),
        field(say(`Sample output ${number}`, `예제 출력 ${number}`), output),
      ),
    );
    return input;
  }

  function typed(): Pasted {
    return {
      title: title.value.trim(),
      statement: statement.value,
      samples: boxes.map(([input, output]) => ({ input: input.value, output: output.value })).filter((one) => one.input.trim() || one.output),
      seconds: seconds.valueAsNumber || 0,
      memory_mb: memory.valueAsNumber || 0,
      flags: flags.value,
    };
  }

  function leaveFor(next: string): void {
    unsent.drop();
    location.hash = linkTo({ problem: next });
  }

  const form = h(
    "form",
    { className: "sheet", oninput: () => unsent.set(typed()) },
    h("h1", {}, problem ? say("Correct the problem", "문제 고치기") : say("New problem", "새 문제")),
    !problem &&
      remark(
        say(
          "Paste it from any site. Or press Competitive Companion's button there, and it appears here.",
          "어느 사이트의 문제든 붙여 넣으세요. 그 사이트에서 Competitive Companion 버튼을 눌러도 여기에 나타납니다.",
        ),
      ),
    field(say("Title", "제목"), title),
    field(say("Statement (upsolve reads the limits from it)", "지문 (제한을 여기서 읽습니다)"), statement),
    remark(
      say(
        "For Programmers or LeetCode, paste the whole statement with its examples, and leave the samples empty.",
        "프로그래머스나 LeetCode 문제는 입출력 예까지 지문 전체를 붙여 넣고, 아래 예제는 비워 두세요.",
      ),
    ),
    samples,
    h(
      "div",
      { className: "pair" },
      field(say("Time limit, in seconds", "시간 제한 (초)"), seconds),
      field(say("Memory limit, in MB", "메모리 제한 (MB)"), memory),
    ),
    field(say("How outputs are compared", "출력을 비교하는 방법"), flags),
    toolbar(
      h("button", { className: "primary" }, problem ? say("Save", "저장") : say("Create", "만들기")),
      button(say("Another sample", "예제 추가"), () => addSample().focus()),
      problem && button(say("Cancel", "취소"), () => leaveFor(problem), "quiet"),
      problem && button(say("Delete the problem", "문제 삭제"), () => remove(problem, start.title).catch(fail), "quiet last"),
    ),
    status,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    call("paste", { ...typed(), problem }).then((made) => leaveFor(made.problem), fail);
  };
  for (const sample of start.samples.length > 0 ? start.samples : [undefined]) addSample(sample);
  place.append(form);
  title.focus();
}
