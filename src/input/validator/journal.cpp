#include "input/validator/journal.hpp"

#include <algorithm>

#include "algo/hash.hpp"
#include "sandbox/guest.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::validator {
namespace {

template <class Item>
std::span<Item> shared(std::size_t count, std::vector<std::shared_ptr<void>>& owners) {
  owners.push_back(sandbox::shared_memory(count * sizeof(Item)));
  return {static_cast<Item*>(owners.back().get()), count};
}

// One function may read several values by their names, which may have an index: "a[17]".
std::uint64_t key_of(const Call& call) {
  std::uint64_t key = std::uint64_t{call.line} << 16 | call.column;
  for (const char& letter : call.name) {
    if (!text::is_digit(letter)) key = algo::hash_of({&letter, 1}, key);
  }
  return key;
}

}  // namespace

Journal::Journal(const std::vector<Site>& known)
    : page_(shared<Page>(1, memory_).front()),
      reads_(shared<Read>(kMostReads, memory_)),
      bytes_(shared<char>(kMostBytes, memory_)) {
  page_.site_count = std::min(static_cast<int>(known.size()), kMostSites);
  std::copy_n(known.begin(), page_.site_count, page_.sites.begin());
}

std::vector<Site> Journal::sites() const {
  return {page_.sites.begin(), page_.sites.begin() + page_.site_count};
}

int Journal::site_of(const Call& call, Kind kind) {
  const std::uint64_t key = key_of(call);
  for (int site = 0; site < page_.site_count; ++site) {
    if (page_.sites[site].key == key && page_.sites[site].kind == kind) return site;
  }
  if (page_.site_count == kMostSites) return kMostSites - 1;
  Site& site = page_.sites[page_.site_count] = {key, {}, call.line, kind, call.is_bounded};
  text::before(call.name, "[").copy(site.name.data(), site.name.size() - 1);
  return page_.site_count++;
}

void Journal::begin(std::size_t most_reads) {
  most_reads_ = std::min(most_reads, kMostReads);
  page_.reads = page_.bytes = page_.line = 0;
  page_.has_reached_end = page_.is_too_long = false;
  page_.reason = {};
}

Trace Journal::trace(bool has_passed, std::string_view given) const {
  const std::span<const Read> reads = reads_.first(page_.reads);
  Trace trace{.reads = {reads.begin(), reads.end()},
              .text = std::string(given.empty() ? written() : given),
              .reason = page_.reason.data(),
              .last_line = page_.line};
  if (has_passed && page_.has_reached_end) trace.ending = Trace::Ending::legal;
  if (page_.is_too_long) trace.ending = Trace::Ending::too_long;
  return trace;
}

void Journal::add(Read read) {
  if (page_.reads == most_reads_) give_up();
  read.starts_case = std::exchange(starts_case_, false);
  reads_[page_.reads++] = read;
}

void Journal::write(std::string_view text) {
  if (text.size() > kMostBytes - page_.bytes) give_up();
  page_.bytes += text.copy(&bytes_[page_.bytes], text.size());
}

void Journal::reject(std::string_view reason) {
  reason.copy(page_.reason.data(), page_.reason.size() - 1);
  sandbox::end_forked(1);
}

void Journal::give_up() {
  page_.is_too_long = true;
  sandbox::end_forked(1);
}

}  // namespace upsolve::validator
