// The text of a case.
#include "builtin/crosses/crosses.hpp"
#include "builtin/kit/adapter.hpp"
#include "builtin/kit/grid_text.hpp"

namespace upsolve::crosses {

builtin::Extent Crosses::extent(text::Scanner& input, const builtin::Bounds& limits) {
  return {text::Unit::symbol, builtin::read_shape(input, limits).cells()};
}

Crosses::Case Crosses::read(text::Scanner& input, const builtin::Bounds& limits) {
  return builtin::read_flag_grid(input, builtin::read_shape(input, limits), kCell);
}

void Crosses::write(const Case& stars, text::Writer& output) {
  output.put(stars.rows(), ' ', stars.cols(), '\n');
  for (int row = 0; row < stars.rows(); ++row) {
    for (const int star : stars.row(row)) output.put(kCell.symbols[star]);
    output.put('\n');
  }
}

int Crosses::size(const Case& stars) { return builtin::longer_side(stars); }

void Crosses::write_answer(const Answer& answer, text::Writer& output) {
  if (!answer) return output.put("-1\n");
  output.put(static_cast<int>(answer->size()), '\n');
  for (const Cross& cross : *answer) {
    output.put(cross.row + 1, ' ', cross.col + 1, ' ', cross.size, '\n');
  }
}

void Crosses::write_answer_json(const Answer& answer, text::Writer& output) {
  if (!answer) return output.put(R"({"possible":false})");
  output.put(R"({"possible":true,"crosses":[)");
  for (const Cross& cross : *answer) {
    if (&cross != answer->data()) output.put(',');
    output.put(R"({"row":)", cross.row + 1, R"(,"column":)", cross.col + 1, R"(,"size":)",
               cross.size, '}');
  }
  output.put("]}");
}

const builtin::AnyDefinition& definition() { return builtin::kAdapter<Crosses>; }

}  // namespace upsolve::crosses
