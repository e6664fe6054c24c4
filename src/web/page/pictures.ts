// Why a case has its answer, in pictures that can be moved to any cell of a large case.
import type { Case, Problem } from "./calls";
import { h, rendered } from "./dom";
import { say } from "./language";
import { failure } from "./notices";
import { call } from "./server";

interface Cell {
  row: number;
  column: number;
}

function cellForm(last: Cell, chosen: Cell | undefined, move: (cell: Cell) => void): HTMLElement {
  const box = (name: keyof Cell) =>
    h("input", { name, type: "number", required: true, min: "1", max: `${last[name]}`, value: `${chosen?.[name] ?? 1}` });
  const [row, column] = [box("row"), box("column")];
  const form = h(
    "form",
    { className: "toolbar cell-form" },
    h("label", {}, say("Row ", "행 "), row),
    h("label", {}, say("Column ", "열 "), column),
    h("button", {}, say("Go there", "그 칸으로 이동")),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    move({ row: row.valueAsNumber, column: column.valueAsNumber });
  };
  return form;
}

function makeMovable(advice: HTMLElement, chosen: Cell | undefined, move: (cell: Cell) => void): void {
  const last = { row: Number(advice.dataset.rows), column: Number(advice.dataset.columns) };
  const overview = advice.parentElement?.querySelector(".overview");
  const form = cellForm(last, chosen, move);
  advice.replaceWith(form);
  if (!(overview instanceof SVGElement)) return;
  form.append(h("span", { className: "origin" }, say("Or click the overview.", "전체 그림을 눌러도 됩니다.")));
  overview.onclick = ({ clientX, clientY }) => {
    const { left, top, width, height } = overview.getBoundingClientRect();
    const along = (share: number, count: number) => Math.max(1, Math.min(count, Math.ceil(share * count)));
    move({ row: along((clientY - top) / height, last.row), column: along((clientX - left) / width, last.column) });
  };
}

/** Pictures that the reader has asked for come into view, and take the keys. */
export function picturesOf({ problem }: Problem, { input, got, case: number }: Case, isAskedFor = false): HTMLElement {
  const place = h("div", { className: "pictures" });
  async function draw(cell?: Cell): Promise<void> {
    try {
      const { html } = await call("explain", { problem, input, got, case: number, ...cell });
      place.replaceChildren(rendered(html));
      for (const advice of place.querySelectorAll<HTMLElement>(".elsewhere")) {
        makeMovable(advice, cell, (next) => void draw(next));
      }
      if (!isAskedFor && !cell) return;
      // After `rendered` has given the pictures their sizes.
      await Promise.resolve();
      (place.querySelector(".player") ?? place).scrollIntoView();
      place.querySelector<HTMLElement>(".forward")?.focus({ preventScroll: true });
    } catch (error) {
      place.prepend(failure(error));
    }
  }
  void draw();
  return place;
}
