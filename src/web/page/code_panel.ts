// The user's code: a draft in the editor, or a file on disk that the editor only shows.
import type { Happening, Mark, Program, Source } from "./calls";
import { button, h } from "./dom";
import type { DraftKeeper } from "./draft";
import { Editor } from "./editor";
import { pickFile } from "./file_dialog";
import { say } from "./language";
import { notifyBriefly, reportFailure, wordsOf } from "./notices";
import { call, Stopped } from "./server";
import { languageOf } from "./syntax";

export class CodePanel {
  readonly editor: Editor;
  readonly languageChoice = h("select", { ariaLabel: say("Language", "언어") });
  readonly fileButton = button("", () => void this.switchSource());
  onFileSaved?: () => void;
  onChange?: () => void;
  private readonly banner = h("div", { className: "banner", role: "status" });
  private watching?: AbortController;
  private hasSeenFile = false;
  private isNewFile = false;
  private shownFile = "";

  constructor(
    place: HTMLElement,
    private readonly keeper: DraftKeeper,
    private readonly leaving: AbortSignal,
  ) {
    place.append(this.banner);
    this.editor = new Editor(place, keeper.draft.code, (code, isPasted) => this.noteEdit(code, isPasted));
    this.fileButton.id = "switch-source";
    this.languageChoice.append(...keeper.languages.map(({ id, name }) => new Option(name, id)));
    this.languageChoice.onchange = () => this.setLanguage(this.languageChoice.value);
    keeper.onReplace = () => this.show();
    keeper.onTake = (code) => void this.restore(code);
    leaving.addEventListener("abort", () => this.editor.destroy());
    addEventListener("focus", () => this.watching?.signal.aborted && this.show(), { signal: leaving });
    this.show();
  }

  isEmpty(): boolean {
    return !this.keeper.draft.file && !this.editor.code.trim();
  }

  askForCode(): void {
    this.editor.goTo(1);
    notifyBriefly(say("Paste your code first, or choose its file.", "먼저 코드를 붙여 넣거나 파일을 고르세요."));
  }

  source(): Source {
    const { file, code } = this.keeper.draft;
    const language = this.languageChoice.value;
    return file ? { file, language } : { code, language };
  }

  get program(): Program {
    return { code: this.editor.code, language: this.languageChoice.value };
  }

  /** Clears the marks. The result sets new ones, unless the code has changed meanwhile. */
  marker(): (marks: Mark[]) => void {
    const before = JSON.stringify(this.program);
    this.editor.mark([]);
    return (marks) => before === JSON.stringify(this.program) && this.editor.mark(marks);
  }

  /** The draft is shelved first, and a file on disk is left as it is. False if nothing was done. */
  async restore(code: string, language = languageOf(code, this.languageChoice.value)): Promise<boolean> {
    try {
      await this.keeper.shelve(code);
    } catch (error) {
      reportFailure(error);
      return false;
    }
    if (this.keeper.draft.file) this.keeper.change({ file: "" });
    this.show();
    this.editor.replace(code);
    this.setLanguage(language);
    return true;
  }

  setLanguage(language: string): void {
    if (!this.keeper.draft.file) this.keeper.change({ language });
    localStorage.setItem("programming language", language);
    this.showLanguage(language);
    this.editor.mark([]);
    this.onChange?.();
  }

  private noteEdit(code: string, isPasted: boolean): void {
    this.onChange?.();
    const { draft } = this.keeper;
    if (draft.file || code === draft.code) return;
    this.keeper.change({ code });
    if (isPasted) this.setLanguage(languageOf(code, draft.language));
  }

  private showLanguage(language: string): void {
    this.languageChoice.value = language;
    this.editor.configure(language, this.keeper.draft.file !== "");
  }

  private async switchSource(): Promise<void> {
    const file = this.keeper.draft.file ? "" : await pickFile();
    if (file === undefined) return;
    [this.hasSeenFile, this.isNewFile] = [false, true];
    this.keeper.change({ file });
    this.show();
  }

  private show(): void {
    const { file, code, language } = this.keeper.draft;
    this.watching?.abort();
    this.watching = undefined;
    this.banner.hidden = !file;
    this.fileButton.title = file;
    this.fileButton.textContent = file
      ? `${file.slice(file.lastIndexOf("/") + 1)} ×`
      : say("Use a file…", "파일로 채점…");
    this.fileButton.ariaLabel = file ? say("Close the file", "파일 닫기") : null;
    if (file !== this.shownFile) this.editor.open(file ? "" : code);
    this.shownFile = file;
    if (file) return void this.watch(file);
    this.editor.replace(code);
    this.showLanguage(language);
    this.onChange?.();
  }

  // The server watches one file, for the tab that was used last.
  private async watch(file: string): Promise<void> {
    const watching = (this.watching = new AbortController());
    const tell = (words: string) => this.banner.replaceChildren(words, h("code", {}, file));
    let isFirst = true;
    const onHappening = ({ saved, is_gone }: Happening) => {
      this.banner.classList.toggle("gone", is_gone === true);
      if (is_gone) tell(say("This is the last version of a file that is gone: ", "파일이 없어졌습니다. 마지막 내용을 보여 줍니다: "));
      if (!saved) return;
      tell(say("Judged at each save: ", "저장할 때마다 채점합니다: "));
      const isDue = !isFirst || this.isNewFile || (this.hasSeenFile && saved.code !== this.editor.code);
      if (!this.hasSeenFile) this.showLanguage(saved.language);
      this.editor.replace(saved.code);
      [isFirst, this.isNewFile, this.hasSeenFile] = [false, false, true];
      if (isDue) this.onFileSaved?.();
    };
    const signal = AbortSignal.any([watching.signal, this.leaving]);
    await call("watch", { file }, { job: "watch", signal, onHappening }).catch((error) => {
      if (signal.aborted) return;
      watching.abort();
      if (!this.hasSeenFile) this.showLanguage(this.keeper.draft.language);
      const pause = say("Paused, while another tab watches a file.", "다른 탭이 파일을 지켜보는 동안 멈춰 있습니다.");
      this.banner.replaceChildren(error instanceof Stopped ? pause : wordsOf(error));
    });
  }
}
