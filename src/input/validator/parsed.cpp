#include "input/validator/parsed.hpp"

#include <numeric>

#include "input/validator/blocks.hpp"
#include "input/validator/edges.hpp"

namespace upsolve::validator {
namespace {

using tree::Index;
using Role = tree::Value::Role;

constexpr std::size_t kLeastSideOfABoard = 4;

// Two ends and perhaps a weight or two, unlike a vertex with the list of its neighbours.
bool is_edge(std::span<const Read> turn) {
  constexpr std::size_t kLongestEdge = 5;
  return turn.size() >= 2 && turn.size() <= kLongestEdge &&
         std::ranges::count(turn.subspan(2), turn[1].site, &Read::site) == 0;
}

// A space is a poor letter to fill a word with, and there must be just so many of a mark.
std::string plain_letters_of(const Habit& habit) {
  std::string letters = habit.letters;
  std::erase_if(letters, [&](char letter) {
    return letter == ' ' || habit.marks.find(letter) != std::string::npos;
  });
  return letters;
}

}  // namespace

Parsed::Parsed(const Trace& trace, const Study& study,
               std::optional<problem::Sketch::Form> graph_form)
    : trace_(trace), habits_(study.habits), graph_form_(graph_form) {
  for (int site = 0; site < kMostSites; ++site) {
    const Habit& habit = habits_[site];
    const bool is_distinct =
        (habit.events & kInBlock.all()) != 0 && (habit.events & repeats_in_block) == 0;
    tree_.fields.push_back({habit.site.name.data(), habit.site.kind == Kind::word, is_distinct,
                            habit.least > 0 ? 1 : 0});
    alphabets_[site] = plain_letters_of(habit);
  }
  add_values(study.most_cases > 0);
  for (const auto& [read, size] : counts_) add_counted_lists(read, size);
  for (int site = 0; site < kMostSites; ++site) add_uncounted_lists(site);
}

void Parsed::add_values(bool has_cases) {
  std::array<std::optional<Index>, kMostSites> latest_sizes{};
  for (const Read& read : trace_.reads) {
    const Habit& habit = habits_[read.site];
    const Index at = firsts_.emplace_back(tree_.values.size());
    tree_.values.push_back({read.value, {read.low, read.high}, read.site});
    if (read.kind == Kind::word) {
      add_word(read);
    } else if (read.kind == Kind::end || (at == 0 && has_cases)) {
      tree_.values[at].role = Role::fixed;
    } else if (read.kind == Kind::number) {
      const auto top =
          habit.bounded_by != 0 ? latest_sizes[std::countr_zero(habit.bounded_by)] : std::nullopt;
      if (top) tree_.add_label(at, *top);
      if (top && habit.partner >= 0) tops_.emplace_back(firsts_.size() - 1, *top);
      const std::optional<Index> size = habit.is_size() ? tree_.add_size(at) : std::nullopt;
      latest_sizes[read.site] = size;
      if (size && habit.is_count) counts_.emplace_back(firsts_.size() - 1, *size);
    }
  }
  firsts_.push_back(tree_.values.size());
}

void Parsed::add_word(const Read& read) {
  const Index length = tree_.values.size() - 1;
  std::string& alphabet = alphabets_[read.site];
  const Habit& habit = habits_[read.site];
  for (const char letter : trace_.text_of(read)) {
    const std::size_t place = std::min(alphabet.find(letter), alphabet.size());
    if (place == alphabet.size()) alphabet += letter;
    const bool is_mark = habit.marks.find(letter) != std::string::npos;
    const auto number = static_cast<Number>(place);
    tree_.values.push_back({number, {0, number}, read.site, is_mark ? Role::fixed : Role::plain});
  }
  tree_.values[length].role = Role::fixed;
  if (habit.counts(Measure::letters) != 0 || read.value <= read.low) return;
  if (const std::optional<Index> size = tree_.add_size(length)) {
    add_letters(length, read.value, *size);
  }
}

void Parsed::add_letters(Index length, Number count, Index size) {
  tree::List letters{std::vector<Index>(count + 1), {size}};
  std::iota(letters.starts.begin(), letters.starts.end(), length + 1);
  tree_.add_list(std::move(letters));
}

// Of the last turn of a list, which no next one shows.
std::size_t Parsed::end_of_turn(std::size_t start, Measure measure) const {
  const SiteSet body = habits_[trace_.reads[start].site].body;
  std::size_t end = start + 1;
  for (; end < trace_.reads.size(); ++end) {
    const bool is_on_its_line = trace_.reads[end].line == trace_.reads[start].line;
    if (measure == Measure::lines && is_on_its_line) continue;
    if (!has(body, trace_.reads[end].site) || (measure == Measure::columns && !is_on_its_line)) {
      break;
    }
  }
  return end;
}

Index Parsed::add_list(const Run& run, Measure measure, std::vector<Index> sizes) {
  tree::List list{.sizes = std::move(sizes)};
  list.starts.reserve(run.size() + 1);
  for (const std::size_t read : run) list.starts.push_back(firsts_[read]);
  list.starts.push_back(firsts_[end_of_turn(run.back(), measure)]);
  return tree_.add_list(std::move(list));
}

void Parsed::add_counted_lists(std::size_t count, Index size) {
  const Scope scope(trace_, count);
  // A turn begins with the first of its sites, and the others are inside it.
  SiteSet in_turns = 0;
  SiteSet in_columns = 0;
  for (const auto& [site, reads] : scope.sites()) {
    const Habit& habit = habits_[site];
    const auto is_counted = [&](Measure measure) {
      return has(habit.counts(measure), trace_.reads[count].site);
    };
    const Measure measure = is_counted(Measure::reads) ? Measure::reads : Measure::lines;
    if (is_counted(measure) && !has(in_turns, site)) {
      in_turns |= habit.body;
      const Run run = scope.runs(site, measure).front();
      const Index list = add_list(run, measure, {size});
      const bool has_width = (habit.counts(Measure::columns) | habit.counts(Measure::letters)) != 0;
      tree_.lists[list].is_grid =
          has_width && habit.counts(Measure::lines) != 0 && habit.body == 0 && run.size() > 1;
      if (habit.partner >= 0) add_graph(list, run);
    }
    if (is_counted(Measure::columns) && !is_counted(Measure::reads) && !has(in_columns, site)) {
      in_columns |= habit.body;
      for (const Run& row : scope.runs(site, Measure::columns)) {
        add_list(row, Measure::columns, {size});
      }
    }
    if (!is_counted(Measure::letters)) continue;
    for (const std::size_t word : reads) add_letters(firsts_[word], trace_.reads[word].value, size);
  }
}

void Parsed::add_graph(Index list, const Run& first_ends) {
  const std::vector<Index>& starts = tree_.lists[list].starts;
  for (std::size_t turn = 0; turn < first_ends.size(); ++turn) {
    const std::size_t first = first_ends[turn];
    if (!is_edge(std::span(trace_.reads).subspan(first, read_of(starts[turn + 1]) - first))) return;
  }
  const Read& from = trace_.reads[first_ends.front()];
  const Read& to = trace_.reads[first_ends.front() + 1];
  tree::Graph graph{graph_rules_of(habits_, from.site), std::nullopt};
  const auto starts_edges = [](const Habit& habit) {
    return habit.partner >= 0 && habit.counts() != 0;
  };
  if (graph_form_ && std::ranges::find_if(habits_, starts_edges) - habits_.begin() == from.site) {
    const Range vertices{from.low, std::max(from.high, to.high)};
    const bool is_numbered = Range{0, 1}.holds(from.low) && vertices.width() < 1'000'000;
    graph.sketch = {
        *graph_form_, {}, from.low, is_numbered ? vertices.high + 1 - from.low : 0, from.line + 1};
  }
  const auto top = std::ranges::lower_bound(tops_, std::pair(first_ends.front(), Index{0}));
  const bool has_top = top != tops_.end() && top->first == first_ends.front();
  tree_.set_graph(list, std::move(graph), has_top ? std::optional(top->second) : std::nullopt);
}

void Parsed::add_uncounted_lists(int site) {
  const Habit& habit = habits_[site];
  if (!habit.is_known || habit.is_single || habit.counts() != 0) return;
  const bool is_loop = habit.closing || habit.site.kind == Kind::end;
  for (const Run& block : blocks_in(trace_, site, habit.head, habit.closes_line)) {
    if (is_loop) {
      add_open_loop(block);
    } else if (habit.site.kind == Kind::number && habit.body == 0) {
      // A board of a fixed size, as in Sudoku.
      Run rows = block;
      std::erase_if(rows, [&](std::size_t read) { return !trace_.starts_line(read); });
      if (rows.size() < kLeastSideOfABoard || block.size() < kLeastSideOfABoard * rows.size()) {
        continue;
      }
      tree_.lists[add_list(rows, Measure::lines, {})].is_grid = true;
    }
  }
}

// It ends at a sentinel, or with the input. Each of the `tests` is a read that might have ended it.
void Parsed::add_open_loop(Run tests) {
  const std::size_t first = tests.front();
  const Read& test = trace_.reads[first];
  // The second 0 of "0 0" is in the loop of the first.
  if (!trace_.starts_line(first) && habits_[trace_.reads[first - 1].site].closing) return;
  // In do { ... } while (!inf.eof()), a turn comes before each test.
  if (test.kind == Kind::end && first > 0 && trace_.reads.front().site != test.site &&
      !habits_[trace_.reads.front().site].is_single) {
    for (std::size_t& read : tests) ++read;
    tests.insert(tests.begin(), 0);
  }
  const Number turns = std::ssize(tests) - 1;
  tree_.values.push_back({turns, {0, turns}, test.site});
  const std::optional<Index> size = tree_.add_size(tree_.values.size() - 1);
  if (!size) return;
  tree::List loop{.sizes = {*size}};
  for (const std::size_t read : tests) loop.starts.push_back(firsts_[read]);
  tree_.add_list(std::move(loop));
}

tree::Tree Parsed::tree_as_seen() const {
  std::array<Number, kMostSites> letters{};
  std::ranges::transform(habits_, letters.begin(),
                         [](const Habit& habit) { return std::ssize(plain_letters_of(habit)); });
  tree::Tree seen = tree_;
  for (tree::Value& value : seen.values) {
    const Habit& habit = habits_[value.field];
    if (habit.site.kind == Kind::word) {
      value.range.high = std::max<Number>(letters[value.field] - 1, 0);
    } else if (!habit.site.is_bounded) {
      value.range.narrow(habit.least, habit.most);
    }
  }
  return seen;
}

Trace Parsed::script_of(const tree::Edit& edit) const {
  Trace script{.text = trace_.text};
  for (std::size_t i = 0; i < trace_.reads.size(); ++i) {
    if (edit.is_erased[firsts_[i]]) continue;
    Read& read = script.reads.emplace_back(trace_.reads[i]);
    read.value = edit.numbers[firsts_[i]];
    if (read.kind != Kind::word) continue;
    std::string word;
    for (Index at = firsts_[i] + 1; at < firsts_[i + 1] && std::ssize(word) < read.value; ++at) {
      const Number place =
          Range{0, std::ssize(alphabets_[read.site]) - 1}.nearest(edit.numbers[at]);
      if (!edit.is_erased[at]) word += alphabets_[read.site][place];
    }
    read.offset = static_cast<std::uint32_t>(script.text.size());
    read.value = read.length = static_cast<std::uint32_t>(word.size());
    script.text += word;
  }
  return script;
}

std::size_t Parsed::read_of(Index value) const {
  return std::ranges::upper_bound(firsts_, value) - firsts_.begin() - 1;
}

std::vector<tree::Edit> Parsed::turns_alone(Index most_turns) const {
  const auto is_whole = [&](const tree::List& list) {
    if (list.sizes.empty() || list.turns() < 2 || list.turns() > most_turns) return false;
    const std::size_t after = read_of(list.starts.back());
    return list.starts.front() <= 1 && trace_.starts_line(read_of(list.starts[1])) &&
           (after == trace_.reads.size() || trace_.reads[after].line == trace_.reads.back().line);
  };
  const auto loop = std::ranges::find_if(tree_.lists, is_whole);
  if (loop == tree_.lists.end()) return {};
  std::vector<tree::Edit> edits(loop->turns(), tree::Edit(tree_));
  for (Index turn = 0; turn < edits.size(); ++turn) {
    edits[turn].erase(loop->starts.front(), loop->starts[turn]);
    edits[turn].erase(loop->starts[turn + 1], loop->starts.back());
    edits[turn].numbers[tree_.sizes[loop->sizes.front()].value] = 1;
  }
  return edits;
}

// A row of a grid is its letters, and any other word is one value.
std::string Parsed::spelling_of(Index value) const {
  if (value >= firsts_.back()) return "";
  const std::size_t index = read_of(value);
  const Read& read = trace_.reads[index];
  const Index letter = value - firsts_[index];
  if (habits_[read.site].counts(Measure::letters) != 0) {
    return std::string(letter == 0 ? "" : trace_.text_of(read).substr(letter - 1, 1));
  }
  return std::string(letter == 0 ? trace_.text_of(read) : "");
}

}  // namespace upsolve::validator
