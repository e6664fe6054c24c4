#include "input/description/modifiers.hpp"

#include <array>
#include <string_view>

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::description {
namespace {

using text::say;

struct Spelling {
  std::string_view words;
  Modifier modifier;
};

constexpr Modifier kRising{Modifier::Kind::order, Comparison::greater};
constexpr Modifier kNotFalling{Modifier::Kind::order, Comparison::at_least};
constexpr Modifier kFalling{Modifier::Kind::order, Comparison::less};
constexpr Modifier kNotRising{Modifier::Kind::order, Comparison::at_most};

// Where one begins another, the longer is first.
constexpr auto kSpellings = std::to_array<Spelling>({{"distinct", {Modifier::Kind::distinct}},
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
                                                     {"balanced", {Modifier::Kind::balanced}}});

void require_series(const Position& place, int repeat, const Draft& draft) {
  if (repeat != kNone && !draft.description.repeats[repeat].is_called_cases) return;
  fail_at(place, say("this is for an array or for rows; single values are compared, as in `A != B`",
                     "배열이나 여러 줄에만 쓸 수 있습니다. 값 하나끼리는 `A != B`처럼 비교하세요"));
}

}  // namespace

std::optional<Modifier> take_modifier(Cursor& cursor) {
  if (cursor.peek().kind != Token::Kind::name) return std::nullopt;
  for (const Spelling& spelling : kSpellings) {
    Cursor ahead = cursor;
    const auto is_next = [&](std::string_view word) { return ahead.accept(word); };
    if (!std::ranges::all_of(text::words_of(spelling.words), is_next)) continue;
    Modifier modifier = spelling.modifier;
    modifier.place = cursor.peek().place;
    cursor = ahead;
    return modifier;
  }
  return std::nullopt;
}

void apply(const Modifier& modifier, int variable, Draft& draft) {
  Variable& own = draft.variable(variable);
  if (modifier.kind == Modifier::Kind::even || modifier.kind == Modifier::Kind::odd) {
    const Expression parity =
        Expression::of_variable(variable).then(Operation::remainder, Expression::of_constant(2));
    return draft.relate(modifier.place, parity, Comparison::equal,
                        Expression::of_constant(modifier.kind == Modifier::Kind::odd ? 1 : 0));
  }
  require_series(modifier.place, own.series, draft);
  if (modifier.kind == Modifier::Kind::balanced && own.words.size() != 2) {
    fail_at(modifier.place, say("`balanced` needs two letters, as in `string N of \"()\"`",
                                "`balanced`에는 `string N of \"()\"`처럼 글자 두 개가 필요합니다"));
  }
  own.is_balanced |= modifier.kind == Modifier::Kind::balanced;
  own.is_distinct |= modifier.kind == Modifier::Kind::distinct;
  if (modifier.kind == Modifier::Kind::order) own.order = modifier.comparison;
}

void require_distinct_rows(const Position& place, int repeat, std::vector<int> variables,
                           Draft& draft) {
  require_series(place, repeat, draft);
  draft.description.repeats[repeat].distinct_rows.push_back(std::move(variables));
}

}  // namespace upsolve::description
