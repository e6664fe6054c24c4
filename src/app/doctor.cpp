#include "app/doctor.hpp"

#include "text/characters.hpp"

namespace upsolve::app {

Checkup check_machine(const sandbox::Host& host, const judge::OnStep& on_step) {
  const language::Languages languages;
  const language::Cache cache;
  static_cast<void>(host.open({}));
  Checkup checkup{.shortfall = host.shortfall(),
                  .settings = language::Languages::user_file(),
                  .cache = cache.is_temporary() ? "" : cache.root()};
  for (const language::LanguageEntry& entry : languages.all()) {
    on_step(doc::untranslated(text::escaped(entry.name)));
    checkup.languages.push_back({entry, language::examine(entry, cache, host)});
  }
  return checkup;
}

}  // namespace upsolve::app
