#include "input/inference/statement/pattern.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <stdexcept>

#include "text/message.hpp"

namespace upsolve::inference {
namespace {

constexpr std::uint32_t kMostBacktracks = 20'000;

PCRE2_SPTR units_of(std::string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.data()); }

[[noreturn]] void fail_on(std::string_view example) {
  throw std::logic_error(text::format("a pattern's example is not true: {}", example));
}

}  // namespace

Pattern::Pattern(const std::string& expression, std::string_view example) {
  int error = 0;
  PCRE2_SIZE place = 0;
  code_ = {
      pcre2_compile(units_of(expression), expression.size(), PCRE2_UTF, &error, &place, nullptr),
      pcre2_code_free};
  if (!code_) throw std::logic_error(text::format("a fault at {} of {}", place, expression));
  if (!example.empty() && !is_in(example)) fail_on(example);
}

std::vector<Match> Pattern::all_in(std::string_view text) const {
  const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data(
      pcre2_match_data_create_from_pattern(code_.get(), nullptr), pcre2_match_data_free);
  const std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> limits(
      pcre2_match_context_create(nullptr), pcre2_match_context_free);
  pcre2_set_match_limit(limits.get(), kMostBacktracks);
  std::vector<Match> matches;
  for (std::size_t from = 0; from < text.size(); from = matches.back().end()) {
    // The first search has seen that all of the text is UTF-8.
    const std::uint32_t options = PCRE2_NOTEMPTY | (from > 0 ? PCRE2_NO_UTF_CHECK : 0);
    if (pcre2_match(code_.get(), units_of(text), text.size(), from, options, data.get(),
                    limits.get()) < 0) {
      break;
    }
    const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(data.get());
    Match& match = matches.emplace_back(Match{ends[0], {}});
    for (std::uint32_t group = 0; group < pcre2_get_ovector_count(data.get()); ++group, ends += 2) {
      match.groups.push_back(ends[0] == PCRE2_UNSET ? "" : text.substr(ends[0], ends[1] - ends[0]));
    }
  }
  return matches;
}

std::string Pattern::rewritten(std::string_view text,
                               const std::function<std::string(const Match&)>& anew) const {
  std::string result;
  std::size_t done = 0;
  for (const Match& match : all_in(text)) {
    result.append(text.substr(done, match.start - done)).append(anew(match));
    done = match.end();
  }
  return result.append(text.substr(done));
}

std::string Pattern::replaced(std::string_view text, std::string_view anew) const {
  return rewritten(text, [&](const Match& match) {
    std::string filled;
    for (std::size_t at = 0; at < anew.size(); ++at) {
      filled += anew[at] == '$' ? match.groups[anew[++at] - '0'] : anew.substr(at, 1);
    }
    return filled;
  });
}

Respelling::Respelling(const std::string& expression, const char* replacement,
                       std::pair<const char*, const char*> example)
    : pattern(expression), anew(replacement) {
  if (pattern.replaced(example.first, anew) != example.second) fail_on(example.first);
}

std::string respelt_by(const std::vector<Respelling>& respellings, std::string_view text) {
  std::string result(text);
  for (const Respelling& one : respellings) result = one.pattern.replaced(result, one.anew);
  return result;
}

}  // namespace upsolve::inference
