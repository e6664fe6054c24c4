#include "language/file_names.hpp"

#include <algorithm>
#include <span>

#include "sandbox/files.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using text::contains_any;

constexpr std::size_t kMostNames = 64;
constexpr std::size_t kLongestName = 200;

// The "r" or "wb+" of fopen().
bool is_mode(std::string_view value) {
  return value.size() <= 3 && value.find_first_of("rwa") == 0 &&
         value.find_first_not_of("bt+", 1) == std::string_view::npos;
}

bool has_data_extension(std::string_view value) {
  const std::string extension = text::lower_case(sandbox::Path(value).extension().string());
  return extension == ".txt" || extension == ".in" || extension == ".inp" || extension == ".dat";
}

void add(sandbox::Words& names, std::string name) {
  // `folder + "/input.txt"`, where the folder is the working one or the program's own.
  if (name.rfind('/') == 0) name.erase(0, 1);
  const sandbox::Path file = sandbox::Path(name).filename();
  const bool is_usable = !file.empty() && file != "." && file != ".." && name[0] != '/' &&
                         name.size() <= kLongestName && text::escaped(name) == name;
  if (is_usable && names.size() < kMostNames && std::ranges::count(names, name) == 0) {
    names.push_back(std::move(name));
  }
}

// `freopen("a.in", "r", stdin)` names an input, and `freopen("a.out", "w", stdout)` an output.
// `literals` is not empty.
void add_statement(std::string_view statement, std::span<const Literal> literals,
                   FileNames& names) {
  const std::string code = text::lower_case(statement);
  if (contains_any(code, {"#include", "sys.path"})) return;
  const bool has_writing_mode = std::ranges::any_of(
      literals.subspan(1),
      [](const Literal& literal) { return is_mode(literal.value) && literal.value[0] != 'r'; });
  if (has_writing_mode || contains_any(code, {"ofstream", "writer", "writefile", "outputstream",
                                              "printstream", "create(", "out.open"})) {
    // Any other file that is written may be a log, and must not join the answers.
    if (contains_any(code, {"stdout", "setout"})) add(names.outputs, literals[0].value);
    return;
  }
  const bool opens = contains_any(code, {"open", "fstream", "file", "path"});
  sandbox::Words parts;
  for (const Literal& literal : literals) {
    if (opens ? !is_mode(literal.value) : has_data_extension(literal.value)) {
      parts.push_back(literal.value);
    }
  }
  std::erase(parts, "fs");  // require("fs").readFileSync("input.txt")
  // os.path.join("data", "input.txt") goes first, or "data" would become a file.
  const auto last = std::ranges::find_if(parts, has_data_extension);
  if (last != parts.end()) {
    add(names.inputs, text::joined(std::span(parts.begin(), last + 1), "/"));
    for (const std::string& part : parts) {
      if (has_data_extension(part)) add(names.inputs, part);
    }
  } else if (!parts.empty()) {
    add(names.inputs, parts.front());
  }
}

// Where the statement that holds `literal` ends; or its part, if it opens another file after this.
std::size_t end_of_statement(std::string_view code, const Literal& literal) {
  const std::size_t end = std::min(code.find_first_of(";\n", literal.offset), code.size());
  const std::string_view rest = code.substr(literal.offset, end - literal.offset);
  const std::size_t next_open = rest.find("open(");
  return next_open == std::string_view::npos ? end : literal.offset + next_open;
}

// "paint" or "data/a-small", to which ".in" could be added.
bool is_stem(std::string_view word) {
  constexpr std::size_t kLongestStem = 40;
  return word.size() <= kLongestStem && !word.starts_with('.') &&
         std::ranges::all_of(word, [](char byte) {
           return text::is_word_character(byte) || byte == '-' || byte == '/';
         });
}

// Strings, and the bare words that a macro may make strings of: `#define TASK paint`,
// `file(paint)`.
sandbox::Words stems_in(const Outline& outline) {
  const std::string code = text::lower_case(outline.code);
  sandbox::Words likely;
  sandbox::Words others;
  const auto note = [&](std::string_view word, std::size_t offset) {
    constexpr std::size_t kLongestLead = 40;
    if (!is_stem(word)) return;
    const std::size_t start = offset - std::min(offset, kLongestLead);
    const std::string_view lead = std::string_view(code).substr(start, offset - start);
    const bool is_likely = contains_any(lead.substr(lead.rfind('\n') + 1),
                                        {"io", "file", "name", "task", "prob", "open", "usaco"});
    (is_likely ? likely : others).emplace_back(word);
  };
  for (const Literal& literal : outline.literals) note(literal.value, literal.offset);
  const std::vector<std::string_view> tokens = tokens_of(outline.code);
  for (std::size_t i = 2; text::contains(code, "define") && i + 1 < tokens.size(); ++i) {
    const bool is_value =
        tokens[i - 2] == "define" || (tokens[i - 1] == "(" && tokens[i + 1] == ")");
    if (is_value) note(tokens[i], tokens[i].data() - outline.code.data());
  }
  likely.insert(likely.end(), others.begin(), others.end());
  return likely;
}

}  // namespace

sandbox::Words input_endings_in(const Outline& outline) {
  sandbox::Words endings;
  for (const Literal& literal : outline.literals) {
    const std::string_view value = literal.value;
    // What follows the last place for a value: "%s", "{name}" or "$name".
    std::size_t start = value.rfind('}') + 1;
    if (const std::size_t mark = value.rfind("%s"); mark != std::string::npos) start = mark + 2;
    if (start == 0 && value.starts_with('$')) start = std::min(value.find('.'), value.size());
    const std::string_view ending = value.substr(start);
    const bool is_partial = start > 0 || ending.starts_with('.') || ending.starts_with('_');
    const std::string name = text::format("name{}", ending);
    if (is_partial && has_data_extension(name) && !text::contains(name, "/") &&
        !text::contains(text::lower_case(name), "out")) {
      endings.emplace_back(ending);
    }
  }
  return endings;
}

void add_computed_names(const Outline& outline, const std::string& own_name,
                        const sandbox::Words& endings, FileNames& names) {
  if (endings.empty()) return;
  sandbox::Words stems = stems_in(outline);
  stems.insert(stems.begin(), own_name);
  for (const std::string& stem : stems) {
    for (const std::string& ending : endings) add(names.inputs, stem + ending);
  }
}

FileNames file_names_in(const Outline& outline) {
  FileNames names;
  const std::string_view code = outline.code;
  std::size_t end = 0;
  for (auto first = outline.literals.begin(); first != outline.literals.end();) {
    const std::size_t start = std::max(end, code.find_last_of(";\n", first->offset) + 1);
    end = end_of_statement(code, *first);
    const auto next = std::find_if(first, outline.literals.end(),
                                   [&](const Literal& literal) { return literal.offset > end; });
    add_statement(code.substr(start, end - start), {first, next}, names);
    first = next;
  }
  // `platform === "linux" ? "/dev/stdin" : "input.txt"` needs no file, and deserves no warning.
  if (std::ranges::count(outline.literals, "/dev/stdin", &Literal::value) > 0) names.inputs.clear();
  names.are_beside_program = contains_any(code, {"__file__", "__dirname", "getResource"});
  return names;
}

}  // namespace upsolve::language
