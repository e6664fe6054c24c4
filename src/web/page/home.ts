// Finding a problem.
import type { Found, Suggestion, Wish } from "./calls";
import { collectionOffer } from "./collections";
import { h, present, remark } from "./dom";
import { say } from "./language";
import { linkTo } from "./links";
import { news } from "./news";
import { failure } from "./notices";
import { call } from "./server";

const HEADINGS = {
  history: say("Recent", "최근 푼 문제"),
  imports: say("Imported and pasted", "가져오거나 붙여 넣은 문제"),
  "built-in": say("Built in", "내장 문제"),
  collection: say("In your collections", "컬렉션"),
};

function entryOf({ problem, name, title, origin, level, standing, lacks_reference }: Suggestion): HTMLElement {
  const number = /^boj\/(\d+)$/.exec(name)?.[1];
  return h(
    "a",
    { className: "entry", href: linkTo({ problem }) },
    number && h("span", { className: "number" }, number),
    h("span", { className: "title" }, title || name),
    standing === "solved" && h("span", { className: "badge right" }, say("✓ solved", "✓ 해결")),
    standing === "tried" && h("span", { className: "badge partial" }, say("tried", "시도함")),
    lacks_reference && h("span", { className: "badge" }, say("no reference", "기준 풀이 없음")),
    h("span", { className: "origin" }, [level, origin].filter(Boolean).join(" · ")),
  );
}

function entriesOf({ problems, has_more, warnings }: Found, words: string): (Node | string)[] {
  const entries = problems.flatMap((one, index) => [
    !words && one.source !== problems[index - 1]?.source && h("h2", {}, HEADINGS[one.source]),
    entryOf(one),
  ]);
  return present([
    ...warnings.map((warning) => h("p", { className: "focus" }, warning)),
    ...entries,
    has_more && remark(say("There are more. Type to narrow them down.", "더 있습니다. 검색어로 좁혀 보세요.")),
    problems.length === 0 &&
      remark(
        say("No problem matches. ", "맞는 문제가 없습니다. "),
        h("a", { href: "#new" }, say("Paste its samples to make one.", "예제를 붙여 넣어 새로 만들 수 있습니다.")),
      ),
  ]);
}

class Filters {
  private readonly choices = { collection: h("select"), tag: h("select"), level: h("select") };
  private readonly unsolved = h("input", { type: "checkbox" });
  readonly element = h("div", { className: "toolbar filters", hidden: true }, ...Object.values(this.choices), h("label", {}, this.unsolved, say(" Unsolved", " 안 푼 문제")));

  get wish(): Omit<Wish, "words"> {
    const { collection, tag, level } = this.choices;
    return { collection: collection.value, tag: tag.value, level: level.value, ...(this.unsolved.checked && { unsolved: true }) };
  }

  offer({ collections, tags, levels }: Found): void {
    this.element.hidden = collections.length === 0;
    this.fill("collection", say("Every collection", "모든 컬렉션"), collections);
    this.fill("tag", say("Every tag", "모든 태그"), tags);
    this.fill("level", say("Every level", "모든 난이도"), levels);
  }

  private fill(name: keyof Filters["choices"], any: string, values: string[]): void {
    const choice = Object.assign(this.choices[name], { name, ariaLabel: any, hidden: values.length === 0 });
    const options = values.map((value) => new Option(value, value, false, value === choice.value));
    choice.replaceChildren(new Option(any, ""), ...options);
  }
}

function moveFocus(event: KeyboardEvent, stops: HTMLElement[]): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const index = stops.findIndex((stop) => stop === event.target);
  if (step === undefined || index < 0 || event.isComposing) return;
  event.preventDefault();
  stops[index + step]?.focus();
}

export async function showHome(place: HTMLElement, signal: AbortSignal): Promise<void> {
  const prompt = say("Number, title or folder: 1753, 최단경로, rabbit", "번호, 제목, 폴더로 찾기: 1753, 최단경로");
  const words = h("input", { id: "words", type: "search", placeholder: prompt, autocomplete: "off" });
  words.ariaLabel = say("Find a problem", "문제 찾기");
  const list = h("div", { className: "entries" });
  const filters = new Filters();
  let latest = Promise.resolve();

  function search(anew?: true, isComposing = false): Promise<void> {
    const mine: Promise<void> = call("find", { words: words.value, ...filters.wish, anew }, { signal }).then(
      (found) => {
        if (anew) filters.offer(found);
        // Half a Hangul syllable matches nothing, and the list would flicker.
        if (mine !== latest || (isComposing && found.problems.length === 0)) return;
        list.replaceChildren(...entriesOf(found, words.value.trim()));
        const isOfferFirst = found.collections.length === 0 && !words.value;
        list[isOfferFirst ? "before" : "after"](collectionOffer(found.collections));
      },
      (error) => list.replaceChildren(failure(error)),
    );
    return (latest = mine);
  }

  words.addEventListener("input", (event) => void search(undefined, (event as InputEvent).isComposing));
  words.addEventListener("compositionend", () => void search());
  filters.element.onchange = () => void search();
  news.addEventListener("problems", () => void search(true), { signal });
  const form = h("form", { role: "search" }, words);
  form.onsubmit = (event) => {
    event.preventDefault();
    void latest.then(() => list.querySelector<HTMLElement>(".entry")?.click());
  };
  place.onkeydown = (event) => moveFocus(event, [words, ...list.querySelectorAll<HTMLElement>(".entry")]);
  place.append(h("div", { className: "sheet" }, form, filters.element, list));
  words.focus();
  await search(true);
}
