#include "input/description/modifiers.hpp"

#include <array>
#include <string_view>

#include "input/description/cells.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::description {
namespace {

using text::say;

struct Wording {
  std::string_view words;
  Modifier modifier;
};

constexpr Modifier kRising{Modifier::Kind::order, Comparison::greater};
constexpr Modifier kNotFalling{Modifier::Kind::order, Comparison::at_least};
constexpr Modifier kFalling{Modifier::Kind::order, Comparison::less};
constexpr Modifier kNotRising{Modifier::Kind::order, Comparison::at_most};

// Where one begins another, the longer is first.
constexpr auto kWordings = std::to_array<Wording>({{"distinct", {Modifier::Kind::distinct}},
                                                   {"unique", {Modifier::Kind::distinct}},
                                                   {"sorted descending", kNotRising},
                                                   {"sorted decreasing", kFalling},
                                                   {"sorted", kNotFalling},
                                                   {"ascending", kNotFalling},
                                                   {"nondecreasing", kNotFalling},
                                                   {"non - decreasing", kNotFalling},
                                                   {"descending", kNotRising},
                                                   {"nonincreasing", kNotRising},
                                                   {"non - increasing", kNotRising},
                                                   {"increasing", kRising},
                                                   {"strictly increasing", kRising},
                                                   {"decreasing", kFalling},
                                                   {"strictly decreasing", kFalling},
                                                   {"even", {Modifier::Kind::even}},
                                                   {"odd", {Modifier::Kind::odd}},
                                                   {"balanced", {Modifier::Kind::balanced}},
                                                   {"symmetric", {Modifier::Kind::symmetric}},
                                                   {"palindrome", {Modifier::Kind::palindrome}}});

void require_series(const Position& place, int repeat, const Declarations& declared) {
  if (repeat != kNone && !declared.description.repeats[repeat].is_called_cases) return;
  fail_at(place, say("this is for an array or for rows; single values are compared, as in `A != B`",
                     "배열이나 여러 줄에만 쓸 수 있습니다. 값 하나끼리는 `A != B`처럼 비교하세요"));
}

void require_parity(const Modifier& modifier, int variable, Declarations& declared) {
  if (declared.variable(variable).has_letters()) {
    fail_at(modifier.place, say("only a number is even or odd; for a length write `len(S) % 2 = 0`",
                                "짝수와 홀수는 수에만 씁니다. 길이는 `len(S) % 2 = 0`처럼 쓰세요"));
  }
  const Expression parity =
      Expression::of_variable(variable).then(Operation::remainder, Expression::of_constant(2));
  declared.relate(modifier.place, parity, Comparison::equal,
                  Expression::of_constant(modifier.kind == Modifier::Kind::odd ? 1 : 0));
}

void require_order(const Modifier& modifier, Variable& variable) {
  const bool rises = modifier.comparison > Comparison::equal;
  if (variable.order && (*variable.order > Comparison::equal) != rises) {
    fail_at(modifier.place,
            say("this is against the order that it has already", "이미 정한 순서와 반대입니다"));
  }
  if (variable.sides > 1 && variable.series == variable.scope.back()) {
    fail_at(modifier.place,
            say("words cannot be put in order", "단어들 사이의 순서는 정할 수 없습니다"));
  }
  if (!variable.order || holds(0, *variable.order, 0)) variable.order = modifier.comparison;
}

}  // namespace

std::optional<Modifier> take_modifier(Cursor& cursor) {
  if (cursor.peek().kind != Token::Kind::name) return std::nullopt;
  for (const Wording& wording : kWordings) {
    Cursor ahead = cursor;
    const auto is_next = [&](std::string_view word) { return ahead.accept(word); };
    if (!std::ranges::all_of(text::words_of(wording.words), is_next)) continue;
    Modifier modifier = wording.modifier;
    modifier.place = cursor.peek().place;
    cursor = ahead;
    return modifier;
  }
  return std::nullopt;
}

void apply(const Modifier& modifier, int variable, Declarations& declared) {
  Variable& own = declared.variable(variable);
  if (modifier.kind == Modifier::Kind::even || modifier.kind == Modifier::Kind::odd) {
    return require_parity(modifier, variable, declared);
  }
  if (modifier.kind == Modifier::Kind::symmetric) {
    return require_symmetry(modifier.place, variable, declared);
  }
  if (modifier.kind == Modifier::Kind::palindrome) {
    return require_palindrome(modifier.place, variable, declared);
  }
  require_series(modifier.place, own.series, declared);
  if (modifier.kind == Modifier::Kind::balanced && own.words.size() != 2) {
    fail_at(modifier.place, say("`balanced` needs two letters, as in `string N of \"()\"`",
                                "`balanced`에는 `string N of \"()\"`처럼 글자 두 개가 필요합니다"));
  }
  own.is_balanced |= modifier.kind == Modifier::Kind::balanced;
  own.is_distinct |= modifier.kind == Modifier::Kind::distinct;
  if (modifier.kind == Modifier::Kind::order) require_order(modifier, own);
}

void require_distinct_rows(const Position& place, int repeat, std::vector<int> variables,
                           Declarations& declared) {
  require_series(place, repeat, declared);
  declared.description.repeats[repeat].distinct_rows.push_back(std::move(variables));
}

}  // namespace upsolve::description
