// Any bytes as a description, and after a byte of 0, as an input to read by it. Either is refused
// with a place and a reason, or it is used without a crash.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "input/description/model.hpp"
#include "text/strings.hpp"

namespace {

using upsolve::description::model_of;
using upsolve::problem::InputModel;

void require(bool holds, std::string_view otherwise) {
  if (holds) return;
  std::cerr << otherwise << '\n';
  std::abort();
}

void try_shrinking(const InputModel& format, const std::string& one_case) {
  if (one_case.size() > 400) return;
  for (const auto& pass : format.smaller(one_case)) {
    for (std::size_t i = 0; i < pass.count; i += 1 + pass.count / 4) {
      require(pass.make(i).value_or("").size() <= one_case.size(), "a larger neighbour");
    }
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace text = upsolve::text;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::string_view zero("\0", 1);
  try {
    const InputModel format = model_of("description", text::before(bytes, zero));
    upsolve::algo::Random random(size);
    try_shrinking(format, format.maker->make_case(size % format.maker->families, random, 3));
    const upsolve::problem::Recipe recipe{size % format.maker->families, 20,
                                          upsolve::problem::Recipe::Fill::large};
    require(format.maker->make_input(recipe, random).has_value(), "no input of one case");
    static_cast<void>(format.violation_in("input", text::after(bytes, zero)));
    text::Source input = text::Source::from_bytes("input", text::after(bytes, zero));
    for (const std::string& one_case : format.cases_of(input)) try_shrinking(format, one_case);
  } catch (const upsolve::InputError& error) {
    const upsolve::Finding& fault = error.finding();
    require(!fault.place.source.empty() && fault.place.line > 0 && fault.place.column > 0 &&
                fault.place.line <= static_cast<std::int64_t>(size) + 1 &&
                !fault.cause.korean.empty(),
            error.what());
  }
  return 0;
}
