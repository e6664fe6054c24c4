#include "input/description/quotas.hpp"

#include <algorithm>
#include <cmath>

#include "input/description/resolver.hpp"
#include "input/description/words.hpp"
#include "text/characters.hpp"

namespace upsolve::description {
namespace {

using text::say;

// A letter that is counted need not be listed as well.
Number counted_value(const Token& value, Variable& variable, const Declarations& declared) {
  const bool is_letter = declared.description.repeats[variable.scope.back()].is_word;
  if (variable.words.empty()) {
    const Real number = meaning_in(variable, value.text).value_or(0.5);
    if (number == std::floor(number) && std::abs(number) <= kLargestNumber) {
      return static_cast<Number>(number);
    }
    fail_at(value.place, say("expected a whole number, found {}", "정수여야 합니다. 실제: {}",
                             text::quoted(value.text)));
  }
  if (value.text.empty() ||
      value.text !=
          (is_letter ? text::first_character(value.text) : text::first_word(value.text)) ||
      text::blank_length(value.text) > 0) {
    fail_at(value.place, say(R"(count one letter at a time, as in `with 1 "S" and 1 "E"`)",
                             R"(`with 1 "S" and 1 "E"`처럼 한 글자씩 쓰세요)"));
  }
  const auto place = std::ranges::find(variable.words, value.text) - variable.words.begin();
  if (place == std::ssize(variable.words)) {
    variable.words.push_back(value.text);
    find_meanings(variable);
  }
  return place;
}

}  // namespace

bool is_quota_line(std::span<const Token> tokens) {
  for (Cursor cursor(tokens); !cursor.at_end();) {
    if (cursor.take().is_any({"cell", "cells", "value", "values", "letter", "letters"}) &&
        cursor.peek(cursor.peek().is("of") ? 2 : 0).is_any({"is", "are"})) {
      return !tokens.front().is_any({"cell", "cells", "value", "values", "letter", "letters"});
    }
  }
  return false;
}

Count take_times(Cursor& cursor) {
  const Position place = cursor.peek().place;
  const auto constant = [&](Real value) { return Formula{place, Expression::of_constant(value)}; };
  const auto take_one = [&] { return cursor.accept("one") ? constant(1) : take_formula(cursor); };
  if (cursor.peek().is("at") && cursor.peek(1).is_any({"least", "most"})) {
    cursor.take();
    if (cursor.take().is("least")) return {take_one(), constant(kLargestNumber)};
    return {constant(0), take_one()};
  }
  cursor.accept("exactly");
  return cursor.peek().is("one") ? Count{take_one()} : take_count(cursor);
}

Token take_counted_value(Cursor& cursor) {
  if (cursor.at_end()) cursor.fail_expecting(say("a letter or a number", "글자나 수"));
  Token value = cursor.take();
  if (value.is("-") && cursor.peek().kind == Token::Kind::number && cursor.peek().is_attached) {
    value.text += cursor.take().text;
  }
  return value;
}

void add_quota(const WrittenQuota& quota, int variable, Declarations& declared) {
  Variable& own = declared.variable(variable);
  if (own.role != Variable::Role::element) {
    fail_at(quota.value.place, say("`with` counts a value of a string, an array or a grid",
                                   "`with`는 문자열, 배열, 격자에 든 값의 개수를 정합니다"));
  }
  const auto resolved = [&](const Formula& count) {
    Resolver resolver(declared, declared.before(own.series));
    if (std::optional<Expression> expression = resolver.number(count)) {
      resolver.confirm();
      return *expression;
    }
    declared.require_names(count);
    fail_at(count.place, say("a count must be known before what it counts",
                             "개수는 세는 대상보다 먼저 정해져야 합니다"));
  };
  Quota added{quota.value.place, counted_value(quota.value, own, declared),
              resolved(quota.count.low), resolved(quota.count.high.value_or(quota.count.low))};
  const auto earlier = std::ranges::find(own.quotas, added.value, &Quota::value);
  if (earlier == own.quotas.end()) return own.quotas.push_back(std::move(added));
  earlier->least = earlier->least.then(Operation::greatest, added.least);
  earlier->most = earlier->most.then(Operation::least, added.most);
}

}  // namespace upsolve::description
