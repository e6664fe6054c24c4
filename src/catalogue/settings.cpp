#include "catalogue/settings.hpp"

#include <algorithm>

#include "language/source_file.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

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
      mended += text::format("{}: '{}'\n", key, text::replaced(title, "'", "''"));
    } else {
      mended.append(line).push_back('\n');
    }
  }
  return mended;
}

Message needs_map() {
  return say("expected lines of the form `name: value`", "`이름: 값` 꼴의 줄이 와야 합니다");
}

}  // namespace

Settings::Settings(const Path& file, const Constants& constants) : file_(file) {
  if (!is_file(file)) return;
  // No-break spaces come with settings copied from a web page.
  const std::string saved = text::replaced(language::read_text(file).text, "\u00A0", " ");
  text_ = with_titles_quoted(text::with_constants(saved, constants));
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
  return node_.IsMap() && node_[key] ? node_[key] : YAML::Node();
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
  fail(key, say("expected one of {}, found {}", "와야 할 것: {} 중 하나. 실제: {}",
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
                "와야 할 것: {:g}~{:g}의 수. 실제: {}", least, most, text::quoted(*word)));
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

void Settings::warn_of_others(Names known, std::vector<Message>& warnings) const {
  for (const auto& entry : node_) {
    if (std::ranges::count(known, entry.first.Scalar()) > 0) continue;
    const Message cause =
        say("the format has no key {} here, so it is left aside",
            "이 형식에 없는 항목 {}은(는) 무시합니다", text::quoted(entry.first.Scalar()));
    warnings.push_back(Finding{place_of(entry.first.Mark()), cause}.message());
  }
}

}  // namespace upsolve::catalogue
