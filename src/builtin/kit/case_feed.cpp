#include "builtin/kit/case_feed.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "text/characters.hpp"

namespace upsolve::builtin {
namespace {

constexpr std::size_t kHeadBytes = 32 << 10;

int read_case_count(text::Scanner& input, const Bounds& limits) {
  input.open_row();
  return input.number({{"the number of cases T", "케이스의 수 T"}, 1, limits.max_cases});
}

// Whether the start of an input reads without an error, as far as it goes.
bool reads_well(const AnyDefinition& problem, const std::string& head, bool is_all,
                bool with_count) {
  const Bounds limits = problem.facts().solve_limits();
  text::Scanner input({.text = head}, head.data());
  try {
    const int cases = with_count ? read_case_count(input, limits) : 1;
    for (int read = 0; read < cases || (!with_count && !input.at_end()); ++read) {
      problem.read(input, limits);
    }
    return input.at_end();
  } catch (const InputError&) {
    return !is_all && input.rest().empty();
  }
}

bool lacks_case_count(const AnyDefinition& problem, std::string head, bool is_all) {
  if (!is_all) {
    while (!head.empty() && (text::is_visible(head.back()) || (head.back() & 0x80) != 0)) {
      head.pop_back();
    }
    // The start of a single line can be split into cases in too many ways to prove anything.
    if (std::ranges::none_of(head, text::is_line_break)) return false;
  }
  return reads_well(problem, head, is_all, false) && !reads_well(problem, head, is_all, true);
}

}  // namespace

CaseFeed::CaseFeed(const AnyDefinition& problem, text::Source& source, const Bounds& limits,
                   machine::Isa isa)
    : problem_(problem), source_(source), limits_(limits), window_(source, isa) {
  if (!problem.facts().has_case_count()) return;
  first_case_offset_ = window_.pass(0, text::Unit::word, 1);
  text::Scanner input = window_.scanner_at(0);
  try {
    case_count_ = read_case_count(input, limits);
  } catch (const InputError& error) {
    remember_head();
    throw with_likely_cause(error);
  }
}

// Moves `offset` to the end of the case, or returns false if its header is bad.
bool CaseFeed::pass_case(std::size_t& offset) {
  if (!window_.is_complete()) {
    window_.pass(offset, text::Unit::word, problem_.facts().header_numbers);
  }
  text::Scanner input = window_.scanner_at(offset);
  Extent extent{};
  try {
    extent = problem_.extent(input, limits_);
  } catch (const InputError&) {
    return false;
  }
  offset = window_.offset_of(input.position());
  offset = window_.pass(offset, extent.unit, extent.unbroken ? 1 : extent.count);
  if (extent.unbroken) {
    window_.fill(offset + extent.count - 1);
    offset = std::min(offset + extent.count - 1, window_.size());
  }
  return true;
}

std::optional<Batch> CaseFeed::take(machine::Buffer& keeper, bool split) {
  if (cases_taken_ == case_count_) return std::nullopt;
  const int first_case = cases_taken_ + 1;
  const std::size_t start = std::exchange(first_case_offset_, 0);
  std::size_t end = start;
  bool counted = true;  // If not, the batch takes all the cases that are left.
  while (cases_taken_ < case_count_ && end < start + kBatchBytes) {
    const bool no_need = window_.is_complete() && (!split || cases_taken_ + 1 == case_count_);
    counted = !no_need && pass_case(end);
    cases_taken_ = counted ? cases_taken_ + 1 : case_count_;
  }
  // The reader looks at what follows the batch, to see that its last row ends there.
  if (counted && !window_.is_complete()) window_.pass(end, text::Unit::word, 1);
  if (first_case == 1) remember_head();
  const bool is_final = cases_taken_ == case_count_;
  text::Scanner input = window_.cut(is_final ? window_.size() : end, keeper);
  const char* const base = input.position();
  input.move_to(base + start);
  return Batch{input, first_case, cases_taken_, is_final ? nullptr : base + end};
}

void CaseFeed::close(Batch& batch) {
  text::Scanner& input = batch.input;
  if (batch.counted_end != nullptr) {
    if (input.position() == batch.counted_end) return;
    throw std::logic_error("a case did not end where its extent said");
  }
  if (input.at_end()) return;
  input.fail(InputError::Kind::malformed, input.position(),
             text::say("expected the end of the input after the last case, found {}",
                       "마지막 케이스 뒤에서 입력이 끝나야 합니다. 실제: {}",
                       input.found_at(input.position())));
}

void CaseFeed::remember_head() {
  if (!problem_.facts().has_case_count()) return;
  const text::Excerpt excerpt = window_.excerpt();
  head_ = excerpt.text.substr(0, kHeadBytes);
  head_is_all_ = excerpt.is_last && excerpt.text.size() <= kHeadBytes;
}

InputError CaseFeed::with_likely_cause(const InputError& error) const {
  if (!lacks_case_count(problem_, head_, head_is_all_)) return error;
  return {InputError::Kind::malformed, error.finding().place,
          text::say("{}; the first line, with the number of cases T, is probably missing",
                    "{}. 케이스의 수 T를 적는 첫 줄이 빠진 것 같습니다", error.finding().cause)};
}

}  // namespace upsolve::builtin
