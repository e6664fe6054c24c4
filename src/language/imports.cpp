#include "language/imports.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "embedded/python_modules.txt.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using sandbox::Path;
using text::after;
using text::before;
using text::contains;
using text::trimmed;

// The same stretch of a source, without its comments and strings and with them.
struct CodeLine {
  std::string_view code;
  std::string_view text;
};

// Those that have any code.
std::vector<CodeLine> code_lines(std::string_view code, std::string_view source) {
  std::vector<CodeLine> lines;
  for (std::string_view line : text::lines_of(code)) {
    line = trimmed(line);
    if (!line.empty()) {
      lines.push_back({line, source.substr(line.data() - code.data(), line.size())});
    }
  }
  return lines;
}

// What follows `#name`; empty for any other line.
std::string_view directive(const CodeLine& line, std::string_view name) {
  if (!line.code.starts_with('#') || !trimmed(line.code.substr(1)).starts_with(name)) return {};
  return trimmed(after(line.text, name));
}

// From "x.h" or <x.h>.
std::string header_in(std::string_view words) {
  if (!words.starts_with('"') && !words.starts_with('<')) return "";
  return std::string(before(words.substr(1), words[0] == '<' ? ">" : "\""));
}

std::vector<Import> includes_in(std::string_view source) {
  const std::string code = outline_of(source, Syntax::c).code;
  std::set<std::string> optional;
  std::map<std::string_view, std::string_view> macros;
  std::vector<Import> imports;
  for (const CodeLine& line : code_lines(code, source)) {
    if (contains(line.code, "__has_include")) {
      optional.insert(header_in(trimmed(after(after(line.text, "__has_include"), "("))));
    }
    const std::string_view definition = directive(line, "define");
    if (!definition.empty()) macros[before(definition, " ")] = trimmed(after(definition, " "));
    std::string_view words = directive(line, "include");
    if (macros.contains(words)) words = macros[words];
    const std::string name = header_in(words);
    const bool is_quoted = words.starts_with('"');
    if (name.empty() || (is_quoted && optional.contains(name))) continue;
    imports.push_back({.names = {name}, .is_beside = is_quoted, .is_on_path = true});
  }
  return imports;
}

// A solution named queue.py is no module for the solutions beside it.
bool is_standard_module(std::string_view name) {
  static const std::vector<std::string_view> kNames = text::words_of(embedded::kPythonModulesTxt);
  return std::ranges::count(kNames, name) > 0;
}

// "a.b" takes the package a, and then the package or module a/b.
void add_module(std::string_view module, bool is_conditional, std::vector<Import>& imports) {
  const std::size_t dots = std::min(module.find_first_not_of('.'), module.size());
  if (dots == 0 && is_standard_module(before(module, "."))) return;
  Path path;
  for (std::size_t level = 1; level < dots; ++level) path /= "..";
  for (module.remove_prefix(dots); !module.empty(); module = after(module, ".")) {
    path /= before(module, ".");
    imports.push_back(
        {{path / "__init__.py", path.string() + ".py"}, dots > 0, dots == 0, is_conditional});
  }
}

// `statement` is "import a.b as c, d" or "from a import (b, c)".
void add_python_statement(std::string_view statement, bool is_conditional,
                          std::vector<Import>& imports) {
  std::string package;
  if (statement.starts_with("from ")) {
    package = trimmed(before(after(statement, "from "), " import"));
    add_module(package, is_conditional, imports);
    if (!package.ends_with('.')) package += '.';
  }
  std::string names(after(' ' + std::string(statement), " import"));
  std::erase_if(names, [](char byte) { return contains("()\\*", {&byte, 1}); });
  for (std::string_view rest = names; !rest.empty(); rest = after(rest, ",")) {
    const std::vector<std::string_view> words = text::words_of(before(rest, ","));
    if (words.empty()) continue;
    add_module(text::format("{}{}", package, words[0]), is_conditional, imports);
  }
}

// `try:` and `if LOCAL:` do, but not `if __name__ == "__main__":`.
bool opens_branch(std::string_view line) {
  const std::string_view word = tokens_of(line).front();
  return (word == "if" && !contains(line, "__name__")) || word == "elif" || word == "else" ||
         word == "try" || word == "except";
}

