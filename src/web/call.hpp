// The page asks by posting a JSON object to call/NAME. The answer is a line of JSON for each thing
// that happens, and then one with `result`, `error` or `stopped`.
#pragma once

#include <mutex>

#include "app/views/json.hpp"
#include "doc/doc.hpp"
#include "web/messages.hpp"
#include "web/shared_state.hpp"

namespace upsolve::web {

using app::Json;

class Call {
 public:
  Call(const nlohmann::json& arguments, SharedState& state, const Send& send, std::stop_token stop);

  // These throw nlohmann's exceptions for an argument that is missing, or of another type.
  [[nodiscard]] bool has(const char* name) const { return arguments_.contains(name); }
  [[nodiscard]] const nlohmann::json& at(const char* name) const { return arguments_.at(name); }
  [[nodiscard]] std::string text(const char* name) const { return at(name); }

  [[nodiscard]] std::string html_of(const doc::Blocks& blocks) const;

  [[nodiscard]] Json words_of(const std::vector<Message>& warnings) const;
  void tell(Json event);
  // A count may go up thousands of times a second, so the latest step is told ten times a second.
  // The teller has to be gone before the call ends.
  std::function<void(const Message&)> step_teller();
  // From now on the file goes by its name alone.
  void shorten(const sandbox::Path& file);

  SharedState& shared;
  Language language;
  // Stopped when the page leaves, or makes another call with the same `job`.
  std::stop_token cancel;

 private:
  const nlohmann::json& arguments_;
  const Send& send_;
  std::mutex mutex_;
  sandbox::Path shortened_;
};

Response answer_call(std::string_view name, const std::string& body, SharedState& shared);

}  // namespace upsolve::web
