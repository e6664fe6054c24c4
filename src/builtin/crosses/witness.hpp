// The crosses that cover the stars; or a star, and what stops every cross that could reach it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "builtin/crosses/crosses.hpp"

namespace upsolve::crosses {

// A cross from `centre` would need this size, but an arm meets `blocker` first.
struct Obstacle {
  doc::Spot centre;
  int size;
  doc::Spot blocker;
};

struct Findings {
  algo::Flags stars;
  algo::Grid<int> sizes;
  // The number of crosses, or -1.
  std::int64_t answer = -1;
  // The first bare star, and an obstacle for each star that an unbroken line joins to it.
  std::optional<doc::Spot> unreached{};
  std::vector<Obstacle> obstacles{};
};

std::optional<doc::Spot> first_set(const algo::Flags& flags);

Witness witness_of(const Findings& findings);
Message summary_of(const Findings& findings);
builtin::Drawing draw(const Findings& findings, const doc::View& view);

// The crosses of an output, right or wrong. Nothing if it has none to draw.
std::optional<doc::Scene> overlay(const Findings& findings, std::string_view output,
                                  const doc::View& view);

}  // namespace upsolve::crosses
