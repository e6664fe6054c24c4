// A package from Polygon is a folder of plain tests, with a problem.xml that a program has written.
#pragma once

#include <vector>

#include "catalogue/files/settings.hpp"
#include "catalogue/package.hpp"

namespace upsolve::catalogue {

bool is_polygons(const Path& folder);

// Takes the limits that `problem` does not give, and adds to `tests` those that the package lists
// and does not hold. Returns the names of the samples. Throws InputError.
Words read_polygon(const Settings& problem, std::vector<TestFiles>& tests, Package& package);

}  // namespace upsolve::catalogue
