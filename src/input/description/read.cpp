#include "input/description/read.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::description {
namespace {

using text::say;

std::optional<Number> value_in(std::string_view word, const Variable& variable) {
  if (!variable.words.empty()) {
    const auto found = std::ranges::find(variable.words, word);
    return found != variable.words.end() ? std::optional(found - variable.words.begin())
                                         : std::nullopt;
  }
  std::string digits(word);
  if (variable.decimals > 0 && !word.empty()) {
    std::string fraction(text::after(word, "."));
    fraction.resize(variable.decimals, '0');
    digits = std::string(text::before(word, ".")) + fraction;
  }
  Number value = word.starts_with('-') ? variable.range.low : variable.range.high;
  const char* const end = digits.data() + digits.size();
  const bool is_number = !digits.empty() && std::from_chars(digits.data(), end, value).ptr == end;
  return is_number ? std::optional(value) : std::nullopt;
}

// NOLINTBEGIN(misc-no-recursion): as deep as the description.
class Reader {
 public:
  Reader(const Description& description, std::string_view input, problem::Cases* cases)
      : description_(description),
        input_(input),
        rest_(input),
        cases_(cases),
        values_(description.variables.size()),
        work_(100 * std::ssize(input) + 10'000) {}

  Piece run() {
    Piece piece;
    if (read(description_.root, piece)) {
      skip_space(true);
      if (rest_.empty()) return piece;
      miss({0, 0});
    }
    const std::string_view word = text::first_word(missed_at_);
    Message found = say("{}", "{}", text::quoted(word));
    if (word.empty()) {
      found = missed_at_.empty() ? say("the end", "입력의 끝") : say("a space", "공백");
    }
    fail_at(Position{}.after(input_.substr(0, input_.size() - missed_at_.size())),
            wanted_.line == 0 ? say("the description has ended, and {} is left over",
                                    "형식 설명은 끝났는데 {}이(가) 남았습니다", found)
                              : say("{} does not fit the description's line {}, column {}",
                                    "{}이(가) 형식 설명의 {}번째 줄 {}번째 칸과 맞지 않습니다",
                                    found, wanted_.line, wanted_.column));
  }

 private:
  bool miss(const Position& wanted) {
    wanted_ = wanted;
    missed_at_ = rest_;
    return false;
  }

  void skip_space(bool crosses_lines) {
    while (!rest_.empty()) {
      const std::size_t length =
          crosses_lines && text::is_line_break(rest_[0]) ? 1 : text::blank_length(rest_);
      if (length == 0) return;
      rest_.remove_prefix(length);
    }
  }

  [[nodiscard]] bool at_line_end() const { return rest_.empty() || text::is_line_break(rest_[0]); }

  bool read(const Node& node, Piece& piece) {
    if (--work_ < 0) return miss({});
    if (node.kind == Node::Kind::value) return read_value(node.id, piece.value);
    if (node.kind == Node::Kind::text) return read_text(node);
    if (node.kind == Node::Kind::repeat) return read_repeat(node, piece);
    if (node.kind == Node::Kind::choice) return read_choice(node, piece);
    piece.parts.resize(node.children.size());
    for (std::size_t i = 0; i < node.children.size(); ++i) {
      const Node& child = node.children[i];
      if (!read(child, piece.parts[i])) return false;
      if (child.kind != Node::Kind::repeat || !description_.repeats[child.id].is_open) continue;
      piece.parts[i - 1].value = std::ssize(piece.parts[i].parts);
      description_.assign(values_, node.children[i - 1].id, piece.parts[i - 1].value);
    }
    if (node.kind != Node::Kind::line) return true;
    skip_space(false);
    if (!at_line_end()) return guesses_ == 0;
    rest_.remove_prefix(std::min<std::size_t>(1, rest_.size()));
    return true;
  }

  bool read_value(int id, Number& value) {
    const Variable& variable = description_.variables[id];
    if (variable.role == Variable::Role::length) return true;
    const bool is_letter = variable.role == Variable::Role::element &&
                           description_.repeats[variable.scope.back()].is_word;
    std::string_view word;
    if (!is_letter) {
      skip_space(guesses_ == 0);
      word = text::first_word(rest_);
    } else if (!rest_.empty()) {
      word = text::first_character(rest_);
    }
    const std::optional<Number> found = value_in(word, variable);
    if (!found || (guesses_ > 0 && (*found < variable.range.low || *found > variable.range.high))) {
      return miss(variable.place);
    }
    rest_.remove_prefix(word.size());
    description_.assign(values_, id, value = *found);
    return true;
  }

  bool read_text(const Node& node) {
    for (const std::string_view word : text::words_of(node.text)) {
      skip_space(guesses_ == 0);
      if (text::first_word(rest_) != word) return miss(node.place);
      rest_.remove_prefix(word.size());
    }
    return true;
  }

  // Where it is not known what comes next, ranges and line ends have to tell.
  bool guess(const Node& node, Piece& piece) {
    const std::string_view start = rest_;
    ++guesses_;
    const bool fits = read(node, piece);
    --guesses_;
    if (!fits) rest_ = start;
    return fits;
  }

  bool read_choice(const Node& node, Piece& piece) {
    skip_space(true);
    for (const bool is_strict : {true, false}) {
      for (piece.value = 0; piece.value < std::ssize(node.children); ++piece.value) {
        const Node& line = node.children[piece.value];
        const std::string_view start = rest_;
        piece.parts.assign(1, {});
        if (is_strict ? guess(line, piece.parts[0]) : read(line, piece.parts[0])) return true;
        rest_ = start;
      }
    }
    return miss(node.place);
  }

  bool read_repeat(const Node& node, Piece& piece) {
    const Repeat& repeat = description_.repeats[node.id];
    const Real count = repeat.is_open ? kInfinity : std::floor(repeat.count.value(values_));
    if (!(count >= 0)) return miss(repeat.place);
    if (repeat.is_word) skip_space(!repeat.is_open && count > 0);
    const bool keeps_text = cases_ != nullptr && node.id == 0;
    for (Number turn = 1; static_cast<Real>(turn) <= count; ++turn) {
      values_.latest[repeat.index] = static_cast<Real>(turn);
      const std::string_view start = rest_;
      Piece part;
      if (repeat.is_open) {
        if (!guess(node.children.front(), part) || rest_.size() == start.size()) break;
      } else if (!read(node.children.front(), part)) {
        return false;
      }
      if (keeps_text) {
        cases_->emplace_back(start.substr(0, start.size() - rest_.size()));
        if (!cases_->back().ends_with('\n')) cases_->back() += '\n';
      } else {
        piece.parts.push_back(std::move(part));
      }
    }
    return true;
  }

  const Description& description_;
  std::string_view input_;
  std::string_view rest_;
  problem::Cases* cases_;
  Values values_;
  Number work_;
  int guesses_ = 0;
  // The latest misfit: where in the description, and the input from there on.
  Position wanted_;
  std::string_view missed_at_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

Piece read_input(const Description& description, std::string_view input) {
  return Reader(description, input, nullptr).run();
}

problem::Cases read_cases(const Description& description, std::string_view input) {
  problem::Cases cases;
  Reader(description, input, description.has_case_count ? &cases : nullptr).run();
  if (!description.has_case_count) cases.emplace_back(input);
  return cases;
}

}  // namespace upsolve::description
