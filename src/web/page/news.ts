// Problems that come from Competitive Companion, and whether upsolve is still there. It asks again
// and again, since a browser allows a site only six open connections among all its tabs.
import { h } from "./dom";
import { say } from "./language";
import { linkTo } from "./links";
import { notify } from "./notices";
import { call } from "./server";

const PAUSE_MILLISECONDS = 1000;

/** Sends "problems" when there are more to find. */
export const news = new EventTarget();

function tellOfAbsence(): HTMLElement {
  const notice = notify(
    say(
      "upsolve has stopped. Run `upsolve ui` again, and use the page that it opens. Your code is kept.",
      "upsolve가 종료됐습니다. `upsolve ui`를 다시 실행하고 새로 열린 페이지를 쓰세요. 코드는 보관됩니다.",
    ),
  );
  notice.classList.add("bad");
  return notice;
}

export async function followNews(): Promise<never> {
  let after: number | undefined;
  let absence: HTMLElement | undefined;
  let latest: HTMLElement | undefined;
  for (;;) {
    try {
      const { count, arrivals } = await call("news", { after });
      after = count;
      absence?.remove();
      absence = undefined;
      if (arrivals.length > 0) {
        const [{ problem, title }, others] = [arrivals[0], arrivals.length - 1];
        const more = others > 0 && say(` and ${others} more`, ` 외 ${others}개`);
        latest?.remove();
        latest = notify(say("Imported: ", "가져온 문제: "), h("a", { href: linkTo({ problem }) }, title || problem), more);
        news.dispatchEvent(new Event("problems"));
      }
    } catch {
      absence ??= tellOfAbsence();
    }
    await new Promise((wake) => setTimeout(wake, PAUSE_MILLISECONDS));
  }
}
