// Any bytes, as any problem's input and as an output to check. No reader may crash, and the vector
// readers must end exactly as the plain one does, down to the column of an error.
//
// The first byte picks the problem, and the second how the stream is cut into pieces.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "support/routes.hpp"

namespace {

using upsolve::Input;

void require(bool holds, std::string_view otherwise) {
  if (holds) return;
  std::cerr << otherwise << '\n';
  std::abort();
}

void try_validate(const std::string& problem, std::string_view text, bool solvable) {
  try {
    require(solvable || !upsolve::validate(problem, Input::text(text)).valid(),
            "valid, but not solvable");
  } catch (const upsolve::InputError& error) {
    require(!solvable, error.what());
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace upsolve::testing;
  if (size < 2) return 0;
  const std::string& problem = upsolve::problems()[data[0] % upsolve::problems().size()].id;
  const std::string_view text(reinterpret_cast<const char*>(data) + 2, size - 2);
  // Whether T looks missing depends on how much has arrived, so both sides get the same pieces.
  const Ending expected =
      solve_by({.method = upsolve::Method::readable, .piece = data[1]}, problem, text);
  for (Route route : kernel_routes()) {
    route.piece = data[1];
    const std::string difference = disagreement(route, problem, text, expected);
    require(difference.empty(), difference);
  }
  try_validate(problem, text, !expected.error);
  const std::string input = upsolve::generate(problem, {.seed = data[1], .family = "tiny"});
  const upsolve::CheckResult result =
      upsolve::check(problem, Input::text(input), Input::text(text));
  require(!result.rejection || !result.rejection->cause.korean.empty(),
          "a rejection without a reason");
  return 0;
}
