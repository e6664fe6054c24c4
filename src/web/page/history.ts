// All the attempts, by day, and the mistakes that keep coming back.
import type { Attempt, Past } from "./calls";
import { type Child, folded, h, remark, verdictBadge } from "./dom";
import { counted, language, say } from "./language";
import { linkTo } from "./links";
import { call } from "./server";

function dayOf(attempt?: Attempt): string | undefined {
  return attempt && new Date(attempt.time).toLocaleDateString(language, { dateStyle: "full" });
}

function entryOf({ number: attempt, argument, problem, title, verdict, solved, mistake, time }: Attempt): HTMLElement {
  const number = /^boj\/(\d+)$/.exec(problem)?.[1];
  const clock = new Date(time).toLocaleTimeString(language, { timeStyle: "short" });
  return h(
    "a",
    { className: "entry", href: linkTo({ problem: argument, tab: "attempts", attempt: `${attempt}` }) },
    verdictBadge(verdict, !solved),
    h("span", { className: "title" }, number && `${number} `, title || problem),
    h("span", { className: "origin" }, mistake && `${mistake} · `, clock),
  );
}

function totalsOf({ total }: Past): HTMLElement {
  const tile = (count: number, label: string) => h("div", { className: "card" }, h("strong", {}, `${count}`), label);
  return h(
    "div",
    { className: "totals" },
    tile(total.solved, say("solved", "해결")),
    tile(total.unsolved, say("unsolved", "미해결")),
    tile(total.attempts, say("attempts", "시도")),
  );
}

function repeatedIn({ mistakes }: Past): Child[] {
  const repeated = mistakes.filter(({ problems }) => problems > 1).slice(0, 5);
  return [
    repeated.length > 0 && h("h2", {}, say("Mistakes that keep coming back", "반복되는 실수")),
    ...repeated.map(({ mistake, problems, cause }) =>
      folded(`${mistake}: ${counted(problems, "problem", "problems", "문제")}`, h("p", {}, cause)),
    ),
  ];
}

export async function showHistory(place: HTMLElement, signal: AbortSignal): Promise<void> {
  const past = await call("history", {}, { signal });
  const entries = past.attempts.flatMap((attempt, index) => [
    dayOf(attempt) !== dayOf(past.attempts[index - 1]) && h("h2", {}, dayOf(attempt)),
    entryOf(attempt),
  ]);
  place.append(
    h(
      "div",
      { className: "sheet" },
      h("h1", {}, say("History", "기록")),
      entries.length > 0 ? totalsOf(past) : remark(say("Each judging will be listed here.", "채점할 때마다 여기에 기록됩니다.")),
      ...repeatedIn(past),
      h("div", { className: "entries" }, ...entries),
    ),
  );
}
