// Further cases on which to test a guess at the mistake. Each is made when it is first asked for.
#pragma once

#include <string>
#include <string_view>

#include "diagnose/prober.hpp"

namespace upsolve::diagnose {

// A guess stands only if it has been right about this many failures.
inline constexpr int kFewestAgreements = 3;

// Its functions throw OutOfTime.
class Probes {
 public:
  Probes(const Subject& subject, Prober& runner, const Evidence& failure)
      : prober(runner), smallest(failure), subject_(subject) {}

  // Cases that are known to fail, and others of many sizes, in no order.
  const Cases& pool();
  // kFewestAgreements of those, whose right answers end in different words; empty if there are not
  // so many. A program cannot be right on all of them by chance.
  const Cases& with_different_answers();
  // The cases of the smallest input, if there are several and each passes by itself.
  const Cases& passing_alone();

  Prober& prober;
  const Evidence& smallest;

 private:
  const Subject& subject_;
  std::optional<Cases> pool_;
  std::optional<Cases> with_different_answers_;
  std::optional<Cases> passing_alone_;
};

// Empty if it has none.
std::string last_word(std::string_view output);

}  // namespace upsolve::diagnose
