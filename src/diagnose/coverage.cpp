#include "diagnose/coverage.hpp"

#include <algorithm>

namespace upsolve::diagnose {

void Coverage::add(std::string_view input, const problem::InputModel& model) {
  ++inputs;
  largest_bytes = std::max(largest_bytes, input.size());
  if (has_reached_limits) return;
  const std::optional<std::vector<problem::Extent>> own = model.extents_of(input);
  if (!own) return;
  if (extents.empty()) extents = *own;
  for (std::size_t i = 0; i < own->size(); ++i) {
    extents[i].largest = std::max(extents[i].largest, (*own)[i].largest);
  }
  has_reached_limits = std::ranges::all_of(extents, &problem::Extent::is_at_limit);
}

}  // namespace upsolve::diagnose