std::vector<Import> python_imports_in(std::string_view source) {
  const std::string code = outline_of(source, Syntax::python).code;
  std::vector<Import> imports;
  // The indentation of the outermost branch that the line is in.
  std::size_t branch = std::string::npos;
  for (const std::string_view line : text::lines_of(code)) {
    if (trimmed(line).empty()) continue;
    const std::size_t indent = line.find_first_not_of(" \t");
    if (indent <= branch) branch = opens_branch(line) ? indent : std::string::npos;
    for (std::string_view rest = line; !rest.empty();) {
      const std::size_t length = std::min(rest.find_first_of(";:"), rest.size());
      std::string_view statement = trimmed(rest.substr(0, length));
      rest.remove_prefix(std::min(length + 1, rest.size()));
      if (!statement.starts_with("import ") && !statement.starts_with("from ")) continue;
      if (contains(statement, "(")) {  // It may go on for lines.
        const std::string_view on = std::string_view(code).substr(statement.data() - code.data());
        statement = on.substr(0, on.find_first_of("()", statement.find('(') + 1));
      }
      add_python_statement(statement, branch != std::string::npos, imports);
    }
  }
  return imports;
}

// The code on a literal's line before it, without spaces: `x=require(` in `x = require("./a")`.
std::string lead_of(const Literal& literal, std::string_view code) {
  constexpr std::size_t kLongestLead = 80;
  const std::size_t start = literal.offset - std::min(literal.offset, kLongestLead);
  const std::string_view lead = code.substr(start, literal.offset - start);
  return text::replaced(lead.substr(lead.rfind('\n') + 1), " ", "");
}

// `mod helper;`, `#[path = "a.rs"]` and `include!("a.rs")`.
std::vector<Import> rust_imports_in(std::string_view source, const Path& file) {
  const Outline outline = outline_of(source, Syntax::rust);
  std::vector<Import> imports;
  for (const Literal& literal : outline.literals) {
    const std::string lead = lead_of(literal, outline.code);
    for (const char* mark : {"#[path=", "include!(", "include_str!(", "include_bytes!("}) {
      if (lead.ends_with(mark)) imports.push_back({{literal.value}});
    }
  }
  const std::vector<std::string_view> tokens = tokens_of(outline.code);
  bool has_condition = false;
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    has_condition = tokens[i] == "cfg" || (has_condition && !contains(";{", tokens[i]));
    if (tokens[i] != "mod" || tokens[i + 2] != ";") continue;
    Import& import = imports.emplace_back(Import{.names = {}, .is_conditional = has_condition});
    // The modules of helper.rs are in helper/, and those of the main file beside it.
    for (const Path& folder : {file.stem(), Path()}) {
      import.names.push_back(folder / text::format("{}.rs", tokens[i + 1]));
      import.names.push_back(folder / tokens[i + 1] / "mod.rs");
    }
  }
  return imports;
}

// `require("./a")`, and `import a from "../a.js"`.
std::vector<Import> javascript_imports_in(std::string_view source) {
  const Outline outline = outline_of(source, Syntax::javascript);
  std::vector<Import> imports;
  for (const Literal& literal : outline.literals) {
    const std::string& name = literal.value;
    if (!name.starts_with("./") && !name.starts_with("../")) continue;
    const std::string lead = lead_of(literal, outline.code);
    for (const char* mark : {"require(", "import(", "import", "from"}) {
      if (!lead.ends_with(mark)) continue;
      Import& import = imports.emplace_back();
      for (const char* ending : {"", ".js", ".json", "/index.js"}) {
        import.names.push_back(name + ending);
      }
    }
  }
  return imports;
}

}  // namespace

std::vector<Import> imports_in(std::string_view source, Syntax syntax, const Path& file) {
  switch (syntax) {
    case Syntax::c:
      return includes_in(source);
    case Syntax::python:
      return python_imports_in(source);
    case Syntax::rust:
      return rust_imports_in(source, file);
    case Syntax::javascript:
      return javascript_imports_in(source);
    default:
      return {};
  }
}

std::vector<Path> python_path_in(std::string_view source) {
  const Outline outline = outline_of(source, Syntax::python);
  std::vector<Path> folders;
  for (const CodeLine& line : code_lines(outline.code, source)) {
    if (!contains(line.code, "sys.path")) continue;
    Path named;
    for (const Literal& literal : outline_of(line.text, Syntax::python).literals) {
      named /= Path(literal.value).relative_path();
    }
    // How far `dirname` and `.parent` go up is not worked out: each level is tried.
    for (const char* up : {".", "..", "../..", "../../.."}) folders.push_back(up / named);
  }
  return folders;
}

std::string first_header_in(std::string_view source) {
  const std::string code = outline_of(source, Syntax::c).code;
  std::string_view guard;
  for (const CodeLine& line : code_lines(code, source)) {
    if (!guard.empty()) {  // An include guard defines its name at once.
      if (directive(line, "define") != std::exchange(guard, "")) return "";
    } else if (directive(line, "pragma") != "once") {
      guard = directive(line, "ifndef");
      if (guard.empty()) return header_in(directive(line, "include"));
    }
  }
  return "";
}

}  // namespace upsolve::language
