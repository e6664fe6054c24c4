// The statement, its formulas, and the help that is hidden until it is asked for.
import type { Problem, Sample } from "./calls";
import { button, folded, h, present, remark, rendered, toolbar } from "./dom";
import { say } from "./language";
import { call } from "./server";

declare const katex: { render(tex: string, element: Element, options: object): void };

let loading: Promise<unknown> | undefined;

// KaTeX is as large as all the rest, and many statements need none of it.
async function setFormulas(part: HTMLElement): Promise<void> {
  const formulas = part.querySelectorAll(".formula");
  if (formulas.length === 0) return;
  loading ??= new Promise((onload) => {
    document.head.append(h("link", { rel: "stylesheet", href: "katex.min.css" }), h("script", { src: "katex.min.js", onload }));
  });
  await loading;
  for (const formula of formulas) {
    const tex = formula.textContent;
    try {
      katex.render(tex, formula, { displayMode: formula.matches(".apart"), strict: "ignore", maxSize: 50 });
    } catch {
      formula.replaceChildren(h("code", {}, tex));
    }
  }
}

function outward(href: string, words: string): HTMLElement {
  return h("a", { href, target: "_blank", rel: "noreferrer" }, words);
}

export function showStatement(place: HTMLElement, problem: Problem, draw: (sample: Sample) => void, signal: AbortSignal): void {
  const { link, pdf, statement, hints, editorial } = problem;
  const hasLink = /^https?:\/\//.test(link);
  const particulars = h("div", {}, rendered(problem.particulars));
  const drawings = problem.can_explain ? problem.samples.map((sample, index) => button(say(`Draw sample ${index + 1}'s answer`, `예제 ${index + 1}의 정답을 그림으로`), () => draw(sample))) : [];
  place.append(
    ...present([
      ...problem.warnings.map((warning) => h("p", { className: "focus" }, warning)),
      pdf && h("p", {}, outward(pdf, say("Open the statement (PDF)", "지문 열기 (PDF)"))),
      !statement && !pdf && remark(say("This problem came without its statement.", "지문이 없는 문제입니다.")),
      problem.labels && remark(problem.labels),
      hasLink && remark(outward(link, link)),
      rendered(statement),
      particulars,
      drawings.length > 0 && toolbar(...drawings),
      Boolean(hints.length || editorial) && h("h2", {}, say("If you are stuck", "막혔다면")),
      ...hints.map((hint, index) => folded(say(`Hint ${index + 1}`, `힌트 ${index + 1}`), h("p", {}, hint))),
      editorial && folded(say("Editorial", "해설"), rendered(editorial)),
    ]),
  );
  void setFormulas(place);
  if (!problem.has_outline) return;
  // What is shown already stays if this fails, and a judging would say why.
  call("outline", { problem: problem.problem }, { signal }).then(
    (outline) => particulars.replaceChildren(rendered(outline.particulars)),
    () => {},
  );
}
