#include "support/routes.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <istream>
#include <streambuf>

#include "text/message.hpp"
#include "text/writer.hpp"

namespace upsolve::testing {
namespace {

// Like a pipe whose writer sends a little at a time.
class Trickle : public std::streambuf {
 public:
  Trickle(std::string_view text, std::size_t piece) : rest_(text), piece_(piece) {}

 protected:
  std::streamsize xsgetn(char* buffer, std::streamsize capacity) override {
    const std::size_t count = rest_.copy(buffer, std::min<std::size_t>(capacity, piece_));
    rest_.remove_prefix(count);
    return static_cast<std::streamsize>(count);
  }

 private:
  std::string_view rest_;
  std::size_t piece_;
};

class MemoryFile {
 public:
  explicit MemoryFile(std::string_view text) { text::write_to_descriptor(descriptor_, text); }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(descriptor_); }

  [[nodiscard]] std::string path() const { return text::format("/proc/self/fd/{}", descriptor_); }

 private:
  int descriptor_ = memfd_create("input", MFD_CLOEXEC);
};

std::string without_source(const Ending& ending) {
  if (!ending.error) return "no error";
  Finding finding = ending.error->finding();
  finding.place.source = "input";
  return text::format("{} (kind {})", finding.message().english,
                      static_cast<int>(ending.error->kind()));
}

}  // namespace

std::string Route::name() const {
  return text::format("method {} {}, {} threads, pieces of {}{}", static_cast<int>(method),
                      instruction_set, threads, piece, from_file ? ", from a file" : "");
}

std::vector<Route> kernel_routes() {
  std::vector<Route> routes;
  for (const std::string& name : instruction_sets()) routes.push_back({.instruction_set = name});
  return routes;
}

std::vector<Route> all_routes() {
  std::vector<Route> solvers = kernel_routes();
  solvers.push_back(kReadable);
  std::vector<Route> routes;
  for (const Route& solver : solvers) {
    for (const int threads : {1, 3}) {
      routes.push_back({solver.method, solver.instruction_set, threads, 0, true});
      routes.push_back(
          {solver.method, solver.instruction_set, threads, threads == 1 ? 61U : 4099U, false});
    }
  }
  return routes;
}

Ending solve_by(const Route& route, std::string_view problem, std::string_view input) {
  Trickle trickle(input, route.piece == 0 ? input.size() : route.piece);
  std::istream stream(&trickle);
  std::optional<MemoryFile> file;
  if (route.from_file) file.emplace(input);
  Ending ending;
  try {
    solve_to(problem, file ? Input::file(file->path()) : Input::stream(stream),
             [&](std::string_view piece) { ending.answers += piece; },
             {.threads = route.threads,
              .method = route.method,
              .instruction_set = route.instruction_set});
  } catch (const InputError& error) {
    ending.error = error;
  }
  return ending;
}

std::string disagreement(const Route& route, std::string_view problem, std::string_view input,
                         const Ending& expected) {
  const Ending ending = solve_by(route, problem, input);
  if (without_source(ending) != without_source(expected)) {
    return text::format("{}: {}, not {}", route.name(), without_source(ending),
                        without_source(expected));
  }
  if (ending.answers == expected.answers) return {};
  // With data after its one case, `check` refuses the input, and all that can be compared is
  // whether there is an answer.
  const bool many_answers =
      find_problem(problem).max_cases == 1 && !ending.answers.empty() && !expected.answers.empty();
  if (many_answers &&
      (ending.error ||
       check(problem, Input::text(input), Input::text(ending.answers)).accepted())) {
    return {};
  }
  return text::format("{}: {:.200}, not {:.200}", route.name(), ending.answers, expected.answers);
}

std::string disagreement(const std::vector<Route>& routes, std::string_view problem,
                         std::string_view input) {
  const Ending expected = solve_by(kReadable, problem, input);
  for (const Route& route : routes) {
    std::string difference = disagreement(route, problem, input, expected);
    if (!difference.empty()) return difference;
  }
  return {};
}

}  // namespace upsolve::testing
