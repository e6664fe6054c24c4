// A program's output, read word by word as the contests' judges read it: letter case and spacing
// do not matter. Where they differ from the contest's format, there is a warning.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "text/excerpt.hpp"
#include "text/message.hpp"

namespace upsolve::builtin {

// Why an output is wrong. Thrown by a Submission, and caught by whoever asked for the check.
struct Rejection {
  Finding finding;
};

class Submission {
 public:
  // What the contest's format puts before a word.
  enum class Gap { line_break, space };

  explicit Submission(const text::Excerpt& output);

  void set_case(std::int64_t number) { case_number_ = number; }

  // Empty at the end of the output.
  std::string_view next_word(Gap gap);

  // `word`, which came from `next_word`, as a number. One too large to hold is clamped.
  [[nodiscard]] std::int64_t as_number(std::string_view word, const text::Phrase& wanted) const;

  // The next words must be those of `line`.
  void expect_line(std::string_view line);
  void expect_end();

  [[noreturn]] void reject(std::string_view word, const Message& cause) const;
  // For a fault of the output as a whole.
  [[noreturn]] void reject(const Message& cause) const;

  [[nodiscard]] std::vector<Finding> warnings() const;

 private:
  [[noreturn]] void reject_unexpected(std::string_view word, const Message& wanted) const;

  text::Excerpt output_;
  std::string_view rest_;
  std::int64_t case_number_ = 0;
  bool at_start_ = true;
  std::optional<Finding> letter_case_warning_;
  std::optional<Finding> spacing_warning_;
};

}  // namespace upsolve::builtin
