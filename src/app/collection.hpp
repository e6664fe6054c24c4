// Adding, renewing and forgetting collections.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "catalogue/collections/clones.hpp"

namespace upsolve::app {

struct CollectionRequest {
  enum class Action { add, list, update, remove };

  Action action;
  // For `add`, a known name, a git URL or a folder; else a collection's name.
  std::optional<std::string> subject{};
  std::optional<std::string> name{};
};

struct CollectionState {
  catalogue::Collection collection;
  std::size_t problems = 0;
  // One of them, to try first.
  std::string example{};
  // Why it could not be updated or read. It names the collection.
  std::optional<Message> failure{};
};

struct CollectionResult {
  CollectionRequest::Action action;
  // Those that the action was on.
  std::vector<CollectionState> collections{};
  std::vector<Message> warnings{};

  [[nodiscard]] std::vector<Message> failures() const;
};

// Throws UsageError, InputError, SystemError and Cancelled.
CollectionResult manage_collections(const CollectionRequest& request,
                                    const catalogue::OnProgress& on_step,
                                    const std::stop_token& cancel);

}  // namespace upsolve::app
