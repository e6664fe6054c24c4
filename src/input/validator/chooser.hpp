// Chooses each value that a validator asks for: from the script if it has one, and else in the
// plan's manner, keeping to the habits.
#pragma once

#include <optional>
#include <string>

#include "input/validator/cursor.hpp"
#include "input/validator/edges.hpp"
#include "input/validator/recall.hpp"
#include "input/validator/spelling.hpp"

namespace upsolve::validator {

class Chooser {
 public:
  Chooser(const Habits& habits, const Plan& plan);

  // Each question is followed by `note`, with its answer.
  Number number(const Read& question, bool is_bounded);
  std::string word(const Read& question, const Pattern& pattern);
  bool is_at_end(const Read& question);
  void note(const Read& read, std::string_view text);

  // The script's own text for the last number, if that was taken as it is.
  [[nodiscard]] std::string_view scripted_text() const { return scripted_text_; }
  // Those after the point.
  std::string digits(int site, int count);

 private:
  struct State {
    std::optional<EdgeChooser> edges;
    std::optional<Speller> speller;
    // For the manner `same`, in this block.
    Number favourite = 0;
    // How many reads come before the sentinel, or the end.
    Number quota = 0;
  };

  const Read* begin(const Read& question);
  [[nodiscard]] bool follows_habits(int site) const;
  [[nodiscard]] Range range_for(const Read& question, bool is_bounded) const;
  [[nodiscard]] Number items_left(int site, bool in_line) const;
  bool breaks_habit(Read question, Number value, Number identity);
  Number in_order(const Read& question, bool is_bounded);
  bool is_closing(const Read& question);
  std::optional<Number> forced(const Read& question, const Range& range);
  Number size_in(const Range& range, int site);
  Number in_manner(const Range& range, int site, Manner manner);
  Number sorted_in(const Range& range, int site, bool rises, bool in_line);
  Number drawn(const Read& question, const Range& range);
  [[nodiscard]] Number on_step(Number value, const Range& range, int site) const;

  const Habits& habits_;
  const Plan& plan_;
  std::array<Events, kMostSites> forbidden_;
  Recall recall_;
  Cursor cursor_;
  Dice dice_;
  std::vector<State> states_;
  // For the read in hand.
  Manner manner_ = Manner::near;
  bool is_fresh_ = false;
  std::string_view scripted_text_;
  std::optional<Number> second_end_;
  bool has_closed_ = false;
  Number values_ = 0;
  std::size_t fresh_reads_;
};

}  // namespace upsolve::validator
