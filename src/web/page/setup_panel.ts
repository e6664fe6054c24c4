// What the user gives a problem: a reference, a checker, and the format of its input.
import type { OpenedDraft, Problem, Program, Setup } from "./calls";
import { button, type Child, dataBox, folded, h, present, remark, toolbar } from "./dom";
import { Editor } from "./editor";
import { say } from "./language";
import { linkTo } from "./links";
import { failure } from "./notices";
import { call } from "./server";
import { languageOf } from "./syntax";
import { Unsent } from "./unsent";

const DELAY_MILLISECONDS = 300;

export class SetupPanel {
  onReference?: (isThere: boolean) => void;
  private isShown = false;

  constructor(
    private readonly place: HTMLElement,
    private readonly problem: Problem,
    private readonly languages: OpenedDraft["languages"],
  ) {}

  /** Once, when it is first wanted, since it infers the format. */
  async show(): Promise<void> {
    if (this.isShown) return;
    this.isShown = true;
    const { problem, is_pasted } = this.problem;
    try {
      const setup = await call("setup", { problem });
      this.place.replaceChildren(
        ...present([
          ...this.referencePart(setup),
          ...(setup.format ? this.formatPart(setup.format.text, setup.format.is_saved) : []),
          this.checkerPart(setup),
          is_pasted && h("p", {}, h("a", { href: linkTo({ edit: problem }) }, say("Correct or delete this problem", "이 문제 고치기 또는 삭제"))),
        ]),
      );
    } catch (error) {
      this.isShown = false;
      this.place.replaceChildren(failure(error));
    }
  }

  private referencePart({ reference, has_own_reference }: Setup): Child[] {
    const words = has_own_reference
      ? say("This problem has a reference. A program that you save here takes its place.", "이 문제에는 기준 풀이가 있습니다. 여기에 저장하면 그 대신 씁니다.")
      : say(
          "Give a program that is surely right, however slow: a brute force, or an accepted solution in any language. upsolve compares your code with it to find a counterexample.",
          "느려도 확실히 맞는 프로그램을 넣으세요. 완전 탐색도 좋고, 다른 언어로 통과한 풀이도 좋습니다. upsolve가 내 코드와 비교해 반례를 찾습니다.",
        );
    const title = say("Reference", "기준 풀이");
    return [h("h2", {}, title), remark(words), this.programBox("reference", title, reference)];
  }

  private checkerPart({ checker, starter_checker }: Setup): HTMLElement {
    const title = say("Checker", "채점기");
    const words = say("Only for a problem with many right answers.", "정답이 여러 개인 문제에만 필요합니다.");
    const box = this.programBox("checker", title, checker, { code: starter_checker, language: "python" });
    return Object.assign(folded(title, remark(words), box), { open: checker.code !== "" });
  }

  private programBox(part: "reference" | "checker", title: string, saved: Program, starter?: Program): HTMLElement {
    const unsent = new Unsent<Program>(`${part}\n${this.problem.id}`);
    const start = unsent.get() ?? (saved.code ? saved : (starter ?? { code: "", language: "python" }));
    const choice = h("select", { ariaLabel: say("Language", "언어") }, ...this.languages.map(({ id, name }) => new Option(name, id)));
    const [frame, status] = [h("div", { className: "framed" }), h("span", { className: "origin", role: "status" })];
    const typed = () => ({ code: editor.code, language: choice.value });
    const noteEdit = (code: string, isPasted: boolean) => {
      if (isPasted) choice.value = languageOf(code, choice.value);
      if (isPasted) queueMicrotask(() => editor.configure(choice.value, false));
      unsent.set(typed());
      status.replaceChildren(say("Not saved yet.", "아직 저장하지 않았습니다."));
    };
    const editor = new Editor(frame, start.code, noteEdit, title);
    const save = async (program: Program) => {
      const { warnings } = await call("set-program", { problem: this.problem.problem, part, ...program });
      const isThere = program.code.trim() !== "";
      if (isThere) unsent.drop();
      else unsent.set(typed());
      status.replaceChildren([isThere ? say("Saved, and used from now on.", "저장했습니다. 이제부터 씁니다.") : say("Not used.", "쓰지 않습니다."), ...warnings].join(" "));
      if (part === "reference") this.onReference?.(isThere);
    };
    const fail = (error: unknown) => status.replaceChildren(failure(error));
    choice.value = start.language;
    choice.onchange = () => {
      editor.configure(choice.value, false);
      noteEdit(editor.code, false);
    };
    editor.configure(start.language, false);
    if (start === saved) status.append(say("In use.", "사용 중입니다."));
    else if (start.code && start !== starter) status.append(say("Not saved yet.", "아직 저장하지 않았습니다."));
    return h(
      "div",
      { id: part },
      frame,
      toolbar(
        button(say("Save", "저장"), () => save(typed()).catch(fail), "primary"),
        choice,
        button(say("Stop using it", "사용 안 함"), () => save({ code: "", language: "" }).catch(fail), "quiet"),
        status,
      ),
    );
  }

  private formatPart(known: string, isSaved: boolean): Child[] {
    const unsent = new Unsent<string>(`format\n${this.problem.id}`);
    const text = Object.assign(dataBox(9), { id: "format", value: unsent.get() ?? known, ariaLabel: say("Input format", "입력 형식") });
    const [examples, status] = [h("div", { className: "examples" }), h("span", { className: "origin", role: "status" })];
    let [timer, latest] = [0, 0];
    const send = async (saves?: true) => {
      const mine = ++latest;
      try {
        const made = await call("format", { problem: this.problem.problem, text: text.value, saves });
        if (mine === latest) examples.replaceChildren(...made.examples.map((input) => h("pre", {}, input)));
        if (!saves) return;
        unsent.drop();
        status.textContent = say("Saved, and used from now on.", "저장했습니다. 이제부터 씁니다.");
      } catch (error) {
        if (mine === latest) examples.replaceChildren(failure(error));
      }
    };
    text.oninput = () => {
      unsent.set(text.value);
      status.textContent = say("Not saved yet.", "아직 저장하지 않았습니다.");
      clearTimeout(timer);
      timer = setTimeout(() => void send(), DELAY_MILLISECONDS);
    };
    void send();
    const words = isSaved
      ? say("Inputs are made from this, like the examples below it.", "이 형식으로 아래 예와 같은 입력을 만듭니다.")
      : say("upsolve worked this out from the problem. Correct it if the examples below it are not legal inputs.", "upsolve가 문제에서 추정한 형식입니다. 아래 예가 올바른 입력이 아니면 고쳐 주세요.");
    return [h("h2", {}, say("Input format", "입력 형식")), remark(words), text, examples, toolbar(button(say("Save the format", "형식 저장"), () => send(true)), status)];
  }
}
