#include "language/quick_runner.hpp"

#include "language/serving.hpp"

namespace upsolve::language {
namespace {

constexpr double kSecondsToLoad = 0.3;

}  // namespace

QuickRunner::QuickRunner(const Builder& builder, Path folder, const sandbox::Host& host,
                         const sandbox::Limits& limits, Words environment)
    : builder_(builder),
      folder_(std::move(folder)),
      host_(host),
      limits_(limits),
      environment_(std::move(environment)),
      server_(std::async(std::launch::async, build_server, std::cref(builder), std::cref(host))) {}

void QuickRunner::require_fresh_processes() {
  if (!is_served_by_forking(builder_.source().syntax)) cannot_start_ = true;
}

// A miss costs a start of the server and an ordinary run, so one in five spoils the gain.
bool QuickRunner::is_served() const { return !cannot_start_ && misses_ < 3 + runs_ / 5; }

std::optional<sandbox::Served> QuickRunner::run(std::string_view input, double seconds,
                                                const Words& arguments) {
  Lane& lane = lanes_.own();
  if (!lane.program) {
    lane.program = std::make_unique<Program>(builder_, folder_, host_, server_.get());
  }
  const bool is_first = !lane.server;
  if (is_served() && is_first) {
    lane.server = lane.program->serve(limits_, arguments, environment_);
    if (!lane.server) cannot_start_ = true;
  }
  if (is_served() && lane.server) {
    ++runs_;
    std::optional<sandbox::Served> served =
        lane.server->serve(input, arguments, seconds + (is_first ? kSecondsToLoad : 0));
    if (!served) lane.server.reset();
    // The runtime was still loading its library, which says nothing of this input.
    if (served && is_first) served->wall_seconds = std::min(served->wall_seconds, 0.01);
    return served && served->status == 0 ? std::move(served) : std::nullopt;
  }
  lane.server.reset();
  sandbox::Limits limits = limits_;
  limits.cpu_seconds = seconds;
  sandbox::Outcome outcome =
      lane.program->run(sandbox::MemoryFile(input), limits, arguments, environment_);
  if (!outcome.record.succeeded()) return std::nullopt;
  return sandbox::Served{0, std::move(outcome.output), outcome.record.wall_seconds};
}

}  // namespace upsolve::language
