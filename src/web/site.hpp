// `upsolve ui`: who may ask, and what answers each address.
#pragma once

#include "web/companion.hpp"
#include "web/shared_state.hpp"

namespace upsolve::web {

struct SiteOptions {
  int port;
  std::string imports;
  // Without one, the browser's decides.
  std::optional<Language> language;
  std::function<void(const Message&)> on_refused_import;
};

class Site {
 public:
  // Throws UsageError, InputError and SystemError.
  explicit Site(SiteOptions options);

  // Every path but the import's starts with it. A cookie would also go to this host's other ports.
  [[nodiscard]] const std::string& secret() const { return secret_; }

  // The site must outlive any work of the response.
  Response respond(const Request& request);

 private:
  [[nodiscard]] bool is_own_host(const std::optional<std::string>& host) const;
  [[nodiscard]] Response front_page() const;

  SiteOptions options_;
  std::string secret_;
  SharedState shared_;
};

}  // namespace upsolve::web
