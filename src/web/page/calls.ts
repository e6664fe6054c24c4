// What each call takes and gives. ../calls/ is the other end.

export interface Suggestion {
  problem: string;
  name: string;
  title: string;
  origin: string;
  level: string;
  source: "history" | "imports" | "built-in" | "collection";
  standing: "untried" | "tried" | "solved";
  lacks_reference: boolean;
}

export interface Found {
  problems: Suggestion[];
  has_more: boolean;
  collections: string[];
  tags: string[];
  levels: string[];
  warnings: string[];
}

export interface Wish {
  words: string;
  collection?: string;
  tag?: string;
  level?: string;
  unsolved?: true;
}

export interface Arrival {
  problem: string;
  title: string;
}

export interface Sample {
  input: string;
  output: string;
}

export interface Pasted {
  title: string;
  statement: string;
  samples: Sample[];
  /** 0 leaves a limit to the statement. */
  seconds: number;
  memory_mb: number;
  flags: string;
}

export interface Program {
  code: string;
  language: string;
}

export interface Setup {
  reference: Program;
  checker: Program;
  starter_checker: string;
  has_own_reference: boolean;
  format?: { text: string; is_saved: boolean };
}

export interface Reading {
  id: string;
  name: string;
  title: string;
  origin: string;
  link: string;
  pdf: string;
  statement: string;
  particulars: string;
  samples: Sample[];
  hints: string[];
  editorial: string;
  labels: string;
  /** Of a function-style problem. */
  parameters: string[];
  can_explain: boolean;
  takes_programs: boolean;
  lacks_reference: boolean;
  has_outline: boolean;
  is_pasted: boolean;
  warnings: string[];
}

/** With the word by which the server opens it. */
export type Problem = Reading & { problem: string };

export interface Draft {
  language: string;
  code: string;
  input: string;
  file: string;
}

/** What is left out stays as another tab may have set it. */
export type DraftChange = Program & Partial<Draft>;

export interface OpenedDraft {
  draft: Draft;
  revision: string;
  is_new: boolean;
  languages: { id: string; name: string }[];
}

export interface SavedDraft {
  draft: Draft;
  revision: string;
  displaced: string;
}

export type Source = { language: string } & ({ code: string } | { file: string });

export interface Mark {
  line: number;
  severity: "error" | "warning";
  words: string;
}

export interface Case {
  input: string;
  case: number;
  got: string;
}

export type Advice = { setup: true } | { language: string } | { seconds: number } | { remove: string };

export interface Judged {
  verdict: string;
  is_partial: boolean;
  is_in_doubt: boolean;
  outcome: string;
  particulars: string;
  marks: Mark[];
  kept_as: string;
  replay: string;
  advice: Advice[];
  is_cut_short?: boolean;
  /** The whole mended source. */
  fix?: string;
  example?: Case & { expected: string; has_answered: boolean };
}

export interface Printed {
  start: string;
  bytes: number;
}

export interface Step {
  line: number;
  name: string;
  value: string;
}

export interface Ran {
  report: string;
  marks: Mark[];
  is_stopped: boolean;
  output: Printed;
  errors: Printed;
  comparison?: { is_right: boolean; words: string } | null;
  steps?: Step[];
}

/** A large one comes without its texts. */
export type OwnTest = Partial<Sample> & { name: string; number: number; bytes: number };

export interface Attempt {
  number: number;
  problem: string;
  argument: string;
  title: string;
  verdict: string;
  time: string;
  language: string;
  solved: boolean;
  mistake?: string;
  cause?: string;
}

export type Recalled = Attempt & { text: string; report?: Judged };

export interface Past {
  attempts: Attempt[];
  mistakes: { mistake: string; problems: number; attempts: number; cause: string }[];
  total: { attempts: number; problems: number; solved: number; unsolved: number };
}

export interface Happening {
  step?: string;
  test?: { name: string; verdict: string; cpu_seconds: number; doubted?: boolean };
  verdict?: string;
  so_far?: Judged;
  saved?: Program;
  is_gone?: true;
}

export interface Calls {
  find: [Wish & { anew?: true }, Found];
  news: [{ after?: number }, { count: number; arrivals: Arrival[] }];
  "add-collection": [{ source: string }, { name: string; problems: number }];
  paste: [Pasted & { problem?: string }, Arrival];
  pasted: [{ problem: string }, Pasted];
  delete: [{ problem: string }, { kept_in: string }];
  read: [{ problem: string }, Reading];
  outline: [{ problem: string }, { particulars: string }];
  explain: [Case & { problem: string; row?: number; column?: number }, { html: string }];
  setup: [{ problem: string }, Setup];
  "set-program": [Program & { problem: string; part: "reference" | "checker" }, { warnings: string[] }];
  format: [{ problem: string; text: string; saves?: true }, { examples: string[] }];
  draft: [{ id: string }, OpenedDraft];
  save: [{ id: string; draft: DraftChange; base: string; age_seconds: number }, SavedDraft];
  shelve: [{ id: string; code: string }, object];
  shelf: [{ id: string }, { versions: { code: string; age_seconds: number }[] }];
  browse: [{ path: string }, { file: string } | { folder: string; folders: string[]; sources: string[] }];
  watch: [{ file: string }, never];
  judge: [Source & { problem: string; seconds?: number }, Judged];
  run: [Source & { problem: string; input: string; answer?: string; is_called?: true; trace?: true }, Ran];
  stop: [object, object];
  tests: [{ problem: string }, { tests: OwnTest[] }];
  "add-test": [Sample & { problem: string; replaces?: number }, { name: string; output: string; warnings: string[] }];
  "remove-test": [{ problem: string; name: string }, object];
  history: [{ problem?: string }, Past];
  attempt: [{ number: number }, Recalled];
}
