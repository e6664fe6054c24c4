// Keeps a problem's draft on the server. Until the server has it, the browser's storage does.
import type { Calls, Draft, OpenedDraft, SavedDraft } from "./calls";
import { button } from "./dom";
import { say } from "./language";
import { notify, reportFailure } from "./notices";
import { call, Unreachable } from "./server";
import { Unsent } from "./unsent";

type Change = Omit<Calls["save"][0], "age_seconds"> & { time?: number };

const DELAY_MILLISECONDS = 200;
const tab = crypto.randomUUID();

function prefixOf(id: string): string {
  return `unsaved\n${id}\n`;
}

// By its age the server tells a dead tab's code from newer code.
function save({ time = 0, ...change }: Change, keepalive = false): Promise<SavedDraft> {
  return call("save", { ...change, age_seconds: (Date.now() - time) / 1000 }, { keepalive });
}

export class DraftKeeper {
  /** The draft has changed, and not in this tab. */
  onReplace?: () => void;
  /** The reader wants the code that another tab wrote. */
  onTake?: (code: string) => void;
  readonly draft: Draft;
  readonly languages: OpenedDraft["languages"];
  private base: string;
  private unsaved?: Partial<Draft>;
  private time = 0;
  private saving = Promise.resolve();
  private timer = 0;
  private lastFailure = "";

  static async open(id: string, signal: AbortSignal): Promise<DraftKeeper> {
    const recovered: SavedDraft[] = [];
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(prefixOf(id)))) {
      const unsent = new Unsent<Change>(key);
      const change = unsent.get();
      if (change) recovered.push(await save(change));
      unsent.drop();
    }
    const keeper = new DraftKeeper(id, await call("draft", { id }, { signal }), signal);
    for (const saved of recovered) keeper.tellOfClash(saved);
    return keeper;
  }

  private constructor(
    readonly id: string,
    { draft, revision, is_new, languages }: OpenedDraft,
    private readonly leaving: AbortSignal,
  ) {
    [this.draft, this.base, this.languages] = [draft, revision, languages];
    const usual = localStorage.getItem("programming language");
    if (is_new && !draft.code && usual && languages.some(({ id }) => id === usual)) draft.language = usual;
    addEventListener("focus", () => this.enqueue(() => this.refresh()), { signal: leaving });
    // The stored copy stays, since the answer will not be heard.
    const saveOnClosing = () => this.unsaved && save(this.request(), true).catch(() => {});
    addEventListener("pagehide", () => void saveOnClosing(), { signal: leaving });
  }

  change(changes: Partial<Draft>): void {
    Object.assign(this.draft, changes);
    [this.unsaved, this.time] = [{ ...this.unsaved, ...changes }, Date.now()];
    this.stash();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), DELAY_MILLISECONDS);
  }

  save(): void {
    this.enqueue(() => this.send());
  }

  /** Keeps a copy of the code, before `next` takes its place. */
  async shelve(next: string): Promise<void> {
    const { code } = this.draft;
    if (code.trim() && code !== next) await call("shelve", { id: this.id, code });
  }

  private enqueue(work: () => Promise<void>): void {
    this.saving = this.saving.then(work).catch((error: Error) => {
      if (!(error instanceof Unreachable) && error.message !== this.lastFailure) reportFailure(error);
      this.lastFailure = error.message;
    });
  }

  private request(): Change {
    const { code, language } = this.draft;
    return { id: this.id, draft: { ...this.unsaved, code, language }, base: this.base, time: this.time };
  }

  private stash(): void {
    const unsent = new Unsent<Change>(prefixOf(this.id) + tab);
    if (this.unsaved) unsent.set(this.request());
    else unsent.drop();
  }

  private async send(): Promise<void> {
    const [sent, request] = [this.unsaved, this.request()];
    if (!sent) return;
    const saved = await save(request);
    if (this.unsaved === sent) this.unsaved = undefined;
    if (saved.draft.code === request.draft.code) this.base = saved.revision;
    else this.adopt(saved);
    this.stash();
    this.tellOfClash(saved);
  }

  private async refresh(): Promise<void> {
    const opened = await call("draft", { id: this.id });
    if (!opened.is_new && opened.revision !== this.base) this.adopt(opened);
  }

  private adopt({ draft: { code, language }, revision }: OpenedDraft | SavedDraft): void {
    if (this.unsaved) return;
    Object.assign(this.draft, { code, language });
    this.base = revision;
    this.onReplace?.();
  }

  private tellOfClash({ displaced }: SavedDraft): void {
    if (!displaced) return;
    const notice = notify(
      say("Another tab had changed this code too. The older version is under Attempts.", "다른 탭에서도 이 코드를 고쳤습니다. 더 오래된 코드는 시도 기록에 있습니다."),
      button(say("Use that version", "그 코드로 바꾸기"), () => this.onTake?.(displaced)),
    );
    this.leaving.addEventListener("abort", () => notice.remove());
  }
}
