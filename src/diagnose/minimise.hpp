// Finds the smallest input on which a program fails as it did on the test.
#pragma once

#include "diagnose/prober.hpp"

namespace upsolve::diagnose {

// Cases of one size from every family, all different, the shortest first.
Cases cases_of_size(const problem::InputMaker& maker, int size, int from_each_family,
                    algo::Random& random);

// The prober keeps what these find. They throw OutOfTime.
//
// Tries small inputs, and then the cases of the failing test, until one fails, if any does.
void find_failing_input(const Subject& subject, Prober& prober);
// Shrinks a failing input, and looks for other starts that are smaller still.
void minimise(Prober& prober, Evidence first);

}  // namespace upsolve::diagnose
