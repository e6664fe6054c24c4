#include "input/description/chain.hpp"

#include <algorithm>
#include <array>

#include "input/description/lines.hpp"

namespace upsolve::description {
namespace {

using text::say;

constexpr std::size_t kMostTerms = 24;

Term take_term(Cursor& cursor) {
  if (!cursor.peek().is("sum") || is_comparison(cursor.peek(1))) return {take_formula(cursor)};
  cursor.take();
  cursor.accept("of");
  const bool is_call = cursor.peek().is("(") && cursor.peek().is_attached;
  Term term{is_call ? take_operand(cursor) : take_formula(cursor), true};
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
  if (chain.links.size() > 2 || !chain.links[0][0].formula.names.empty() ||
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
