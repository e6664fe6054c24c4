#include "checker/guess.hpp"

#include <algorithm>
#include <set>

#include "language/languages.hpp"
#include "language/source_file.hpp"
#include "language/syntax.hpp"
#include "sandbox/folders.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::checker {
namespace {

using CodeTokens = std::vector<std::string_view>;

bool has_token(const CodeTokens& tokens, std::initializer_list<std::string_view> wanted) {
  return std::ranges::find_first_of(tokens, wanted) != tokens.end();
}

// Nothing for a file that is no source.
std::optional<language::Syntax> syntax_of(const Path& file, const language::Languages& languages) {
  // A shell's comments and strings are much like Python's.
  if (file.filename() == "run") return language::Syntax::python;
  if (file.extension() == ".h" || file.extension() == ".hpp") return language::Syntax::c;
  try {
    return languages.of_file(file).syntax;
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

// Whether the number at `index` is a status, as in `exit(42)` or `WA = 43`. Limits such as
// `n <= 42` and sizes such as `a[43]` are not.
bool is_status(const CodeTokens& line, std::size_t index) {
  if (index == 0) return false;
  const auto is_one_of = [&](std::size_t at, std::string_view signs) {
    return at < line.size() && line[at].size() == 1 && text::contains(signs, line[at]);
  };
  const bool follows_equals = line[index - 1] == "=";
  const bool is_compared = is_one_of(index - 1, "<>") || is_one_of(index + 1, "<>") ||
                           (follows_equals && is_one_of(index - 2, "<>=!"));
  if (is_compared) return false;
  if (has_token(line, {"exit", "_exit", "Exit", "quit", "SystemExit", "exitProcess", "return"})) {
    return true;
  }
  const std::string before = text::lower_case(std::string(line[0].data(), line[index].data()));
  return (follows_equals || has_token(line, {"define", "=", "enum"})) &&
         text::contains_any(before, {"ac", "ok", "wa", "wrong", "correct", "exit", "code", "status",
                                     "verdict", "reject", "res", "ret"});
}

class SignReader {
 public:
  Signs read(const Path& source) {
    visit(source, true);
    return signs_;
  }

 private:
  // NOLINTNEXTLINE(misc-no-recursion): as deep as the folders and the includes.
  void visit(const Path& path, bool is_own) {
    std::error_code ignored;
    if (!seen_.insert(canonical(path, ignored)).second) return;
    if (sandbox::is_folder(path)) {
      for (const Path& entry : sandbox::entries_of(path)) visit(entry, is_own);
      return;
    }
    const std::optional<language::Syntax> syntax = syntax_of(path, languages_);
    if (!syntax || !sandbox::is_file(path)) return;
    const std::string source = sandbox::read_file(path, language::kLargestSource).value_or("");
    const language::Outline outline = language::outline_of(source, *syntax);
    read_statuses(outline.code);
    const bool is_header = path.extension() == ".h" || path.extension() == ".hpp";
    if (is_own && !is_header) read_calls(outline);
    for (const language::Literal& literal : outline.literals) {
      const bool names_header = literal.value.ends_with(".h") || literal.value.ends_with(".hpp");
      if (names_header) visit(path.parent_path() / literal.value, false);
    }
  }

  void read_statuses(std::string_view code) {
    for (const std::string_view line : text::lines_of(code)) {
      if (!text::contains_any(line, {"42", "43"})) continue;
      const CodeTokens tokens = language::tokens_of(line);
      for (std::size_t i = 0; i < tokens.size(); ++i) {
        if ((tokens[i] != "42" && tokens[i] != "43") || !is_status(tokens, i)) continue;
        // `exit(42 + is_wrong)` has both.
        const std::string_view next = i + 1 < tokens.size() ? tokens[i + 1] : "";
        signs_.exits_with_42 |= tokens[i] == "42" || next == "-";
        signs_.exits_with_43 |= tokens[i] == "43" || next == "+";
      }
    }
  }

  // `registerTestlibCmd(argc, argv)` is testlib's, and "status: " with `argv[4]` is Google's.
  void read_calls(const language::Outline& outline) {
    const CodeTokens tokens = language::tokens_of(outline.code);
    const std::string packed = text::joined(tokens, "");
    const auto has_literal = [&](std::string_view part) {
      return std::ranges::any_of(outline.literals, [&](const language::Literal& literal) {
        return text::contains(literal.value, part);
      });
    };
    signs_.uses_testlib |= has_token(tokens, {"registerTestlibCmd", "registerInteraction"});
    // The file for Google's status comes after the three that testlib has.
    signs_.is_googles |=
        has_token(tokens, {"cocolib"}) || has_literal("cocolib/") ||
        (has_literal("status: ") && text::contains_any(packed, {"argv[4]", "Args[4]", "args[3]"}));
    signs_.reads_arguments |= text::contains_any(
        packed,
        {"argv[", "args[", "Args[", ".argv", "=argv", "env::args", "(argc,argv", "parse_args("});
  }

  language::Languages languages_;
  Signs signs_;
  std::set<Path> seen_;
};

}  // namespace

Protocol Signs::likeliest() const {
  // DOMjudge's testlib.h has been changed to keep to the Kattis format.
  if (exits_as_kattis()) return Protocol::kattis_legacy;
  return is_googles && !uses_testlib ? Protocol::google : Protocol::testlib;
}

Signs signs_in(const Path& source) { return SignReader().read(source); }

}  // namespace upsolve::checker
