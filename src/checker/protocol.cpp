#include "checker/protocol.hpp"

#include <algorithm>
#include <functional>

#include "language/source_file.hpp"
#include "text/characters.hpp"

namespace upsolve::checker {

Protocol guess_protocol(const Path& source) {
  const std::string whole = sandbox::read_file(source, language::kLargestSource).value_or("");
  std::string spaced = whole;
  std::ranges::replace_if(spaced, std::not_fn(text::is_word_character), ' ');
  const std::vector<std::string_view> words = text::words_of(spaced);
  if (std::ranges::count(words, "42") > 0 && std::ranges::count(words, "43") > 0) {
    return Protocol::kattis_legacy;
  }
  const bool is_googles = text::contains(whole, "cocolib") ||
                          (writes_status(whole) && text::contains(whole, "INVALID"));
  return is_googles ? Protocol::google : Protocol::testlib;
}

bool writes_status(std::string_view source) {
  return text::contains_any(source,
                            {"\"status: ", "'status: ", "\"cocolib.hpp\"", "upsolve.Cocolib."});
}

}  // namespace upsolve::checker
