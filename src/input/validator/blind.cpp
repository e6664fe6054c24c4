#include "input/validator/blind.hpp"

#include <charconv>
#include <numeric>

#include "input/tree/shrink.hpp"

namespace upsolve::validator {
namespace {

using tree::Index;
using tree::Number;

// A word is a value. One that has a line to itself may be a row, so its letters are values too.
class GuessedInput {
 public:
  explicit GuessedInput(std::string input) : input_(std::move(input)) {
    tree_.fields.resize(1);
    for (const std::string_view text : text::lines_of(input_)) {
      line_starts_.push_back(tree_.values.size());
      for (const std::string_view word : lines_.emplace_back(text::words_of(text))) {
        add_word(word, lines_.back().size() == 1);
      }
    }
    line_starts_.push_back(tree_.values.size());
    guess_counts();
    // Nothing may count the lines.
    tree_.values.push_back({std::ssize(lines_), {1, std::ssize(lines_)}, 0});
    add_guess(tree_.values.size() - 1, {line_starts_});
  }

  [[nodiscard]] const tree::Tree& tree() const { return tree_; }

  [[nodiscard]] std::string text_of(const tree::Edit& edit) const {
    std::string whole;
    for (Index line = 0; line < lines_.size(); ++line) {
      if (edit.erases_all(line_starts_[line], line_starts_[line + 1])) continue;
      std::vector<std::string> words;
      for (Index at = line_starts_[line]; const std::string_view word : lines_[line]) {
        if (!edit.is_erased[at]) words.push_back(spelling_of(word, at, lines_[line].size(), edit));
        ++at;
      }
      whole.append(text::joined(words, " ")) += '\n';
    }
    return whole;
  }

 private:
  using Starts = std::vector<Index>;
  using Role = tree::Value::Role;

  void add_word(std::string_view word, bool has_letters) {
    using Limits = std::numeric_limits<Number>;
    tree::Value value{0, {Limits::min(), Limits::max()}, 0};
    const auto [stop, error] = std::from_chars(word.begin(), word.end(), value.number);
    if (error != std::errc() || stop != word.end()) value.role = Role::fixed;
    tree_.values.push_back(value);
    tree_.values.insert(tree_.values.end(), has_letters ? word.size() : 0, {0, {}, 0, Role::fixed});
  }

  [[nodiscard]] std::string spelling_of(std::string_view word, Index at, Index words_on_line,
                                        const tree::Edit& edit) const {
    if (edit.numbers[at] != tree_.values[at].number) return std::to_string(edit.numbers[at]);
    std::string kept;
    for (const char letter : word) {
      if (words_on_line > 1 || !edit.is_erased[++at]) kept += letter;
    }
    return kept;
  }

  void add_guess(Index count, const std::vector<Starts>& lists) {
    const std::optional<Index> size = lists.empty() ? std::nullopt : tree_.add_size(count);
    if (!size) return;
    for (const Starts& starts : lists) tree_.add_list({starts, {*size}});
  }

  // From line `first` on, with so many lines in each turn. One fewer will do, as for a tree.
  [[nodiscard]] std::vector<Starts> lines_from(Index first, Index count, Index each) const {
    Starts starts;
    for (Index line = first; line <= lines_.size() && starts.size() <= count; line += each) {
      starts.push_back(line_starts_[line]);
    }
    return starts.size() >= std::max<Index>(count, 2) ? std::vector<Starts>(1, starts)
                                                      : std::vector<Starts>();
  }

  // The rest of its own line, or else the next lines that have so many words or letters.
  [[nodiscard]] std::vector<Starts> rows_after(Index line, Index column, Index count) const {
    std::vector<Starts> rows;
    const auto add = [&](Index first) {
      Starts& starts = rows.emplace_back(count + 1);
      std::iota(starts.begin(), starts.end(), first);
    };
    if (lines_[line].size() - column - 1 == count) add(line_starts_[line] + column + 1);
    for (const bool is_own = !rows.empty(); !is_own && ++line < lines_.size();) {
      const std::vector<std::string_view>& words = lines_[line];
      if (words.size() == 1 ? words.front().size() == count : words.size() == count) {
        add(line_starts_[line + 1] - count);
      } else if (!rows.empty()) {
        break;
      }
    }
    return rows;
  }

  // The 3 of "3 / 5 6 / 7 8 / 9 1" counts lines, and that of "3 / abc / def / ghi" letters too.
  void guess_count(Index line, Index column, Index count) {
    const Index at = line_starts_[line] + column;
    const std::vector<Starts> rows = rows_after(line, column, count);
    std::vector<Starts> below = lines_from(line + 1, count, 1);
    // The first number may count cases of two or three lines.
    for (Index each = 2; at == 0 && each <= 3; ++each) add_guess(at, lines_from(1, count, each));
    add_guess(at, rows);
    add_guess(at, below);
    if (lines_.size() > line + 1 + count) {
      add_guess(at, lines_from(lines_.size() - count, count, 1));
    }
    if (rows.empty() || below.empty()) return;
    below.insert(below.end(), rows.begin(), rows.end());
    add_guess(at, below);
  }

  void guess_counts() {
    constexpr Index kLongestHeader = 5;
    constexpr int kMostCounts = 40;
    int counts = 0;
    for (Index line = 0; line < lines_.size(); ++line) {
      const Index words = lines_[line].size();
      for (Index column = 0; column < (words <= kLongestHeader ? words : 1); ++column) {
        const tree::Value value = tree_.values[line_starts_[line] + column];
        const bool may_count =
            value.role == Role::plain && tree::Range{1, std::ssize(input_)}.holds(value.number);
        if (may_count && ++counts <= kMostCounts) guess_count(line, column, value.number);
      }
    }
  }

  std::string input_;
  std::vector<std::vector<std::string_view>> lines_;
  Starts line_starts_;
  tree::Tree tree_;
};

}  // namespace

problem::InputModel blind_model(std::function<bool(const std::string& input)> is_legal) {
  const auto smaller = [is_legal = std::move(is_legal)](const std::string& one_case) {
    const auto guessed = std::make_shared<const GuessedInput>(one_case);
    algo::Neighbours<std::string> passes;
    algo::add_converted(passes, tree::passes_over(guessed->tree()), [=](const tree::Edit& edit) {
      std::string input = guessed->text_of(edit);
      return is_legal(input) ? std::optional(std::move(input)) : std::nullopt;
    });
    return passes;
  };
  return {.legal_by = problem::LegalBy::validator, .smaller = smaller};
}

}  // namespace upsolve::validator
