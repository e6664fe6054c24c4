// What the tabs of `upsolve ui` share. Safe on many threads.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <vector>

#include "app/finder.hpp"
#include "app/import.hpp"

namespace upsolve::web {

class SharedState {
 public:
  // New problems go into that folder. Throws UsageError and InputError.
  explicit SharedState(const std::string& imports);

  [[nodiscard]] const app::Importer& importer() const { return importer_; }
  app::Finder& finder() { return finder_; }

  // From Competitive Companion, in the order in which they came.
  void note_arrival(const app::Imported& imported);
  [[nodiscard]] std::vector<app::Imported> arrivals() const;

  // A statement's file can be fetched only once it has been given a name here.
  std::string publish(const sandbox::Path& file);
  [[nodiscard]] std::optional<sandbox::Path> published(std::string_view name) const;

  // Stops any work that had the name before.
  void begin_job(const std::string& name, const std::stop_source& stopper);

 private:
  app::Importer importer_;
  app::Finder finder_;
  mutable std::mutex mutex_;
  std::vector<app::Imported> arrivals_;
  std::map<std::string, sandbox::Path, std::less<>> files_;
  std::map<std::string, std::stop_source> jobs_;
};

}  // namespace upsolve::web
