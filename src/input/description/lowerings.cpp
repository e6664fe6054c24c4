#include <algorithm>
#include <array>
#include <map>

#include "algo/distinct.hpp"
#include "input/description/edits.hpp"

namespace upsolve::description {
namespace {

using Places = std::vector<std::size_t>;

constexpr std::size_t kMostPairedValues = 12;
constexpr int kSmallValues = 5;
constexpr int kMostDigits = 18;
constexpr int kBits = 62;
constexpr std::size_t kTargets = kSmallValues + 1 + kMostDigits + kBits;

const Variable& variable_at(const Description& description, const Sites& sites, std::size_t place) {
  return description.variables[sites.values[place].variable];
}

Number plainest_of(const Variable& variable) {
  return std::clamp<Number>(0, variable.range.low, variable.range.high);
}

Edit setting(Places places, std::vector<Number> values) {
  return [places = std::move(places), values = std::move(values)](const Sites& copy) {
    for (std::size_t i = 0; i < places.size(); ++i) copy.values[places[i]].piece->value = values[i];
  };
}

// The boldest first: the plainest few, the same without its sign, the powers of ten, and then less
// by each power of two, which makes a binary search. Nothing unless it is plainer.
std::optional<Number> target(Number value, Number plainest, std::size_t way) {
  const Real sign = value < plainest ? -1 : 1;
  const auto step = static_cast<int>(way) - kSmallValues;
  auto result = static_cast<Real>(plainest) + sign * static_cast<Real>(way);
  if (step == 0) {
    return value < 0 && value > -std::numeric_limits<Number>::max() ? std::optional(-value)
                                                                    : std::nullopt;
  }
  if (step > kMostDigits) {
    result = static_cast<Real>(value) - sign * static_cast<Real>(Number{1} << (kTargets - 1 - way));
  } else if (step > 0) {
    result = sign;
    for (int i = 0; i < step; ++i) result *= 10;
  }
  const bool is_between = sign * result >= sign * static_cast<Real>(plainest) &&
                          sign * result < sign * static_cast<Real>(value);
  return is_between ? std::optional(static_cast<Number>(result)) : std::nullopt;
}

enum class Rescaling { rank, shift, thousandth, tenth, half, step };
constexpr std::size_t kRescalings = 6;

// Each stays on its side of 0, and nearer to it.
std::vector<Number> rescaled(std::vector<Number> values, Number plainest, Rescaling way) {
  const std::vector<Number> sorted = algo::distinct(values);
  const auto rank_of = [&](Number value) {
    return std::ranges::lower_bound(sorted, value) - sorted.begin();
  };
  const Number base = std::clamp<Number>(0, sorted.front(), sorted.back());
  const bool is_positive = sorted.front() > 0;
  // Large values would take for ever in steps of 1.
  const Number step = 1 + std::max(sorted.back() / 16, -(sorted.front() / 16));
  for (Number& value : values) {
    if (way == Rescaling::rank) {
      value = is_positive
                  ? std::clamp<Number>(plainest, 0, sorted.front()) + rank_of(value)
                  : rank_of(value) - rank_of(0) + (value > 0 && sorted[rank_of(0)] > 0 ? 1 : 0);
    } else if (way == Rescaling::shift) {
      value = value - base + (is_positive ? std::clamp<Number>(plainest, 0, base) : 0);
    } else if (way == Rescaling::step) {
      value -= std::clamp(value, -step, step);
    } else {
      value /=
          std::array{1000, 10, 2}[static_cast<int>(way) - static_cast<int>(Rescaling::thousandth)];
    }
  }
  return values;
}

Edits rescalings_of(const Description& description, const Sites& sites,
                    std::vector<Places> groups) {
  const std::size_t count = groups.size() * kRescalings;
  return {count, [&description, &sites, groups = std::move(groups)](std::size_t index) -> Edit {
            const Places& places = groups[index / kRescalings];
            std::vector<Number> values;
            values.reserve(places.size());
            Number plainest = 0;
            for (const std::size_t place : places) {
              values.push_back(sites.values[place].piece->value);
              plainest = std::max(plainest, plainest_of(variable_at(description, sites, place)));
            }
            if (values.empty()) return {};
            return setting(places,
                           rescaled(values, plainest, static_cast<Rescaling>(index % kRescalings)));
          }};
}

bool is_plain_number(const Variable& variable) {
  return !variable.is_size && variable.words.empty();
}

}  // namespace

Edits rescalings(const Description& description, const Sites& sites) {
  std::vector<Places> groups(description.variables.size() + 1);
  for (std::size_t place = 0; place < sites.values.size(); ++place) {
    const Sites::Value& site = sites.values[place];
    const Variable& variable = description.variables[site.variable];
    if (is_plain_number(variable) && site.measure == kNone) groups[0].push_back(place);
    if (!variable.is_size) groups[site.variable + 1].push_back(place);
  }
  return rescalings_of(description, sites, std::move(groups));
}

Edits pair_lowerings(const Description& description, const Sites& sites) {
  Places places;
  for (std::size_t place = 0; place < sites.values.size(); ++place) {
    const Variable& variable = variable_at(description, sites, place);
    if (is_plain_number(variable) && sites.values[place].piece->value != plainest_of(variable)) {
      places.push_back(place);
    }
  }
  std::vector<Places> pairs;
  for (std::size_t second = 0; second < places.size() && places.size() <= kMostPairedValues;
       ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      pairs.push_back({places[first], places[second]});
    }
  }
  return rescalings_of(description, sites, std::move(pairs));
}

Edits blanks(const Description& description, const Sites& sites, std::size_t length) {
  const std::size_t count = sites.values.size();
  return {length >= 2 * count ? 0 : (count + length - 1) / length,
          [&description, &sites, length, count](std::size_t index) -> Edit {
            Places places;
            for (std::size_t place = index * length; place < std::min(count, (index + 1) * length);
                 ++place) {
              const Variable& variable = variable_at(description, sites, place);
              if (!variable.is_size && sites.values[place].piece->value != plainest_of(variable)) {
                places.push_back(place);
              }
            }
            return places.empty() ? Edit() : setting(places, std::vector<Number>(places.size()));
          }};
}

Edits lowerings(const Description& description, const Sites& sites, bool takes_equals) {
  // The same place in two alphabets is not the same value, and the same number in two ranges is.
  std::map<std::pair<bool, Number>, std::size_t> group_of;
  std::vector<Places> groups;
  for (std::size_t place = 0; place < sites.values.size(); ++place) {
    const Variable& variable = variable_at(description, sites, place);
    if (takes_equals && variable.is_size) continue;
    const std::pair key(variable.words.empty(), sites.values[place].piece->value);
    const std::size_t group =
        takes_equals ? group_of.emplace(key, groups.size()).first->second : place;
    groups.resize(std::max(groups.size(), group + 1));
    groups[group].push_back(place);
  }
  const std::size_t count = groups.size() * kTargets;
  return {
      count,
      [&description, &sites, takes_equals, groups = std::move(groups)](std::size_t index) -> Edit {
        const Places& places = groups[index / kTargets];
        if (takes_equals && places.size() == 1) return {};
        const std::optional<Number> value =
            target(sites.values[places[0]].piece->value,
                   plainest_of(variable_at(description, sites, places[0])), index % kTargets);
        return value ? setting(places, std::vector(places.size(), *value)) : Edit();
      }};
}

}  // namespace upsolve::description
