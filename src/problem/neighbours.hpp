// The cases that are one step smaller or plainer than a given one, the boldest step first. A large
// case has millions, so each is made only when it is asked for.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace upsolve::problem {

template <class Case>
class Neighbours {
 public:
  // Gives nothing where that step would change nothing.
  using Make = std::function<std::optional<Case>(std::size_t index)>;

  void add(std::size_t count, Make make) {
    runs_.emplace_back(count, std::move(make));
    size_ += count;
  }

  // Those of another type, each turned into a Case by `convert`.
  template <class Other, class Convert>
  void add_converted(Neighbours<Other> others, Convert convert) {
    const std::size_t count = others.size();
    add(count, [others = std::move(others), convert](std::size_t index) -> std::optional<Case> {
      if (std::optional<Other> other = others[index]) return convert(std::move(*other));
      return std::nullopt;
    });
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  std::optional<Case> operator[](std::size_t index) const {
    for (const auto& [count, make] : runs_) {
      if (index < count) return make(index);
      index -= count;
    }
    return std::nullopt;
  }

 private:
  std::vector<std::pair<std::size_t, Make>> runs_;
  std::size_t size_ = 0;
};

// `most`, then half of it, and so on down to 1.
inline std::vector<int> halvings(int most) {
  std::vector<int> steps;
  for (; most > 0; most = most == 1 ? 0 : (most + 1) / 2) steps.push_back(most);
  return steps;
}

}  // namespace upsolve::problem
