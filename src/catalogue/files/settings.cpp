#include "catalogue/files/settings.hpp"

#include <algorithm>
#include <map>

#include "catalogue/word_list.hpp"
#include "language/source_file.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

std::string yaml_string(std::string_view value) {
  return text::format("'{}'", text::replaced(value, "'", "''"));
}

// Titles are often written bare, though YAML takes "Part 1: Rules" for a map and "Session #1" for
// a comment.
std::string with_titles_quoted(std::string_view yaml) {
  std::string mended;
  for (const std::string_view line : text::lines_of(yaml)) {
    const std::string_view key = text::before(line, ": ");
    const std::string_view title = text::trimmed(text::before(text::after(line, ": "), " # "));
    const bool is_title = key == "name" || key == "source" || key == "author";
    const bool is_bare = !title.empty() && !text::contains("\"'{[|>&*#", title.substr(0, 1));
    const std::string_view after_hash = text::after(title, " #");
    const bool is_misread = text::contains(title, ": ") || title.ends_with(':') ||
                            (!after_hash.empty() && text::is_digit(after_hash.front()));
    if (is_title && is_bare && is_misread) {
      mended += text::format("{}: {}\n", key, yaml_string(title));
    } else {
      mended.append(line).push_back('\n');
    }
  }
  return mended;
}

Message needs_map() {
  return say("expected lines of the form `name: value`", "`이름: 값` 꼴의 줄이 와야 합니다");
}

std::string text_in(const Path& file) {
  // No-break spaces come with settings copied from a web page.
  return is_file(file) ? text::replaced(language::read_text(file).text, "\u00A0", " ") : "";
}

// Without its quotes, or a comment after it.
std::string_view ini_value(std::string_view value) {
  value = text::trimmed(value);
  const bool is_quoted = value.starts_with('"') || value.starts_with('\'');
  return is_quoted ? text::before(value.substr(1), value.substr(0, 1))
                   : text::trimmed(text::before(value, ";"));
}

}  // namespace

Settings::Settings(const Path& file, const Constants& constants) : file_(file) {
  if (is_file(file)) parse(with_titles_quoted(text::with_constants(text_in(file), constants)));
}

// Line for line, so that a fault has its line's number.
Settings Settings::of_ini(const Path& file) {
  const std::string whole = text_in(file);
  std::string yaml;
  for (const std::string_view line : text::lines_of(whole)) {
    const std::string_view key = text::trimmed(text::before(line, "="));
    const std::string_view value = ini_value(text::after(line, "="));
    if (!value.empty() && !key.starts_with(';') && !key.starts_with('#')) {
      yaml += text::format("{}: {}", yaml_string(key), yaml_string(value));
    }
    yaml += '\n';
  }
  Settings settings(file.string(), YAML::Node());
  settings.parse(yaml);
  return settings;
}

Settings Settings::of_value(const Path& file, const std::string& key) {
  const std::string value(text::trimmed(text_in(file)));
  Settings settings(file.string(), YAML::Node());
  if (!value.empty()) settings.node_[key] = value;
  return settings;
}

void Settings::parse(std::string yaml) {
  text_ = std::move(yaml);
  try {
    node_ = YAML::Load(text_);
  } catch (const YAML::Exception& error) {
    const Message cause =
        text::contains(text_, "\n\t")
            ? say("YAML is indented with spaces, not tabs",
                  "YAML은 탭 대신 공백으로 들여 써야 합니다")
            : say("not YAML: {}", "YAML이 아닙니다: {}", text::escaped(error.msg));
    throw InputError(InputError::Kind::malformed, place_of(error.mark), cause);
  }
  if (node_.IsMap() || node_.IsNull()) return;
  throw InputError(InputError::Kind::malformed, place_of(node_.Mark()), needs_map());
}

YAML::Node Settings::value(const std::string& key) const {
  // Of a key that is given twice the last counts, as for the format's own tools.
  YAML::Node last;
  for (const auto& entry : node_) {
    if (entry.first.Scalar() == key) last.reset(entry.second);
  }
  return last;
}

