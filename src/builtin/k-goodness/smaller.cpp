// Smaller cases, for shrinking a failing input and for measuring growth.
#include <algorithm>
#include <array>
#include <memory>
#include <string>

#include "builtin/k-goodness/k_goodness.hpp"

namespace upsolve::k_goodness {

namespace {

using Shared = std::shared_ptr<const Puzzle>;

// How many places a long cut is tried at.
constexpr int kMostPlaces = 8;

// Cuts `length` letters from the front half and `back` from the mirrored place, which with equal
// lengths keeps the other pairs together. K stays, or falls by as much as the score might.
void add_cuts(algo::Neighbours<Puzzle>& all, const Shared& puzzle, int length, int back) {
  const int size = KGoodness::size(*puzzle);
  const int last = back > 0 ? size / 2 - length : size - length;
  const bool fits = length > 0 && last >= 0 && length + back < size;
  const std::size_t places = fits ? std::min(kMostPlaces, (last + length - 1) / length + 1) : 0;
  all.push_back({2 * places, [=](std::size_t index) {
                   const int first =
                       static_cast<int>(places == 1 ? 0 : last * (index / 2) / (places - 1));
                   std::string letters = puzzle->letters;
                   letters.erase(size - first - back, back).erase(first, length);
                   const int goal = index % 2 == 0 ? puzzle->goal : puzzle->goal - length;
                   return Puzzle{letters, std::clamp(goal, 0, (size - length - back) / 2)};
                 }});
}

// Only the pairs that differ, or only those that agree, wherever they are.
std::optional<Puzzle> with_one_kind_of_pair(const Puzzle& puzzle, bool differing) {
  const std::string& letters = puzzle.letters;
  std::string kept;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    if ((letters[i] != letters[letters.size() - 1 - i]) == differing) kept += letters[i];
  }
  if (kept.empty()) return std::nullopt;
  return Puzzle{kept, std::min(puzzle.goal, static_cast<int>(kept.size() / 2))};
}

// Runs of `length` letters, with those after `letter` lowered to it.
void add_plainer_letters(algo::Neighbours<Puzzle>& all, const Shared& puzzle, std::size_t length,
                         char letter) {
  const std::size_t size = puzzle->letters.size();
  all.push_back({length >= 2 * size ? 0 : (size + length - 1) / length,
                 [=](std::size_t index) -> std::optional<Puzzle> {
                   const auto is_later = [&](char other) { return other > letter; };
                   const std::string_view run =
                       std::string_view(puzzle->letters).substr(index * length, length);
                   if (std::ranges::none_of(run, is_later)) return std::nullopt;
                   Puzzle plainer = *puzzle;
                   std::ranges::replace_if(
                       std::span(plainer.letters).subspan(index * length, run.size()), is_later,
                       letter);
                   return plainer;
                 }});
}

}  // namespace

algo::Neighbours<Puzzle> KGoodness::smaller(const Puzzle& puzzle) {
  const int length = size(puzzle);
  const Shared shared = std::make_shared<const Puzzle>(puzzle);
  algo::Neighbours<Puzzle> all;
  add_cuts(all, shared, (length - 1) / 2, (length - 1) / 2);
  all.push_back(
      {2, [shared](std::size_t way) { return with_one_kind_of_pair(*shared, way == 0); }});
  for (const int pairs : algo::kSteps) add_cuts(all, shared, pairs, pairs);
  for (const int letters : algo::kSteps) add_cuts(all, shared, letters, 0);
  all.push_back(
      {3, [shared](std::size_t way) {
         const int goal = shared->goal;
         return Puzzle{shared->letters, std::array{0, goal / 2, std::max(0, goal - 1)}[way]};
       }});
  for (const int letters : algo::kSteps) {
    add_plainer_letters(all, shared, letters, 'A');
    add_plainer_letters(all, shared, letters, 'B');
  }
  return all;
}

// The middle goes, so that the pairs stay.
Puzzle KGoodness::cut_down(const Puzzle& puzzle, int size) {
  const std::int64_t length = KGoodness::size(puzzle);
  return {std::string(puzzle.letters).erase(size / 2, length - size),
          static_cast<int>(std::int64_t{puzzle.goal} * size / length)};
}

}  // namespace upsolve::k_goodness
