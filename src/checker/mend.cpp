#include "checker/mend.hpp"

#include <algorithm>
#include <array>

#include "embedded/Cocolib.java.hpp"
#include "embedded/cocolib.hpp.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::checker {
namespace {

using language::Syntax;

// `print >> sys.stderr, reason` is valid Python 3, and fails only when it runs: on a wrong answer.
// `print(sys.stderr, reason)` prints the reason where nobody looks.
std::string mended_python(std::string_view line) {
  const std::string_view indent = line.substr(0, line.find_first_not_of(" \t"));
  const std::string_view code = text::trimmed(line);
  const std::string packed = text::replaced(code, " ", "");
  std::string_view words = text::trimmed(text::after(code, ","));
  if (packed.starts_with("print(sys.stderr,") && words.ends_with(')')) {
    words.remove_suffix(1);
  } else if (!packed.starts_with("print>>sys.stderr,")) {
    return std::string(line);
  }
  const bool is_whole = std::ranges::count(words, '(') == std::ranges::count(words, ')') &&
                        !words.empty() && !words.ends_with('\\');
  if (!is_whole) return std::string(line);
  if (text::contains(words, "  #")) words = text::before(words, "  #");
  if (words.ends_with(',')) words.remove_suffix(1);
  return text::format("{}print({}, file=sys.stderr)", indent, words);
}

// `#include "cocolib/judge.h"` includes the stand-in instead.
std::string mended_cpp(std::string_view line) {
  const bool includes_it = line.starts_with("#include") && text::contains(line, "cocolib/");
  return includes_it ? "#include \"cocolib.hpp\"" : std::string(line);
}

// One file can hold the stand-in's classes only as members of another.
std::string mended_java(std::string_view line) {
  return line.starts_with("import ") ? text::replaced(line, " cocolib.", " upsolve.Cocolib.")
                                     : std::string(line);
}

// g++ does not let one template print with another that is only declared further down.
void declare_printers_first(std::string& source) {
  const std::vector<std::string_view> lines = text::lines_of(source);
  std::string declarations;
  std::size_t first = 0;
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    const std::string_view head = lines[i + 1];
    const bool is_printer = lines[i].starts_with("template") && head.ends_with(") {") &&
                            text::contains(head, "ostream& operator<<(") &&
                            text::contains_any(head, {"pair<", "vector<", "set<", "map<"});
    if (!is_printer) continue;
    if (declarations.empty()) first = lines[i].data() - source.data();
    declarations += text::format("{} {}; ", lines[i], head.substr(0, head.size() - 2));
  }
  source.insert(first, declarations);
}

void mend_lines(std::string (*mended)(std::string_view), std::string& source) {
  std::string whole;
  for (const std::string_view line : text::lines_of(source)) whole += mended(line) + '\n';
  source = std::move(whole);
}

}  // namespace

bool is_python2(std::string_view source) {
  const std::string_view first = text::before(source, "\n");
  if (first.starts_with("#!") && text::contains_any(first, {"python2", "python3"})) {
    return text::contains(first, "python2");
  }
  // The semicolon gives the first token one before it.
  const std::string code = ';' + language::outline_of(source, Syntax::python).code;
  const std::vector<std::string_view> tokens = language::tokens_of(code);
  constexpr std::array<std::string_view, 4> kOldCalls{"raw_input", "xrange", "file", "unicode"};
  bool has_old_call = false;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    const std::string_view next = tokens[i + 1];
    const bool is_on_line = !text::contains({tokens[i].data(), next.data()}, "\n");
    const bool is_value = text::is_word_character(next[0]) || text::contains("\"'>-", next);
    if (tokens[i] == "print" && tokens[i - 1] != "." && is_on_line && is_value) return true;
    has_old_call |= next == "(" && tokens[i - 1] != "." && tokens[i - 1] != "def" &&
                    std::ranges::count(kOldCalls, tokens[i]) > 0;
  }
  // A source for both versions tries the old names, and catches their absence.
  return has_old_call && !text::contains(code, "NameError");
}

void mend_googles(const language::LanguageEntry& language, const std::string& main, Files& files) {
  std::string& source = files.at(main);
  if (language.syntax == Syntax::python && language.id != "python2") {
    mend_lines(mended_python, source);
  } else if (language.syntax == Syntax::c && text::contains(source, "cocolib/")) {
    mend_lines(mended_cpp, source);
    files["cocolib.hpp"] = embedded::kCocolibHpp;
  } else if (language.syntax == Syntax::c) {
    declare_printers_first(source);
  } else if (language.syntax == Syntax::java && text::contains(source, " cocolib.")) {
    mend_lines(mended_java, source);
    files["upsolve/Cocolib.java"] = embedded::kCocolibJava;
  }
}

}  // namespace upsolve::checker
