// Finding out which of the problems under a folder can be judged.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/judging.hpp"
#include "judge/verify.hpp"

namespace upsolve::app {

struct VerifiedFolder {
  enum class State { ok, unproven, partial, failed };

  std::string folder;
  // Empty unless it loads.
  std::string layout{};
  judge::Verification result{};

  [[nodiscard]] State state() const;
};

// Throws UsageError if `root` is no folder, SystemError and Cancelled.
std::vector<VerifiedFolder> verify_folders(
    const std::string& root, const sandbox::Host& host, const judge::OnStep& on_step,
    const std::function<void(const VerifiedFolder&)>& on_folder);

}  // namespace upsolve::app
