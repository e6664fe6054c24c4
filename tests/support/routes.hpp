// The ways in which one input can travel through `solve`, all of which must end alike.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "upsolve/upsolve.hpp"

namespace upsolve::testing {

struct Route {
  Method method = Method::tuned;
  std::string instruction_set{};
  int threads = 1;
  // The most that one read of the stream returns; 0 for no limit.
  std::size_t piece = 0;
  bool from_file = false;

  [[nodiscard]] std::string name() const;
};

inline const Route kReadable{.method = Method::readable};

// The tuned path on each instruction set that runs here.
std::vector<Route> kernel_routes();

// Those and the readable solver: in pieces and whole, on one thread and several, and from a file.
std::vector<Route> all_routes();

struct Ending {
  std::string answers;
  std::optional<InputError> error;

  // The error's message, or nothing.
  [[nodiscard]] std::string complaint() const { return error ? error->what() : ""; }
};

// Messages call the input "input", except that a file has its path.
Ending solve_by(const Route& route, std::string_view problem, std::string_view input);

// What went differently on `route` from the readable solver, whose ending is `expected`; empty if
// nothing did. Answers may differ where `check` accepts them.
std::string disagreement(const Route& route, std::string_view problem, std::string_view input,
                         const Ending& expected);

// The first disagreement on any of `routes`.
std::string disagreement(const std::vector<Route>& routes, std::string_view problem,
                         std::string_view input);

}  // namespace upsolve::testing
