#include "language/crash.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using text::after;
using text::before;
using text::contains;
using text::say;
using Lines = std::span<const std::string_view>;

// From the last line that holds `mark`; the program's own chatter comes before it.
Lines from_last(Lines lines, std::string_view mark) {
  for (std::size_t i = lines.size(); i-- > 0;) {
    if (contains(lines[i], mark)) return lines.subspan(i);
  }
  return {};
}

std::optional<int> first_own_line(Lines lines, const SourceFile& source) {
  for (const std::string_view line : lines) {
    if (const std::optional<int> number = source.line_named_in(line)) return number;
  }
  return std::nullopt;
}

// From "Name: detail".
Crash named(std::string_view line, std::optional<int> number) {
  return {std::string(text::trimmed(before(line, ":"))),
          std::string(text::trimmed(after(line, ":"))), number};
}

std::optional<Crash> python_crash(Lines lines, const SourceFile& source) {
  // faulthandler lists the innermost call first, and a traceback last.
  if (const Lines dump = from_last(lines, "Fatal Python error: "); !dump.empty()) {
    return Crash{std::string(after(dump[0], "error: ")), "", first_own_line(dump, source)};
  }
  // The compiler puts no heading before a syntax error.
  Lines trace = from_last(lines, "Traceback (most recent call last):");
  if (trace.empty()) trace = from_last(lines, "  File \"");
  std::optional<int> number;
  for (const std::string_view line : trace.subspan(trace.empty() ? 0 : 1)) {
    if (!line.empty() && line[0] != ' ') {
      return named(line, number ? number : source.line_named_in(trace[0]));
    }
    if (line.starts_with("  File ") && source.line_named_in(line)) {
      number = source.line_named_in(line);
    }
  }
  return std::nullopt;
}

// `Exception in thread "main" java.lang.ArithmeticException: / by zero`
std::optional<Crash> java_crash(Lines lines, const SourceFile& source) {
  if (!from_last(lines, "Exception: java.lang.OutOfMemoryError thrown").empty()) {
    return Crash{"java.lang.OutOfMemoryError"};
  }
  if (!from_last(lines, "Error: Main method ").empty()) return Crash{"no main method"};
  const Lines trace = from_last(lines, "Exception in thread \"");
  if (trace.empty()) return std::nullopt;
  const Lines cause = from_last(trace, "Caused by: ");
  if (!cause.empty()) return named(after(cause[0], "Caused by: "), first_own_line(cause, source));
  return named(after(after(trace[0], "thread \""), "\" "), first_own_line(trace, source));
}

// `terminate called after throwing an instance of 'std::out_of_range'`, or a failed assert().
std::optional<Crash> native_crash(Lines lines, const SourceFile& source) {
  if (const Lines thrown = from_last(lines, "terminate called after throwing"); !thrown.empty()) {
    const std::string_view what = thrown.size() > 1 ? after(thrown[1], "what():") : "";
    return Crash{std::string(before(after(thrown[0], "instance of '"), "'")),
                 std::string(text::trimmed(what))};
  }
  if (!from_last(lines, "relocation truncated to fit").empty()) return Crash{"relocation"};
  const Lines failed = from_last(lines, ": Assertion ");
  if (failed.empty()) return std::nullopt;
  return Crash{"assertion", std::string(after(failed[0], ": Assertion ")),
               source.line_named_in(failed[0])};
}

// `thread 'main' panicked at main.rs:3:5:`
std::optional<Crash> rust_crash(Lines lines, const SourceFile& source) {
  if (!from_last(lines, "memory allocation of ").empty()) return Crash{"out of memory"};
  if (!from_last(lines, "has overflowed its stack").empty()) return Crash{"stack overflow"};
  const Lines panic = from_last(lines, " panicked at ");
  if (panic.empty()) return std::nullopt;
  // Before Rust 1.73 the message was on the same line.
  const std::string_view old_style = before(after(panic[0], "panicked at '"), "', ");
  return Crash{"panic", std::string(old_style.empty() && panic.size() > 1 ? panic[1] : old_style),
               source.line_named_in(panic[0])};
}

// `panic: runtime error: index out of range [3] with length 3`
std::optional<Crash> go_crash(Lines lines, const SourceFile& source) {
  Lines report = from_last(lines, "fatal error: ");
  if (report.empty()) report = from_last(lines, "panic: ");
  if (report.empty()) return std::nullopt;
  if (contains(report[0], "out of memory")) return Crash{"out of memory"};
  return named(report[0], first_own_line(report, source));
}

// `TypeError: a is not a function`, and then lines that start with `at`.
std::optional<Crash> javascript_crash(Lines lines, const SourceFile& source) {
  if (!from_last(lines, "JavaScript heap out of memory").empty() ||
      !from_last(lines, "RangeError: Array buffer allocation failed").empty()) {
    return Crash{"out of memory"};
  }
  Lines trace = from_last(lines, "Error: ");
  if (trace.empty()) trace = from_last(lines, "Error [");  // "Error [ERR_MODULE_NOT_FOUND]: "
  if (from_last(trace, "    at ").empty()) return std::nullopt;
  return named(trace[0], first_own_line(trace, source));
}

// Mono puts a heading on a line of its own, and .NET on the same line.
std::optional<Crash> csharp_crash(Lines lines, const SourceFile& source) {
  if (!from_last(lines, "Stack overflow").empty()) return Crash{"stack overflow"};
  if (!from_last(lines, "Out of memory.").empty()) return Crash{"out of memory"};
  for (const std::string_view heading : {"UNHANDLED EXCEPTION: ", "Unhandled exception. "}) {
    const Lines trace = from_last(lines, heading);
    if (!trace.empty()) return named(after(trace[0], heading), first_own_line(trace, source));
  }
  return std::nullopt;
}

