#include "input/validator/recall.hpp"

#include "algo/hash.hpp"

namespace upsolve::validator {
namespace {

Events order_of(Number before, Number value, const Order& order) {
  if (value == before) return order.stays;
  return value > before ? order.rises : order.falls;
}

// Different for different pairs, but for rare accidents.
Number pair_of(Number first, Number second) {
  return static_cast<Number>(static_cast<std::uint64_t>(first) * 0x9E3779B97F4A7C15 +
                             static_cast<std::uint64_t>(second));
}

// Clearing would cost as much as the largest block each time.
template <class Table>
void forget(Table& table) {
  if (!table.empty()) table = Table();
}

}  // namespace

Number identity_of(const Read& read, std::string_view text) {
  return read.kind == Kind::number ? read.value : static_cast<Number>(algo::hash_of(text));
}

Recall::Recall(const Habits& habits, const std::array<Events, kMostSites>& watched)
    : habits_(habits), watched_(watched), states_(kMostSites + 1) {
  for (int site = 0; site < kMostSites; ++site) {
    head_of(site).has_watched_kin |= (watched[site] & repeats_kin) != 0;
  }
}

Recall::State& Recall::head_of(int site) {
  return states_[habits_[site].head < 0 ? kMostSites : habits_[site].head];
}

void Recall::approach(const Read& read) {
  State& state = states_[read.site];
  const Number block = head_of(read.site).in_all;
  if (std::exchange(state.block, block) != block) {
    state.in_block = state.rows = 0;
    state.line = -1;
    forget(state.in_this_block);
    forget(state.pairs);
    forget(state.parents);
    state.grid.clear();
  }
  if (std::exchange(state.line, read.line) != read.line) {
    state.in_line = 0;
    ++state.rows;
    forget(state.in_this_line);
    if ((watched_[read.site] & breaks_symmetry) != 0) state.grid.emplace_back();
  }
  has_neighbour_ = sites_read_ != 0 && previous_.line == read.line && previous_.kind != Kind::end;
}

std::optional<Number> Recall::mirrored(int site) const {
  const State& state = states_[site];
  if (state.in_line + 1 >= std::ssize(state.grid)) return std::nullopt;
  const std::vector<Number>& earlier = state.grid[state.in_line];
  return row(site) < std::ssize(earlier) ? std::optional(earlier[row(site)]) : std::nullopt;
}

Number Recall::root_of(State& state, Number vertex) {
  for (auto link = state.parents.find(vertex); link != state.parents.end();
       link = state.parents.find(vertex)) {
    const auto next = state.parents.find(link->second);
    if (next != state.parents.end()) link->second = next->second;
    vertex = link->second;
  }
  return vertex;
}

Events Recall::pair_events(State& state, Number identity, Events watched) const {
  Events events = 0;
  if (state.pairs.contains(pair_of(previous_identity_, identity))) events |= repeats_pair;
  if (state.pairs.contains(pair_of(identity, previous_identity_))) events |= repeats_pair_reversed;
  if ((watched & closes_cycle) != 0 &&
      root_of(state, previous_identity_) == root_of(state, identity)) {
    events |= closes_cycle;
  }
  return events;
}

Events Recall::events_of(const Read& read, Number identity) {
  State& state = states_[read.site];
  const Events watched = watched_[read.site];
  if (watched == 0) return 0;
  Events events = has_neighbour_ ? pair_events(state, identity, watched) : 0;
  if (state.in_block > 0) events |= order_of(state.last, read.value, kInBlock);
  if (state.in_line > 0) events |= order_of(state.last, read.value, kInLine);
  if (state.in_this_block.contains(identity)) events |= repeats_in_block;
  if (state.in_this_line.contains(identity)) events |= repeats_in_line;
  if (head_of(read.site).kin.contains(identity)) events |= repeats_kin;
  if (mirrored(read.site).value_or(identity) != identity) events |= breaks_symmetry;
  return events & watched;
}

void Recall::note(const Read& read, Number identity) {
  State& state = states_[read.site];
  const Events watched = watched_[read.site];
  if ((watched & repeats_in_block) != 0) state.in_this_block.insert(identity);
  if ((watched & repeats_in_line) != 0) state.in_this_line.insert(identity);
  if ((watched & breaks_symmetry) != 0) state.grid.back().push_back(identity);
  if (State& head = head_of(read.site); head.has_watched_kin) head.kin.insert(identity);
  if (has_neighbour_ && (watched & (repeats_pair | repeats_pair_reversed)) != 0) {
    state.pairs.insert(pair_of(previous_identity_, identity));
  }
  if (has_neighbour_ && (watched & closes_cycle) != 0) {
    const Number one = root_of(state, previous_identity_);
    const Number other = root_of(state, identity);
    if (one != other) state.parents[other] = one;
  }
  forget(state.kin);
  state.last = read.value;
  ++state.in_all;
  ++state.in_block;
  ++state.in_line;
  sites_read_ |= only(read.site);
  previous_ = read;
  previous_identity_ = identity;
}

}  // namespace upsolve::validator
