#include "language/precompiling.hpp"

#include <cstdlib>
#include <exception>

#include "language/builder.hpp"
#include "language/sanitizer.hpp"
#include "sandbox/tools.hpp"

namespace upsolve::language {
namespace {

constexpr std::string_view kPrecompileWord = "--precompile";

void precompile_for(const std::string& language_id) {
  const Languages languages;
  const LanguageEntry& language = languages.named(language_id);
  const Cache cache;
  const std::unique_ptr<const sandbox::Host> host = sandbox::native_host({});
  const Builder builder({"empty", text::PlainText{}, language, {}}, language, cache, {});
  builder.precompile(*host, {});
  builder.precompile(*host, sanitized_variant().flags);
  builder.precompile(*host, unoptimised_variant().flags);
}

}  // namespace

void precompile_in_background(const std::string& language_id) {
  sandbox::start_in_background({std::string(kPrecompileWord), language_id});
}

void precompile_if_asked(std::span<char*> words) {
  if (words.size() != 2 || words[0] != kPrecompileWord) return;
  try {
    if (sandbox::move_to_background()) precompile_for(words[1]);
  } catch (const std::exception&) {
    std::_Exit(EXIT_FAILURE);  // Nobody is there to tell, and builds work without the headers.
  }
  std::_Exit(EXIT_SUCCESS);
}

}  // namespace upsolve::language
