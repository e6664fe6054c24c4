// Finding out which of the problems under a folder can be judged.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/self_test.hpp"
#include "judge/judging.hpp"
#include "judge/verify.hpp"

namespace upsolve::app {

struct VerifiedFolder {
  enum class State { ok, unproven, partial, failed };

  std::string folder;
  // Empty unless it loads.
  std::string layout{};
  judge::Verification result{};
  std::optional<SelfTest> self_test{};

  [[nodiscard]] State state() const;
};

struct VerifyRequest {
  // A folder, a zip file or a collection's name.
  std::string root;
  // Only so many of its problems, drawn by the seed.
  std::optional<std::size_t> sample{};
  std::uint64_t seed = 1;
};

// Throws UsageError if the root is none of those, SystemError and Cancelled.
std::vector<VerifiedFolder> verify_folders(
    const VerifyRequest& request, const sandbox::Host& host, const judge::OnStep& on_step,
    const std::function<void(const VerifiedFolder&)>& on_folder);

}  // namespace upsolve::app
