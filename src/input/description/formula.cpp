#include "input/description/formula.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace upsolve::description {
namespace {

using text::say;

struct Function {
  std::string_view name;
  Operation operation;
};

constexpr auto kFunctions = std::to_array<Function>({{"abs", Operation::absolute},
                                                     {"sqrt", Operation::root},
                                                     {"min", Operation::least},
                                                     {"max", Operation::greatest},
                                                     {"gcd", Operation::common_divisor}});

// NOLINTBEGIN(misc-no-recursion): no deeper than a line has words.
class FormulaParser {
 public:
  FormulaParser(Cursor& cursor, bool cross_multiplies)
      : cursor_(cursor), formula_{cursor.peek().place}, cross_multiplies_(cross_multiplies) {}

  Formula finish() { return std::move(formula_); }

  void sum() {
    product();
    while (cursor_.peek().is_any({"+", "-"})) {
      const bool adds = cursor_.take().is("+");
      product();
      add({adds ? Operation::add : Operation::subtract});
    }
  }

  void operand() {
    const Token& token = cursor_.peek();
    if (token.kind == Token::Kind::number) {
      add({.operation = Operation::constant,
           .constant = cursor_.take().value(),
           .decimals = token.decimals()});
    } else if (cursor_.accept_any({"(", "{"})) {
      sum();
      cursor_.expect(token.is("(") ? ")" : "}");
    } else if (cursor_.accept("|")) {
      sum();
      cursor_.expect("|");
      add({Operation::absolute});
    } else if (token.kind != Token::Kind::name || token.is_any({"in", "of", "to"})) {
      cursor_.fail_expecting(say("a number or a name", "수나 이름"));
    } else if (!call()) {
      name(cursor_.take());
    }
  }

 private:
  void add(const Step& step) {
    if (formula_.expression.steps.size() == Expression::kMostSteps) {
      fail_at(formula_.place, say("this expression is too long", "식이 너무 깁니다"));
    }
    formula_.expression.steps.push_back(step);
  }

  std::optional<Operation> take_product_sign() {
    if (cursor_.accept("*") || (cross_multiplies_ && cursor_.accept("×"))) {
      return Operation::multiply;
    }
    if (cursor_.accept("/")) return Operation::divide;
    if (cursor_.accept_any({"%", "mod"})) return Operation::remainder;
    // 2N, and N(N-1).
    const Token& next = cursor_.peek();
    const bool is_factor = next.is("(") || (next.kind == Token::Kind::name && !next.is("x"));
    return next.is_attached && is_factor ? std::optional(Operation::multiply) : std::nullopt;
  }

  void product() {
    signed_power();
    while (const std::optional<Operation> operation = take_product_sign()) {
      signed_power();
      add({*operation});
    }
  }

  void signed_power() {
    if (cursor_.accept("-")) {
      signed_power();
      return add({Operation::negate});
    }
    operand();
    if (!cursor_.accept("^")) return;
    signed_power();
    add({Operation::power});
  }

  bool call() {
    if (!cursor_.peek(1).is("(")) return false;
    const auto is_named = [&](const Function& function) {
      return cursor_.peek().is(function.name);
    };
    const auto function = std::ranges::find_if(kFunctions, is_named);
    // Bars round a string's name are its length.
    const bool is_length = cursor_.peek().is_any({"len", "length"});
    if (function == kFunctions.end() && !is_length) return false;
    const Operation operation = is_length ? Operation::absolute : function->operation;
    cursor_.take();
    cursor_.take();
    sum();
    if (operation < Operation::add) {
      add({operation});
    } else {
      do {
        cursor_.expect(",");
        sum();
        add({operation});
      } while (cursor_.peek().is(","));
    }
    cursor_.expect(")");
    return true;
  }

  // A[i] and A[i][j] are A, as in a statement.
  void name(const Token& token) {
    add({Operation::variable, 0, static_cast<int>(formula_.names.size())});
    formula_.names.push_back(token);
    while (cursor_.peek().is_attached && cursor_.accept("[")) {
      while (cursor_.accept_any({"i", "j", "k", ","})) continue;
      if (cursor_.accept("]")) continue;
      fail_at(cursor_.peek().place,
              say("only [i] can follow a name here; for an order write `sorted`, `increasing` or "
                  "`distinct`",
                  "여기서는 이름 뒤에 [i]만 올 수 있습니다. 순서는 `sorted`, `increasing`, "
                  "`distinct`로 나타내세요"));
    }
  }

  Cursor& cursor_;
  Formula formula_;
  bool cross_multiplies_;
};
// NOLINTEND(misc-no-recursion)

Formula take_part(Cursor& cursor, void (FormulaParser::*part)(), bool cross_multiplies) {
  FormulaParser parser(cursor, cross_multiplies);
  (parser.*part)();
  return parser.finish();
}

}  // namespace

Formula take_formula(Cursor& cursor) { return take_part(cursor, &FormulaParser::sum, true); }
Formula take_side(Cursor& cursor) { return take_part(cursor, &FormulaParser::sum, false); }
Formula take_operand(Cursor& cursor) { return take_part(cursor, &FormulaParser::operand, true); }

}  // namespace upsolve::description
