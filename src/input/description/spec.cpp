#include "input/description/spec.hpp"

#include "input/description/words.hpp"

namespace upsolve::description {
namespace {

using text::say;

// 1..N, 1 to N or [1, N].
Count take_range(Cursor& cursor) {
  const bool is_bracketed = cursor.accept("[");
  Count range{take_formula(cursor)};
  if (!cursor.accept_any({"..", "to"}) && !(is_bracketed && cursor.accept(","))) {
    cursor.fail_expecting(say("\"..\", as in 1..100", "1..100처럼 \"..\""));
  }
  range.high = take_formula(cursor);
  if (is_bracketed) cursor.expect("]");
  return range;
}

// Whether numbers come next and not letters: 0..9 and not 0-9, 1..K and not a..z.
bool is_range_next(Cursor cursor) {
  if (cursor.peek().kind == Token::Kind::name && cursor.peek().text.size() == 1 &&
      cursor.peek(1).is("..")) {
    return false;
  }
  for (int depth = 0; !cursor.at_end() && cursor.peek().kind != Token::Kind::quoted &&
                      !cursor.peek().is_any({"with", "{"});) {
    const Token& token = cursor.take();
    depth += token.nesting();
    if (token.is_any({"..", "to"}) || (depth > 0 && token.is(","))) return true;
  }
  return false;
}

void take_letters(Cursor& cursor, Spec& spec) {
  if (!cursor.peek().is("{")) {
    spec.listed.words = take_alphabet(cursor);
    find_meanings(spec.listed);
  } else {
    take_set(cursor, spec.listed);
  }
}

void take_string(Cursor& cursor, Spec& spec) {
  spec.is_string = true;
  if (cursor.peek().is("of") && cursor.peek(1).is("length")) cursor.take();
  cursor.accept("length");
  if (cursor.accept("[")) {
    spec.length = take_count(cursor);
    cursor.expect("]");
  } else if (!cursor.peek().is_any({"of", "over"})) {
    spec.length = take_count(cursor);
  }
  if (!cursor.accept_any({"over", "in"})) cursor.expect("of");
  take_letters(cursor, spec);
}

void take_grid(Cursor& cursor, Spec& spec) {
  spec.is_grid = true;
  spec.sides.push_back({take_side(cursor)});
  if (!cursor.peek(1).is_any({"of", "in"})) cursor.accept_any({"x", "×", "by", ","});
  const Count width{take_formula(cursor)};
  if (!cursor.accept_any({"over", "in"})) cursor.expect("of");
  if (is_range_next(cursor)) {
    spec.sides.push_back(width);
    spec.range = take_range(cursor);
  } else if (cursor.peek().is("{")) {
    spec.sides.push_back(width);
    take_set(cursor, spec.listed);
  } else {
    spec.is_string = true;
    spec.length = width;
    take_letters(cursor, spec);
  }
}

// Of N, of 0..N-1, or of as many as the array has.
void take_permutation(Cursor& cursor, Spec& spec) {
  const Position place = cursor.peek().place;
  const bool has_own_size = cursor.accept("of") || spec.sides.empty() ||
                            (!cursor.at_end() && !cursor.peek().is_any({",", "from"}));
  Count size = has_own_size ? take_count(cursor) : spec.sides.back();
  Real first = take_first_number(cursor).value_or(1);
  if (size.high) {
    const std::vector<Step>& steps = size.low.expression.steps;
    if (!has_own_size || steps.size() > 1 || steps[0].operation != Operation::constant) {
      fail_at(place, say("expected `permutation N` or `permutation of 0..N-1`",
                         "`permutation N`이나 `permutation of 0..N-1`처럼 써야 합니다"));
    }
    first = steps[0].constant;
    size = {*size.high};
    size.low.expression =
        size.low.expression.then(Operation::add, Expression::of_constant(1 - first));
  }
  if (spec.sides.empty()) spec.sides.push_back(size);
  Formula last = size.low;
  last.expression = last.expression.then(Operation::add, Expression::of_constant(first - 1));
  spec.range = {{place, Expression::of_constant(first)}, last};
  spec.modifiers.push_back({.kind = Modifier::Kind::distinct, .place = place});
}

void take_modifiers(Cursor& cursor, Spec& spec) {
  for (Cursor ahead = cursor;; cursor = ahead) {
    ahead.accept_any({",", ";", "and"});
    const std::optional<Modifier> modifier = take_modifier(ahead);
    if (!modifier) return;
    spec.modifiers.push_back(*modifier);
  }
}

// Whether `, 1 "G"` comes next.
bool has_another_quota(Cursor cursor) {
  cursor.accept(",");
  if (cursor.peek().is("border") || (cursor.peek().is_any({"exactly", "at", "one"}) &&
                                     !cursor.peek(1).is_any({"in", ":", ","}))) {
    return true;
  }
  return cursor.peek().kind == Token::Kind::number &&
         cursor.peek(cursor.peek(1).is_any({"..", "to"}) ? 3 : 1).kind == Token::Kind::quoted;
}

// with 1 "S" and 0..3 "X" and border "#".
void take_quotas(Cursor& cursor, Spec& spec) {
  if (cursor.peek().is(",") && cursor.peek(1).is("with")) cursor.take();
  if (!cursor.accept("with")) return;
  do {
    cursor.accept(",");
    if (cursor.accept("border")) {
      cursor.accept("of");
      if (spec.border) cursor.fail_expecting(say("one border only", "테두리 값 하나"));
      spec.border = take_counted_value(cursor);
    } else {
      Count count = take_times(cursor);
      cursor.accept("of");
      spec.quotas.push_back({std::move(count), take_counted_value(cursor)});
    }
    take_modifiers(cursor, spec);
  } while (cursor.accept_any({"and", "with"}) || has_another_quota(cursor));
}

}  // namespace

bool is_kind(const Token& token) {
  return token.is_any({"string", "letter", "char", "grid", "matrix", "permutation"});
}

std::vector<Count> take_sides(Cursor& cursor) {
  std::vector<Count> sides;
  while (cursor.peek().is_attached && cursor.accept("[")) {
    do {
      sides.push_back(take_count(cursor));
    } while (cursor.accept(","));
    cursor.expect("]");
  }
  return sides;
}

void take_spec(Cursor& cursor, Spec& spec) {
  take_modifiers(cursor, spec);
  const bool is_introduced = cursor.accept_any({"in", ":"});
  if (is_introduced) take_modifiers(cursor, spec);
  if (cursor.accept("string")) {
    take_string(cursor, spec);
  } else if (cursor.accept_any({"letter", "char"})) {
    cursor.accept_any({"of", "in"});
    take_letters(cursor, spec);
  } else if (cursor.accept_any({"grid", "matrix"})) {
    take_grid(cursor, spec);
  } else if (cursor.accept("permutation")) {
    take_permutation(cursor, spec);
  } else if (is_introduced &&
             (cursor.peek().is("{") || cursor.peek().kind == Token::Kind::quoted)) {
    take_letters(cursor, spec);
  } else if (is_introduced ||
             (cursor.peek().kind == Token::Kind::number && cursor.peek(1).is(".."))) {
    if (cursor.accept_any({"int", "integer"})) cursor.accept("in");
    spec.range = take_range(cursor);
  }
  take_modifiers(cursor, spec);
  take_quotas(cursor, spec);
}

std::optional<int> take_first_number(Cursor& cursor) {
  if (!cursor.accept("from")) return std::nullopt;
  if (cursor.accept("0")) return 0;
  if (!cursor.accept("1")) cursor.fail_expecting(say("0 or 1", "0이나 1"));
  return 1;
}

}  // namespace upsolve::description