Place Settings::place_of(const YAML::Mark& mark) const {
  return {file_, mark.line + 1, mark.column + 1};
}

void Settings::fail(const std::string& key, const Message& cause) const {
  throw InputError(InputError::Kind::malformed, place_of(value(key).Mark()),
                   say("{}: {}", "{}: {}", text::escaped(key), cause));
}

Words Settings::keys() const {
  Words keys;
  for (const auto& entry : node_) keys.push_back(entry.first.Scalar());
  return keys;
}

Settings Settings::map(const std::string& key) const {
  if (has(key) && !has_map(key)) fail(key, needs_map());
  return {file_, value(key)};
}

std::optional<std::string> Settings::text(const std::string& key) const {
  if (!has(key)) return std::nullopt;
  if (!value(key).IsScalar()) fail(key, say("expected one value", "값 하나가 와야 합니다"));
  return value(key).Scalar();
}

std::optional<Words> Settings::words(const std::string& key) const {
  if (!has(key)) return std::nullopt;
  Words words;
  if (!value(key).IsSequence()) {
    const std::string line = text(key).value_or("");
    for (const std::string_view word : text::words_of(line)) words.emplace_back(word);
    return words;
  }
  for (const YAML::Node& item : value(key)) {
    if (!item.IsScalar()) fail(key, say("expected a list of words", "단어의 목록이 와야 합니다"));
    words.push_back(item.Scalar());
  }
  return words;
}

std::optional<std::string> Settings::one_of(const std::string& key, Names choices) const {
  std::optional<std::string> choice = text(key);
  if (!choice || std::ranges::count(choices, *choice) > 0) return choice;
  fail(key, say("expected one of {}, found {}", "{} 중 하나여야 합니다. 적힌 값: {}",
                text::joined(choices, ", "), text::quoted(*choice)));
}

std::optional<double> Settings::number(const std::string& key, double least, double most) const {
  const std::optional<std::string> word = text(key);
  if (!word) return std::nullopt;
  const std::optional<long double> number = text::number_in(*word);
  if (number && static_cast<double>(*number) >= least && static_cast<double>(*number) <= most) {
    return static_cast<double>(*number);
  }
  fail(key, say("expected a number from {:g} to {:g}, found {}",
                "{:g}~{:g}의 수여야 합니다. 적힌 값: {}", least, most, text::quoted(*word)));
}

std::string Settings::name(const std::string& key) const {
  const YAML::Node whole = value(key);
  const YAML::Node first = whole.IsSequence() && whole.size() > 0 ? whole[0] : whole;
  if (!first.IsMap()) return first.IsScalar() ? first.Scalar() : "";
  for (const char* field : {"name", "en"}) {
    if (first[field]) return first[field].Scalar();
  }
  return first.size() > 0 ? first.begin()->second.Scalar() : "";
}

void Settings::warn_of_others(std::string_view known, std::vector<Message>& warnings) const {
  std::map<std::string, YAML::Mark> earlier;
  const auto warn = [&](const YAML::Mark& mark, const Message& cause) {
    warnings.push_back(Finding{place_of(mark), cause}.message());
  };
  for (const auto& entry : node_) {
    const std::string& key = entry.first.Scalar();
    if (!is_one_of(key, known)) {
      warn(entry.first.Mark(), say("the format has no key {} here, so it is left aside",
                                   "이 형식에 없는 항목이어서 무시합니다: {}", text::quoted(key)));
    } else if (earlier.contains(key)) {
      warn(earlier[key], say("{} is given again below, so this one is left aside",
                             "아래에 다시 나오는 항목이어서 무시합니다: {}", text::quoted(key)));
    }
    earlier[key] = entry.first.Mark();
  }
}

Message left_aside(const Path& unused, const Path& used) {
  return say("{} is left aside, since this package reads {}",
             "{}: 무시합니다. 이 패키지가 읽는 것: {}", text::escaped(unused.string()),
             text::escaped(used.filename().string()));
}

}  // namespace upsolve::catalogue
