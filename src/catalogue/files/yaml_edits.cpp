// yaml-cpp tells where a value starts, but not where it ends, and it drops comments.
#include "catalogue/files/yaml_edits.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

constexpr const char* kYamlBlanks = " \t\r\n";

// From the key to just after the value.
struct YamlEntry {
  std::string key;
  YAML::Node value;
  std::size_t start;
  std::size_t end;
};

class YamlText {
 public:
  explicit YamlText(std::string yaml)
      : text_(std::move(yaml)),
        code_(text_),
        line_end_(text::contains(text_, "\r\n") ? "\r\n" : "\n"),
        root_(YAML::Load(text_)) {
    mask();
  }

  std::string with_entry(const std::string& section, const std::string& entry) {
    const std::optional<YamlEntry> map = last_of(root_, code_.size(), section);
    if (!map) {
      append(root_, code_.size(), section + ':');
      return YamlText(text_).with_first_entry(section, entry);
    }
    if (!map->value.IsMap()) return with_first_entry(section, entry);
    append(map->value, map->end, entry);
    return text_;
  }

  // Nothing if it has none.
  std::optional<std::string> without_entry(const std::string& section, const std::string& key) {
    const std::optional<YamlEntry> map = last_of(root_, code_.size(), section);
    const std::optional<YamlEntry> entry = map ? last_of(map->value, map->end, key) : std::nullopt;
    if (!map || !entry) return std::nullopt;
    if (!is_flow(map->value)) {
      erase(entry->start, entry->end);
      return text_;
    }
    // One comma goes with it.
    const std::size_t next = code_.find_first_not_of(kYamlBlanks, entry->end);
    const std::size_t previous = end_before(entry->start) - 1;
    if (code_.at(next) == ',') {
      erase(entry->start, std::min(text_.find_first_not_of(' ', next + 1), text_.size()));
    } else if (code_.at(previous) == ',' && previous >= line_start(entry->start)) {
      erase(previous, entry->end);
    } else {
      erase(entry->start, entry->end);
      if (code_.at(previous) == ',') erase(previous, previous + 1);
    }
    return text_;
  }

 private:
  static bool is_flow(const YAML::Node& map) { return map.Style() == YAML::EmitterStyle::Flow; }

  // `a: "#," # b` becomes `a: ____    `.
  void mask() {
    char last = '\n';
    for (std::size_t at = 0; at < text_.size(); ++at) {
      const char byte = text_[at];
      const bool follows_blank = at == 0 || text::contains(kYamlBlanks, text_.substr(at - 1, 1));
      const bool ends_document = text_.compare(at, 3, "...") == 0 && at == line_start(at);
      if ((byte == '#' && follows_blank) || ends_document) {
        const std::size_t end = std::min(text_.find_first_of("\r\n", at), text_.size());
        code_.replace(at, end - at, end - at, ' ');
        at = end - 1;
      } else if ((byte == '"' || byte == '\'') && text::contains("\n:,{[", {&last, 1})) {
        const std::size_t end = end_of_quote(at);
        code_.replace(at, end - at, end - at, '_');
        at = end - 1;
        last = '_';
      } else if (byte != ' ' && byte != '\t') {
        last = byte;
      }
    }
  }

  [[nodiscard]] std::size_t end_of_quote(std::size_t start) const {
    const char quote = text_[start];
    for (std::size_t at = start + 1; at < text_.size(); ++at) {
      if (quote == '"' ? text_[at] == '\\' : text_.compare(at, 2, "''") == 0) {
        ++at;
      } else if (text_[at] == quote) {
        return at + 1;
      }
    }
    return text_.size();
  }

  [[nodiscard]] std::size_t line_start(std::size_t at) const {
    return at == 0 ? 0 : text_.rfind('\n', at - 1) + 1;
  }
  [[nodiscard]] std::string indent_at(std::size_t at) const {
    return text_.substr(line_start(at),
                        text_.find_first_not_of(' ', line_start(at)) - line_start(at));
  }
  // Just after the last byte before `at` that is no blank or comment.
  [[nodiscard]] std::size_t end_before(std::size_t at) const {
    return at == 0 ? 0 : code_.find_last_not_of(kYamlBlanks, at - 1) + 1;
  }

