#include "language/file_names.hpp"

#include <algorithm>
#include <span>

#include "sandbox/files.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using text::contains_any;

constexpr std::size_t kMostNames = 32;
constexpr std::size_t kLongestName = 200;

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

// `literals` is not empty.
void add_statement(std::string_view statement, std::span<const Literal> literals,
                   FileNames& names) {
  const std::string code = text::lower_case(statement);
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

}  // namespace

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
  return names;
}

}  // namespace upsolve::language
