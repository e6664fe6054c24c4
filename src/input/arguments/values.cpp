#include "input/arguments/values.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::arguments {
namespace {

constexpr int kDeepestValue = 50;

// Moves past a string, and adds it in JSON's quotes.
void take_string(std::string_view& rest, std::string& json) {
  const char quote = rest.front();
  json += '"';
  for (rest.remove_prefix(1); !rest.empty() && rest.front() != quote; rest.remove_prefix(1)) {
    const bool is_escape =
        rest.size() > 1 && rest[0] == '\\' && text::contains("\"\\/bfnrtu", rest.substr(1, 1));
    if (is_escape || rest[0] == '"' || rest[0] == '\\') json += '\\';
    if (is_escape) rest.remove_prefix(1);
    json += rest.front();
  }
  if (rest.empty()) return;
  rest.remove_prefix(1);
  json += '"';
}

void take_word(std::string_view& rest, std::string& json) {
  const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n,[]", 1));
  json += word == "True" || word == "False" ? text::lower_case(word) : word;
  rest.remove_prefix(word.size());
}

}  // namespace

std::optional<Json> take_value(std::string_view& rest) {
  std::string json;
  std::string_view ahead = rest.substr(std::min(rest.size(), rest.find_first_not_of(" \t\r\n")));
  for (int depth = 0; !ahead.empty() && (json.empty() || depth > 0) && depth < kDeepestValue;) {
    if (ahead[0] == '"' || ahead[0] == '\'') {
      take_string(ahead, json);
    } else if (text::contains(" \t\r\n,[]", ahead.substr(0, 1))) {
      depth += static_cast<int>(ahead[0] == '[') - static_cast<int>(ahead[0] == ']');
      json += ahead[0];
      ahead.remove_prefix(1);
    } else {
      take_word(ahead, json);
    }
  }
  if (json.starts_with('{')) return std::nullopt;
  Json value = Json::parse(json, nullptr, false);
  if (value.is_discarded()) return std::nullopt;
  rest = ahead;
  return value;
}

Arguments take_arguments(std::string_view& rest) {
  Arguments arguments;
  while (true) {
    std::string_view ahead = rest.substr(std::min(rest.size(), rest.find_first_not_of(" \t\r\n,")));
    const std::string_view name(ahead.begin(),
                                std::ranges::find_if_not(ahead, text::is_word_character));
    const bool is_named =
        !name.empty() && text::trimmed(ahead.substr(name.size(), 4)).starts_with('=');
    if (is_named) ahead = text::after(ahead, "=");
    std::optional<Json> value = take_value(ahead);
    if (!value) return arguments;
    if (is_named) arguments.names.emplace_back(name);
    arguments.values.push_back(std::move(*value));
    rest = ahead;
  }
}

std::optional<Values> values_of(std::string_view input) {
  Values values = take_arguments(input).values;
  return text::trimmed(input).empty() && !values.empty() ? std::optional(std::move(values))
                                                         : std::nullopt;
}

std::string text_of(const Values& values) {
  std::string text;
  for (const Json& value : values) text.append(value.dump()) += '\n';
  return text;
}

}  // namespace upsolve::arguments
