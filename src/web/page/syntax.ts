// The programming languages, as far as the editor cares.
import { StreamLanguage, type StreamParser, syntaxHighlighting } from "@codemirror/language";
import { c, cpp, csharp, java, kotlin } from "@codemirror/legacy-modes/mode/clike";
import { go } from "@codemirror/legacy-modes/mode/go";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { rust } from "@codemirror/legacy-modes/mode/rust";
import type { Extension } from "@codemirror/state";
import { classHighlighter } from "@lezer/highlight";

const PARSERS: Record<string, StreamParser<unknown> | undefined> = {
  ...{ c, cpp, csharp, go, java, javascript, kotlin, python, rust },
  ...{ pypy: python, python2: python, dotnet: csharp },
};

// The first that fits decides. Any of its languages may be right, and the first is the likeliest.
const SIGNS: [RegExp, string[]][] = [
  [/^\s*#\s*include\s*[<"]/m, ["cpp", "c"]],
  [/\bstatic\s+void\s+main\s*\(/, ["java"]],
  [/\bstatic\s+\w+\s+Main\s*\(|^using System/m, ["csharp", "dotnet"]],
  [/\bfun\s+main\s*\(/, ["kotlin"]],
  [/\bfn\s+main\s*\(/, ["rust"]],
  [/\bfunc\s+main\s*\(/, ["go"]],
  [/\bconsole\.log\(|\brequire\(/, ["javascript"]],
  [/\binput\(\)|\bsys\.stdin|^\s*print\(|^\s*def \w+\(/m, ["python", "pypy", "python2"]],
  [/^\s*public:/m, ["cpp"]],
  [/\bclass Solution\s*\{/, ["java", "kotlin", "csharp", "dotnet"]],
  [/\bfunction\s*\w*\(/, ["javascript"]],
];

export function highlighting(languageId: string): Extension {
  const parser = PARSERS[languageId];
  return parser ? [StreamLanguage.define(parser), syntaxHighlighting(classHighlighter)] : [];
}

/** The chosen one, unless the code is plainly in another. A language of the user's own always stays. */
export function languageOf(code: string, chosen: string): string {
  const fitting = SIGNS.find(([sign]) => sign.test(code))?.[1];
  return fitting && PARSERS[chosen] && !fitting.includes(chosen) ? fitting[0] : chosen;
}
