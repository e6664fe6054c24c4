// Runs a program on many small inputs, at less cost than starting it for each. Its limits are kept
// only loosely and it tells nothing of a crash, so no verdict may rest on it.
#pragma once

#include <atomic>
#include <future>

#include "language/program.hpp"
#include "sandbox/per_thread.hpp"

namespace upsolve::language {

// Safe on any thread. Each gets a sandbox of its own.
class QuickRunner {
 public:
  // `folder` came from `builder`. The server is built meanwhile.
  QuickRunner(const Builder& builder, Path folder, const sandbox::Host& host,
              const sandbox::Limits& limits, Words environment = {});
  QuickRunner(const Program& program, const sandbox::Limits& limits)
      : QuickRunner(program.builder(), program.folder(), program.host(), limits) {}

  // Nothing unless it exits with 0 within so many seconds.
  std::optional<sandbox::Served> run(std::string_view input, double seconds,
                                     const Words& arguments = {});

  // For one whose output is taken on trust: it is served only if each run gets a process of its
  // own.
  void require_fresh_processes();

  // For an input on which an ordinary run has ended well and printed something else. A program that
  // often does so is from then on started anew for each input.
  void note_miss() { ++misses_; }
  [[nodiscard]] bool has_missed() const { return misses_ > 0; }

 private:
  struct Lane {
    std::unique_ptr<Program> program;
    std::unique_ptr<sandbox::Server> server;
  };

  [[nodiscard]] bool is_served() const;

  const Builder& builder_;
  Path folder_;
  const sandbox::Host& host_;
  sandbox::Limits limits_;
  Words environment_;
  std::shared_future<std::optional<Path>> server_;
  sandbox::PerThread<Lane> lanes_;
  std::atomic<bool> cannot_start_ = false;
  std::atomic<int> runs_ = 0;
  std::atomic<int> misses_ = 0;
};

}  // namespace upsolve::language
