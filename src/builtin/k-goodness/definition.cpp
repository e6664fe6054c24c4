// The text of a case.
#include "builtin/k-goodness/k_goodness.hpp"
#include "builtin/kit/adapter.hpp"

namespace upsolve::k_goodness {

Header read_header(text::Scanner& input, const builtin::Bounds& limits) {
  input.open_row();
  const int length = input.number({{"the length N", "길이 N"}, limits.min_size, limits.max_size});
  return {length, input.number({{"the score K", "점수 K"}, 0, length / 2})};
}

builtin::Extent KGoodness::extent(text::Scanner& input, const builtin::Bounds& limits) {
  return {.unit = text::Unit::symbol, .count = read_header(input, limits).length, .unbroken = true};
}

Puzzle KGoodness::read(text::Scanner& input, const builtin::Bounds& limits) {
  const Header header = read_header(input, limits);
  const char* const letters = input.open_row();
  input.symbols(kLetter, header.length, [](int /*index*/, char /*letter*/) {});
  return {{letters, input.position()}, header.goal};
}

void KGoodness::write(const Case& puzzle, text::Writer& output) {
  output.put(size(puzzle), ' ', puzzle.goal, '\n', puzzle.letters, '\n');
}

int KGoodness::size(const Case& puzzle) { return static_cast<int>(puzzle.letters.size()); }

const builtin::AnyDefinition& definition() { return builtin::kAdapter<KGoodness>; }

}  // namespace upsolve::k_goodness
