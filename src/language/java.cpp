#include "language/java.hpp"

#include <algorithm>
#include <vector>

#include "language/syntax.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using Tokens = std::vector<std::string_view>;

std::string package_of(const Tokens& tokens) {
  std::string package;
  auto token = std::ranges::find(tokens, "package");
  // Names with dots between them; Kotlin needs no semicolon.
  for (; tokens.end() - token > 1 && (package.empty() || *token == "."); token += 2) {
    package.append(package.empty() ? "" : ".").append(token[1]);
  }
  return package;
}

// `class Main` and `record Point(` do, but not `Main.class`.
bool declares_type(const Tokens& tokens, std::size_t i) {
  const std::string_view word = tokens[i];
  if (i + 2 >= tokens.size() || (i > 0 && tokens[i - 1] == ".")) return false;
  if (word == "record") return tokens[i + 2] == "(" || tokens[i + 2] == "<";
  return word == "class" || word == "interface" || word == "enum" || word == "object";
}

// Calls `visit(index, types)` for each token, with the names of the types that it is inside.
template <class Visit>
void walk(const Tokens& tokens, const Visit& visit) {
  Tokens types;
  std::vector<bool> brace_opens_type;
  std::string_view declared;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    visit(i, types);
    if (declares_type(tokens, i)) declared = tokens[i + 1];
    if (tokens[i] == "fun") declared = {};  // A Kotlin class needs no body.
    if (tokens[i] == "{") {
      brace_opens_type.push_back(!declared.empty());
      if (!declared.empty()) types.push_back(declared);
      declared = {};
    } else if (tokens[i] == "}" && !brace_opens_type.empty()) {
      if (brace_opens_type.back()) types.pop_back();
      brace_opens_type.pop_back();
    }
  }
}

bool is_main(const Tokens& tokens, std::size_t i, std::string_view keyword) {
  return i > 0 && tokens[i] == "main" && tokens[i - 1] == keyword;
}

// Whether the method named at `i` takes strings, as the `main` that Java starts does.
bool takes_strings(const Tokens& tokens, std::size_t i) {
  const auto name = tokens.begin() + static_cast<std::ptrdiff_t>(i);
  const auto end = std::find(name, tokens.end(), ")");
  return std::find(name, end, "String") != end;
}

}  // namespace

JavaNames java_names(std::string_view code) {
  const Tokens tokens = tokens_of(code);
  JavaNames names{package_of(tokens), "", ""};
  std::vector<std::string> mains;
  std::vector<std::string> bare_mains;
  bool is_public = false;
  walk(tokens, [&](std::size_t i, const Tokens& types) {
    if (is_main(tokens, i, "void") && !types.empty()) {
      (takes_strings(tokens, i) ? mains : bare_mains).push_back(text::joined(types, "$"));
    }
    if (!types.empty()) return;
    is_public |= tokens[i] == "public";
    if (is_public && names.file_class.empty() && declares_type(tokens, i)) {
      names.file_class = tokens[i + 1];
    }
  });
  if (mains.empty()) mains = bare_mains;  // Java 25 starts those too.
  // Library classes that people paste in often have a `main` of their own.
  names.main_class = mains.empty() ? names.file_class : mains.front();
  for (const std::string& likelier :
       {std::string("Solution"), std::string("Main"), names.file_class}) {
    if (std::ranges::count(mains, likelier) > 0) names.main_class = likelier;
  }
  if (names.main_class.empty()) names.main_class = "Main";
  if (names.file_class.empty()) names.file_class = text::before(names.main_class, "$");
  return names;
}

JavaNames kotlin_names(std::string_view code) {
  const Tokens tokens = tokens_of(code);
  JavaNames names{package_of(tokens), "main", ""};
  walk(tokens, [&](std::size_t i, const Tokens& types) {
    if (!is_main(tokens, i, "fun") || names.main_class == "MainKt") return;
    names.main_class = types.empty() ? "MainKt" : types.front();
  });
  if (names.main_class.empty()) names.main_class = "MainKt";
  return names;
}

}  // namespace upsolve::language