  // Nothing but the map is before `limit`.
  [[nodiscard]] std::vector<YamlEntry> entries_in(const YAML::Node& map, std::size_t limit) const {
    std::vector<YamlEntry> entries;
    if (!map.IsMap()) return entries;
    const auto close_last = [&](std::size_t next) {
      if (entries.empty()) return;
      const std::size_t end = end_before(next);
      entries.back().end = is_flow(map) && code_.at(end - 1) == ',' ? end_before(end - 1) : end;
    };
    for (const auto& entry : map) {
      const auto start = static_cast<std::size_t>(entry.first.Mark().pos);
      close_last(start);
      entries.push_back({entry.first.Scalar(), entry.second, start, start});
    }
    close_last(is_flow(map) ? end_before(limit) - 1 : limit);
    return entries;
  }

  [[nodiscard]] std::optional<YamlEntry> last_of(const YAML::Node& map, std::size_t limit,
                                                 const std::string& key) const {
    const std::vector<YamlEntry> entries = entries_in(map, limit);
    const auto found = std::ranges::find(entries.rbegin(), entries.rend(), key, &YamlEntry::key);
    return found == entries.rend() ? std::nullopt : std::optional(*found);
  }

  void add_line_after(std::size_t at, const std::string& line) {
    at = std::min(text_.find_first_of("\r\n", at), text_.size());
    text_.insert(at, line_end_ + line + (at == text_.size() ? line_end_ : ""));
  }

  void append(const YAML::Node& map, std::size_t limit, const std::string& entry) {
    const std::vector<YamlEntry> entries = entries_in(map, limit);
    if (!map.IsMap()) {
      const bool ends_line = text_.empty() || text_.ends_with('\n');
      text_ += (ends_line ? "" : line_end_) + entry + line_end_;
    } else if (!is_flow(map)) {
      add_line_after(entries.back().end, indent_at(entries.back().start) + entry);
    } else {
      const std::size_t brace = end_before(limit) - 1;
      const std::size_t end = end_before(brace);
      const std::string comma = entries.empty() || code_.at(end - 1) == ',' ? "" : ",";
      if (end > line_start(brace)) {
        text_.insert(
            end, comma + (entries.empty() ? "" : " ") + entry + (entry.ends_with(':') ? " " : ""));
        return;
      }
      add_line_after(
          end,
          (entries.empty() ? indent_at(brace) + "  " : indent_at(entries.back().start)) + entry);
      text_.insert(end, comma);
    }
  }

  // The section has no value, or one such as `~`.
  std::string with_first_entry(const std::string& section, const std::string& entry) {
    const std::optional<YamlEntry> map = last_of(root_, code_.size(), section);
    if (!map) return text_;
    const std::size_t value = std::min(code_.find(':', map->start) + 1, map->end);
    if (is_flow(root_)) return text_.replace(value, map->end - value, " {" + entry + '}');
    add_line_after(map->end, indent_at(map->start) + "  " + entry);
    erase(value, map->end);
    return text_;
  }

  // Line by line, from the last. A comment stays, and a line that is left blank goes.
  void erase(std::size_t start, std::size_t end) {
    while (end > start) {
      const std::size_t line = line_start(end);
      const std::size_t from = std::max(start, line);
      const std::size_t first = code_.find_first_not_of(" \t\r", from);
      if (first < end) {
        const std::size_t rest =
            std::min(text_.find_first_not_of(" \t", end_before(end)), text_.size());
        const bool was_first = text_.find_first_not_of(' ', line) == first;
        const bool was_last = rest == text_.size() || text_[rest] == '\r' || text_[rest] == '\n';
        if (was_first && was_last) {
          text_.erase(line, std::min(text_.find('\n', rest), text_.size()) + 1 - line);
        } else if (was_first) {
          text_.erase(first, rest - first);
        } else {
          // A comment needs the blank before it.
          const bool keeps_blank = text_[std::min(rest, text_.size() - 1)] == '#';
          text_.erase(from, (keeps_blank ? end_before(end) : end) - from);
        }
      }
      end = line == 0 ? 0 : line - 1;
    }
  }

  std::string text_;
  // The same, with blanks for comments and _ for what is quoted.
  std::string code_;
  std::string line_end_;
  YAML::Node root_;
};

}  // namespace

std::string with_entry(std::string yaml, const std::string& section, const std::string& entry) {
  return YamlText(std::move(yaml)).with_entry(section, entry);
}

std::string without_entry(std::string yaml, const std::string& section, const std::string& key) {
  // A key may be there twice.
  for (;;) {
    std::optional<std::string> shorter = YamlText(yaml).without_entry(section, key);
    if (!shorter || shorter->size() >= yaml.size()) return yaml;
    yaml = std::move(*shorter);
  }
}

}  // namespace upsolve::catalogue
