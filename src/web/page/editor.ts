// CodeMirror, for writing code and for comparing two versions of it.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { unifiedMergeView } from "@codemirror/merge";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { Mark } from "./calls";
import { language, say } from "./language";
import { markedLines, setMarks } from "./marks";
import { highlighting } from "./syntax";

// So many characters at once have not been typed.
const SHORTEST_PASTE = 12;

const KOREAN_PHRASES = {
  Find: "찾기",
  Replace: "바꿀 내용",
  next: "다음",
  previous: "이전",
  all: "모두",
  "match case": "대소문자 구분",
  regexp: "정규식",
  "by word": "단어 단위",
  replace: "바꾸기",
  "replace all": "모두 바꾸기",
  "$ unchanged lines": "바뀌지 않은 $줄",
};

function basics(label: string): Extension {
  return [
    EditorView.cspNonce.of(document.documentElement.dataset.nonce ?? ""),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorState.phrases.of(language === "ko" ? KOREAN_PHRASES : {}),
    lineNumbers(),
  ];
}

export class Editor {
  private readonly view: EditorView;
  private readonly settings = new Compartment();
  private readonly extensions: Extension;

  constructor(parent: HTMLElement, doc: string, onChange: (code: string, isPasted: boolean) => void, label = say("Your code", "내 코드")) {
    this.extensions = [
      basics(say(`${label}. Esc and then Tab leaves it.`, `${label}. Esc 다음 Tab을 누르면 빠져나갑니다.`)),
      placeholder(say("Paste or type your code here.", "여기에 코드를 붙여 넣거나 입력하세요.")),
      [history(), indentOnInput(), indentUnit.of("    "), bracketMatching(), closeBrackets()],
      [highlightActiveLineGutter(), highlightSelectionMatches(), markedLines, this.settings.of([])],
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
      EditorView.updateListener.of(({ docChanged, state, changes }) => {
        let isPasted = false;
        changes.iterChangedRanges((_from, _to, start, end) => (isPasted ||= end - start >= SHORTEST_PASTE));
        if (docChanged) onChange(state.doc.toString(), isPasted);
      }),
    ];
    this.view = new EditorView({ parent, doc, extensions: this.extensions });
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  /** Undo brings the earlier code back. */
  replace(code: string): void {
    if (code === this.code) return;
    const changes = { from: 0, to: this.view.state.doc.length, insert: code };
    this.view.dispatch({ changes, effects: setMarks.of([]), annotations: isolateHistory.of("full") });
  }

  /** Another text altogether, so undo does not lead back to this one. */
  open(doc: string): void {
    this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
  }

  configure(languageId: string, isReadOnly: boolean): void {
    const settings = [highlighting(languageId), EditorState.readOnly.of(isReadOnly)];
    this.view.dispatch({ effects: this.settings.reconfigure(settings) });
  }

  mark(marks: Mark[]): void {
    const scroll = marks.slice(0, 1).map(({ line }) => EditorView.scrollIntoView(this.startOf(line), { yMargin: 80 }));
    this.view.dispatch({ effects: [setMarks.of(marks), ...scroll] });
  }

  goTo(line: number): void {
    const anchor = this.startOf(line);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private startOf(line: number): number {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines))).from;
  }
}

/** Without an `original`, just the code. */
export function comparison(doc: string, languageId: string, original?: string): EditorView {
  const changes = { mergeControls: false, collapseUnchanged: { margin: 3 } };
  const extensions = [
    basics(say("The code of this attempt", "이 시도의 코드")),
    [highlighting(languageId), EditorState.readOnly.of(true), EditorView.lineWrapping],
    original === undefined ? [] : unifiedMergeView({ original, ...changes }),
  ];
  return new EditorView({ doc, extensions });
}
