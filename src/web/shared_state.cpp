#include "web/shared_state.hpp"

#include "algo/hash.hpp"
#include "text/message.hpp"

namespace upsolve::web {

SharedState::SharedState(const std::string& imports) : importer_(imports), finder_(imports) {}

void SharedState::note_arrival(const app::Imported& imported) {
  finder_.forget();
  const std::scoped_lock lock(mutex_);
  arrivals_.push_back(imported);
}

std::vector<app::Imported> SharedState::arrivals() const {
  const std::scoped_lock lock(mutex_);
  return arrivals_;
}

std::string SharedState::publish(const sandbox::Path& file) {
  const std::string name =
      text::format("{:016x}{}", algo::hash_of(file.string()), file.extension().string());
  const std::scoped_lock lock(mutex_);
  files_[name] = file;
  return "files/" + name;
}

std::optional<sandbox::Path> SharedState::published(std::string_view name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = files_.find(name);
  return found == files_.end() ? std::nullopt : std::optional(found->second);
}

void SharedState::begin_job(const std::string& name, const std::stop_source& stopper) {
  const std::scoped_lock lock(mutex_);
  jobs_[name].request_stop();
  jobs_[name] = stopper;
}

}  // namespace upsolve::web
