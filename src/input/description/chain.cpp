#include <algorithm>
#include <array>

#include "input/description/claims.hpp"
#include "input/description/lines.hpp"

namespace upsolve::description {
namespace {

using text::say;

constexpr std::size_t kMostTerms = 24;

// `border of A`, or `inside A`.
std::optional<Term> take_zone(Cursor& cursor) {
  const Token& next = cursor.peek(1);
  if (!cursor.peek().is_any({"border", "inside"}) ||
      (next.kind != Token::Kind::name && !next.is("(")) ||
      next.is_any({"and", "if", "when", "for", "mod"})) {
    return std::nullopt;
  }
  const Zone zone = cursor.take().is("border") ? Zone::border : Zone::inside;
  cursor.accept("of");
  Term term{take_operand(cursor)};
  if (!term.formula.is_name()) {
    fail_at(term.formula.place, say("expected a name", "이름이 필요합니다"));
  }
  term.formula.names[0].zone = zone;
  return term;
}

Term take_term(Cursor& cursor) {
  if (std::optional<Term> zone = take_zone(cursor)) return *zone;
  if (!cursor.peek().is("sum") || is_comparison(cursor.peek(1))) return {take_formula(cursor)};
  cursor.take();
  cursor.accept("of");
  const bool is_call = cursor.peek().is("(") && cursor.peek().is_attached;
  const bool is_bracketed = cursor.peek().is("(");
  Term term{is_call ? take_operand(cursor) : take_formula(cursor), true};
  if (!is_bracketed && term.formula.expression.steps.back().operation == Operation::remainder) {
    fail_at(term.formula.place,
            say("the remainder of a sum cannot be kept; a sum of remainders is `sum(A % 2)`",
                "합의 나머지는 제한할 수 없습니다. 나머지의 합은 `sum(A % 2)`입니다"));
  }
  if (cursor.accept("over")) {
    while (cursor.accept_any({"all", "test"})) continue;
    if (!cursor.accept_any({"tests", "testcases"})) cursor.expect("cases");
    term.is_over_cases = true;
  }
  return term;
}

Comparison take_comparison(Cursor& cursor) {
  constexpr std::array kSigns{"<", "<=", "=", "!=", ">=", ">"};
  const auto sign = std::ranges::find_if(kSigns, [&](const char* it) { return cursor.accept(it); });
  if (sign == kSigns.end()) cursor.fail_expecting(say("a comparison such as <=", "<= 같은 비교"));
  return static_cast<Comparison>(sign - kSigns.begin());
}

// In `1 <= N, M <= 9` the comma is within a list, and in `K <= N, M <= 9` between two chains.
bool continues_list(const Chain& chain, Cursor cursor) {
  if (!cursor.peek().is(",")) return false;
  if (chain.links.size() == 1) return true;
  const Formula& first = chain.links[0][0].formula;
  const bool is_limit =
      first.names.empty() || first.expression.steps.back().operation == Operation::negate;
  if (chain.links.size() > 2 || !is_limit ||
      (cursor.peek(1).kind != Token::Kind::name && !cursor.peek(1).is("|"))) {
    return false;
  }
  while (!cursor.at_end() && !is_comparison(cursor.peek())) cursor.take();
  return cursor.at_end() ||
         (chain.comparisons[0] < Comparison::equal ? cursor.peek().is_any({"<", "<="})
                                                   : cursor.peek().is_any({">", ">="}));
}

}  // namespace

Chain take_chain(Cursor& cursor) {
  Chain chain{{{take_term(cursor)}}, {}};
  for (std::size_t terms = 1; terms < kMostTerms; ++terms) {
    if (continues_list(chain, cursor)) {
      cursor.take();
    } else if (chain.comparisons.empty() || is_comparison(cursor.peek())) {
      chain.comparisons.push_back(take_comparison(cursor));
      chain.links.emplace_back();
    } else {
      return chain;
    }
    chain.links.back().push_back(take_term(cursor));
  }
  fail_at(cursor.peek().place, say("this line is too long", "줄이 너무 깁니다"));
}

}  // namespace upsolve::description
