// A regular expression in PCRE2's syntax, for UTF-8. \w and \b know only ASCII, so a name ends
// where a Korean particle starts.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

struct pcre2_real_code_8;

namespace upsolve::inference {

struct Match {
  std::size_t start;
  // The whole match, and then its groups. One that took no part is empty.
  std::vector<std::string_view> groups;

  [[nodiscard]] std::size_t end() const { return start + groups.front().size(); }
  [[nodiscard]] std::string operator[](std::size_t group) const {
    return std::string(groups[group]);
  }
};

class Pattern {
 public:
  // `example` shows a reader what it matches, and throws std::logic_error if that is not true.
  explicit Pattern(const std::string& expression, std::string_view example = {});

  // A search that would take long finds nothing more.
  [[nodiscard]] std::vector<Match> all_in(std::string_view text) const;
  // Matches point into the text.
  [[nodiscard]] std::vector<Match> all_in(std::string&& text) const = delete;
  [[nodiscard]] bool is_in(std::string_view text) const { return !all_in(text).empty(); }
  [[nodiscard]] std::string rewritten(std::string_view text,
                                      const std::function<std::string(const Match&)>& anew) const;
  // $1 to $9 stand for the groups.
  [[nodiscard]] std::string replaced(std::string_view text, std::string_view anew) const;

 private:
  std::shared_ptr<pcre2_real_code_8> code_;
};

struct Respelling {
  // An example is a text before and after this one step. Throws std::logic_error if it is not true.
  Respelling(const std::string& expression, const char* replacement,
             std::pair<const char*, const char*> example);

  Pattern pattern;
  const char* anew;
};

// By each in turn.
std::string respelt_by(const std::vector<Respelling>& respellings, std::string_view text);

}  // namespace upsolve::inference
