#include "input/validator/blocks.hpp"

#include <algorithm>
#include <set>

#include "algo/disjoint_sets.hpp"

namespace upsolve::validator {
namespace {

// What one site read in one block, or on one line.
struct Block {
  const Trace* trace;
  Run run;

  [[nodiscard]] const Read& at(std::size_t index) const { return trace->reads[run[index]]; }
  [[nodiscard]] std::string_view text_at(std::size_t index) const {
    return trace->text_of(at(index));
  }
};
using Blocks = std::vector<Block>;

Blocks blocks_of(std::span<const Trace> examples, int site, int head, bool ends_with_line) {
  Blocks blocks;
  for (const Trace& trace : examples) {
    for (Run& run : blocks_in(trace, site, head, ends_with_line)) {
      blocks.push_back({&trace, std::move(run)});
    }
  }
  return blocks;
}

SiteSet body_of(const Blocks& blocks) {
  SiteSet body = 0;
  for (const Block& block : blocks) {
    for (std::size_t i = block.run.front(); i < block.run.back(); ++i) {
      if (const auto site = block.trace->reads[i].site; site > block.at(0).site) body |= only(site);
    }
  }
  return body;
}

std::optional<std::string> closing_of(const Blocks& blocks) {
  const std::string_view last = blocks.front().text_at(blocks.front().run.size() - 1);
  bool has_others = false;
  for (const Block& block : blocks) {
    if (block.text_at(block.run.size() - 1) != last) return std::nullopt;
    has_others |= block.text_at(0) != last;
  }
  return has_others ? std::optional(std::string(last)) : std::nullopt;
}

std::optional<Number> diagonal_of(const Blocks& blocks) {
  std::set<Number> values;
  bool has_square = false;
  for (const Block& block : blocks) {
    std::size_t side = 1;
    while (side < block.run.size() && block.at(side).line == block.at(0).line) ++side;
    if (side * side != block.run.size()) return std::nullopt;
    for (std::size_t i = 0; i < side; ++i) values.insert(block.at(i * side + i).value);
    has_square |= side > 1;
  }
  return has_square && values.size() == 1 ? std::optional(*values.begin()) : std::nullopt;
}

std::string marks_of(const Blocks& blocks, std::string_view letters) {
  constexpr Number kMostOfAMark = 4;
  std::string marks;
  for (const char letter : letters) {
    std::set<Number> counts;
    Number others = 0;
    for (const Block& block : blocks) {
      Number count = 0;
      for (std::size_t i = 0; i < block.run.size(); ++i) {
        count += std::ranges::count(block.text_at(i), letter);
        others = std::max(others, block.at(i).value - count);
      }
      counts.insert(count);
    }
    if (counts.size() == 1 && *counts.begin() <= kMostOfAMark && others > 1) {
      marks.append(*counts.begin(), letter);
    }
  }
  return marks;
}

// Two vertices in a row, the first on their line.
int partner_of(const Blocks& lines, const Habits& habits) {
  std::set<int> partners;
  for (const Block& line : lines) {
    const std::vector<Read>& reads = line.trace->reads;
    const std::size_t first = line.run.front();
    if (line.run.size() > 2 || first + 1 == reads.size() || line.trace->starts_line(first + 1)) {
      return -1;
    }
    const Read& next = reads[first + 1];
    const SiteSet shared = habits[reads[first].site].bounded_by & habits[next.site].bounded_by;
    if (shared == 0 || next.kind != Kind::number) return -1;
    partners.insert(next.site);
  }
  return partners.size() == 1 ? *partners.begin() : -1;
}

bool is_connected(const Block& edges) {
  const Read& first = edges.at(0);
  const Number last = edges.trace->reads[edges.run[0] + 1].high;
  if (first.low < 0 || last < first.high || last - first.low > std::ssize(edges.run)) return false;
  Number parts = last - first.low + 1;
  algo::DisjointSets sets(static_cast<int>(parts));
  for (std::size_t i = 0; i < edges.run.size(); ++i) {
    const Read& from = edges.at(i);
    if (i > 0 && edges.at(i - 1).line == from.line) continue;
    const auto [one, other] = std::minmax(from.value, edges.trace->reads[edges.run[i] + 1].value);
    if (one < first.low || other > last) return false;
    const bool joins =
        sets.unite(static_cast<int>(one - first.low), static_cast<int>(other - first.low));
    parts -= joins ? 1 : 0;
  }
  return parts == 1;
}

}  // namespace

std::vector<Run> blocks_in(const Trace& trace, int site, int head, bool ends_with_line) {
  std::vector<Run> blocks;
  bool is_open = false;
  for (std::size_t i = 0; i < trace.reads.size(); ++i) {
    const int own = trace.reads[i].site;
    if (own == head || (ends_with_line && trace.starts_line(i))) is_open = false;
    if (own != site) continue;
    if (!std::exchange(is_open, true)) blocks.emplace_back();
    blocks.back().push_back(i);
  }
  return blocks;
}

void learn_from_blocks(std::span<const Trace> examples, Habits& habits) {
  SiteSet second_ends = 0;
  for (int site = 0; site < kMostSites; ++site) {
    Habit& habit = habits[site];
    if (!habit.is_known || habit.site.kind == Kind::end) continue;
    const Blocks blocks = blocks_of(examples, site, habit.head, false);
    if (habit.site.kind == Kind::word) habit.marks = marks_of(blocks, habit.letters);
    if (habit.is_single) continue;
    habit.body = body_of(blocks);
    const Blocks lines = blocks_of(examples, site, habit.head, true);
    habit.closing = closing_of(lines);
    habit.closes_line = habit.closing.has_value();
    if (!habit.closing) habit.closing = closing_of(blocks);
    if (habit.site.kind != Kind::number) continue;
    habit.diagonal = diagonal_of(blocks);
    if (!has(second_ends, site)) habit.partner = partner_of(lines, habits);
    if (habit.partner < 0) continue;
    second_ends |= only(habit.partner);
    habit.has_been_disconnected = !std::ranges::all_of(blocks, is_connected);
  }
}

}  // namespace upsolve::validator