// `NameError: name 'xrange' is not defined`, or a syntax error on `print x`.
bool is_python2(const Crash& crash, const SourceFile& source) {
  if (crash.name == "NameError") {
    return text::contains_any(
        before(crash.detail, " is not"),
        {"'raw_input'", "'xrange'", "'long'", "'reduce'", "'unicode'", "'cmp'", "'unichr'"});
  }
  if (crash.name == "AttributeError") {
    return text::contains_any(
        crash.detail, {"attribute 'maxint'", "attribute 'iteritems'", "attribute 'has_key'"});
  }
  if (crash.name == "ImportError") return text::contains_any(crash.detail, {"'izip", "'imap'"});
  if (crash.name == "ModuleNotFoundError") {
    return text::contains_any(crash.detail, {"'Queue'", "'StringIO'", "'cStringIO'"});
  }
  const std::string line = source.line(crash.line.value_or(0));
  return crash.name == "SyntaxError" &&
         (text::contains_any(crash.detail,
                             {"Missing parentheses in call", "types must be parenthesized",
                              "parameters cannot be parenthesized"}) ||
          contains(line, "<>") || (contains(line, "print ") && !contains(line, "print (")));
}

}  // namespace

bool Crash::is_out_of_memory() const {
  return name == "std::bad_alloc" || name == "out of memory" || name.ends_with("MemoryError") ||
         name == "System.OutOfMemoryException";
}

std::string Crash::description() const {
  return text::escaped(text::shortened(detail.empty() ? name : name + ": " + detail, 200));
}

std::optional<Crash> crash_in(std::string_view errors, const SourceFile& source) {
  const std::vector<std::string_view> lines = text::lines_of(errors);
  switch (source.syntax) {
    case Syntax::c:
      return native_crash(lines, source);
    case Syntax::python:
      return python_crash(lines, source);
    case Syntax::java:
    case Syntax::kotlin:
      return java_crash(lines, source);
    case Syntax::rust:
      return rust_crash(lines, source);
    case Syntax::go:
      return go_crash(lines, source);
    case Syntax::javascript:
      return javascript_crash(lines, source);
    case Syntax::csharp:
      return csharp_crash(lines, source);
    case Syntax::other:
      break;
  }
  return std::nullopt;
}

std::optional<Message> usual_cause(const Crash& crash, const SourceFile& source) {
  if (source.language_id == "python2") {
    if (crash.name == "SyntaxError" && source.text.starts_with("#!")) {
      return say("It was read as Python 2; if it is Python 3, give --language python.",
                 "Python 2로 읽었습니다. Python 3 코드라면 --language python 옵션을 붙이세요.");
    }
  } else if (source.syntax == Syntax::python && is_python2(crash, source)) {
    return say(
        "This looks like Python 2 code, and was run as Python 3: give --language python2, or write "
        "print(...), input() and range().",
        "Python 2 코드로 보이는데 Python 3으로 실행했습니다. --language python2 옵션을 붙이거나, "
        "print(...), input(), range()로 고치세요.");
  }
  if (crash.name == "ModuleNotFoundError" || crash.detail.starts_with("Cannot find ")) {
    Message missing =
        say("The module {} is missing, and a contest's judge offers little beyond the standard "
            "library.",
            "{} 모듈이 없습니다. 대회 채점기에도 표준 라이브러리 외에는 거의 없습니다.",
            text::quoted(before(after(crash.detail, "'"), "'")));
    if (source.syntax != Syntax::python) return missing;
    return say("{} If it is your own, give its folder with -I.",
               "{} 직접 만든 모듈이라면 -I 옵션으로 그 폴더를 지정하세요.", missing);
  }
  if (crash.name == "no main method") {
    return say(
        "Java starts at `public static void main(String[] args)`, spelt just so.",
        "Java는 `public static void main(String[] args)`에서 시작하며, 철자가 정확해야 합니다.");
  }
  if (crash.name == "relocation") {
    return say("Its global arrays take more than 2 GB.", "전역 배열의 크기가 2 GB를 넘습니다.");
  }
  if (crash.name == "RecursionError" && contains(source.code, "setrecursionlimit")) {
    return say(
        "The recursion went deeper than the limit in force: see that it ends, and that "
        "sys.setrecursionlimit allows enough.",
        "재귀가 설정된 한도보다 깊어졌습니다. 재귀가 끝나는지, sys.setrecursionlimit 값이 충분한지 "
        "확인하세요.");
  }
  if (crash.name == "RecursionError") {
    return say(
        "Python stops a recursion at a depth of 1000 unless sys.setrecursionlimit raises that.",
        "Python은 sys.setrecursionlimit으로 늘리지 않으면 재귀 깊이 1000에서 멈춥니다.");
  }
  if (text::contains_any(crash.name, {"FileNotFound", "NoSuchFile"}) ||
      crash.detail.starts_with("ENOENT")) {
    return say("The input comes on standard input. The program cannot see your files.",
               "입력은 표준 입력으로 주어집니다. 프로그램은 사용자의 파일을 볼 수 없습니다.");
  }
  return std::nullopt;
}

bool has_thread_crashed(std::string_view errors) {
  return contains(errors, "Exception in thread ");
}

}  // namespace upsolve::language
