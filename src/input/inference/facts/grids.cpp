#include <algorithm>
#include <map>

#include "input/inference/facts/facts.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

// With more kinds of cell than this, they are numbers or text, and not the marks of a map.
constexpr std::size_t kMostMarks = 20;
constexpr Number kSmallestTellingSide = 3;

// Of letters, or of numbers.
struct Grid {
  Number height;
  Number width;
  std::vector<Number> cells;

  [[nodiscard]] Number at(Number row, Number column) const { return cells[row * width + column]; }
};

class GridRuleFinder {
 public:
  GridRuleFinder(InputSpec& spec, int field)
      : spec_(spec),
        field_(field),
        column_(spec.table.column(field)),
        line_(spec.layout.lines[spec.layout.fields[field].line]),
        name_(spec.domains[field].name) {
    const int outer = spec.layout.scopes[line_.scope].parent;
    const int scope = spec.layout.fields[field].scope;
    for (const Run& run : spec.table.runs(scope, outer)) {
      const std::size_t last_row = spec.table.turn_of(line_.scope, scope, run.first + run.size - 1);
      Grid& grid = grids_.emplace_back(Grid{spec.table.place(line_.scope, last_row), 0, {}});
      for (std::size_t turn = run.first; turn < run.first + run.size; ++turn) {
        if (column_.is_word()) {
          grid.cells.insert(grid.cells.end(), column_.words[turn].begin(),
                            column_.words[turn].end());
        } else {
          grid.cells.push_back(column_.numbers[turn]);
        }
      }
      grid.width = std::ssize(grid.cells) / grid.height;
    }
  }

  void run() {
    const auto is_telling = [](const Grid& grid) {
      return std::min(grid.height, grid.width) >= kSmallestTellingSide;
    };
    if (std::ranges::none_of(grids_, is_telling)) return;
    const bool has_diagonal = is_square() && find_diagonal();
    if (is_square() && spec_.may_keep(Cue::symmetric) &&
        (has_diagonal || spec_.believes(Cue::symmetric))) {
      find_symmetry(has_diagonal);
    }
    const std::map<Number, Tally> tallies = marks();
    if (has_diagonal || tallies.size() < 2) return;
    if ((spec_.is_loose || !find_border()) && spec_.may_keep(Cue::corners)) find_corners(tallies);
    const bool is_number_stated = spec_.domains[field_].high.source != Bound::Source::tests &&
                                  column_.most > 9 && !column_.is_word();
    if (is_number_stated || spec_.domains[field_].letters.size() > kMostMarks) return;
    for (const auto& tally : tallies) find_quota(tally.first, tallies);
  }

 private:
  // How often a mark is in one grid.
  struct Tally {
    Number least = 0;
    Number most = 0;
    std::size_t grids = 0;
  };

  [[nodiscard]] std::string spelling(Number cell) const {
    return column_.is_word() ? text::format("\"{}\"", static_cast<char>(cell))
                             : std::to_string(cell);
  }

  // Whether `holds(grid, row, column)` for every cell of every grid.
  template <class Test>
  [[nodiscard]] bool always(const Test& holds) const {
    for (const Grid& grid : grids_) {
      for (Number cell = 0; cell < grid.height * grid.width; ++cell) {
        if (!holds(grid, cell / grid.width, cell % grid.width)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] std::string height() const {
    return spec_.text_of(spec_.layout.scopes[line_.scope].count, 0);
  }
  [[nodiscard]] std::string width() const {
    const std::optional<Count>& count = column_.is_word() ? column_.length : line_.form.array;
    return count ? spec_.text_of(*count, 0) : std::to_string(column_.most);
  }
  [[nodiscard]] bool is_square() const { return height() == width(); }

  // The rows `0 3` and `4 0` give `A[i][i] = 0`.
  bool find_diagonal() {
    const Number mark = grids_.front().at(0, 0);
    const bool is_blank =
        mark == 0 ||
        (column_.is_word() && text::contains("0N-", std::string(1, static_cast<char>(mark))));
    if (!is_blank || !always([&](const Grid& grid, Number row, Number column) {
          return row != column || grid.at(row, column) == mark;
        })) {
      return false;
    }
    spec_.guess_rule(text::format("{}[i][i] = {}", name_, spelling(mark)));
    if (!spec_.is_loose && always([&](const Grid& grid, Number row, Number column) {
          return row == column || grid.at(row, column) != mark;
        })) {
      spec_.guess_rule(text::format("{}[i][j] != {} if i != j", name_, spelling(mark)));
    }
    return true;
  }

  void find_symmetry(bool has_diagonal) {
    if ((has_diagonal || column_.least < column_.most) &&
        always([](const Grid& grid, Number one, Number other) {
          return grid.at(one, other) == grid.at(other, one);
        })) {
      spec_.guess_modifier(field_, "symmetric");
    }
  }

  // Empty if there are too many.
  [[nodiscard]] std::map<Number, Tally> marks() const {
    std::map<Number, Tally> tallies;
    for (const Grid& grid : grids_) {
      std::map<Number, Number> counts;
      for (const Number cell : grid.cells) {
        ++counts[cell];
        if (counts.size() > kMostMarks) return {};
      }
      for (const auto& [mark, count] : counts) {
        Tally& tally = tallies[mark];
        tally = {tally.grids == 0 ? count : std::min(tally.least, count),
                 std::max(tally.most, count), tally.grids + 1};
      }
    }
    if (tallies.size() > kMostMarks) tallies.clear();
    return tallies;
  }

  // The rows `###`, `#.#` and `###` give `border of S = "#"`.
  bool find_border() {
    const Number mark = grids_.front().at(0, 0);
    if (!always([&](const Grid& grid, Number row, Number column) {
          const bool is_inside =
              row > 0 && column > 0 && row + 1 < grid.height && column + 1 < grid.width;
          return is_inside || grid.at(row, column) == mark;
        })) {
      return false;
    }
    spec_.guess_rule(text::format("border of {} = {}", name_, spelling(mark)));
    return true;
  }

  // A maze is mostly entered and left at these two.
  void find_corners(const std::map<Number, Tally>& tallies) {
    for (const bool is_first : {true, false}) {
      const auto corner_of = [&](const Grid& grid) {
        return is_first ? grid.cells.front() : grid.cells.back();
      };
      const Number mark = corner_of(grids_.front());
      const bool is_believed = tallies.at(mark).most == 1
                                   ? tallies.size() > 2
                                   : tallies.size() <= 3 && spec_.believes(Cue::corners);
      if (is_believed && std::ranges::count(grids_, mark, corner_of) == std::ssize(grids_)) {
        spec_.guess_rule(text::format("{}[{}][{}] = {}", name_, is_first ? "1" : height(),
                                      is_first ? "1" : width(), spelling(mark)));
      }
    }
  }

  // A start or a goal is there once. What every grid has a few of may have to be there, and be few.
  void find_quota(Number mark, const std::map<Number, Tally>& tallies) {
    const Tally& tally = tallies.at(mark);
    const bool is_everywhere = tally.grids == grids_.size();
    const std::ptrdiff_t commoner = std::ranges::count_if(
        tallies, [&](const auto& other) { return other.second.most > tally.most; });
    const auto guess = [&](const char* how, Number count) {
      spec_.guess_rule(text::format("{} {} cells of {} are {}", how, count, name_, spelling(mark)));
    };
    const bool is_map = tallies.size() <= 4;
    if (is_everywhere && tally.least == tally.most && tally.most <= 2 &&
        (grids_.size() > 1 || (is_map && tallies.size() > 2))) {
      return guess("exactly", tally.most);
    }
    if (!spec_.may_keep(Cue::few)) return;
    if (is_everywhere && (is_map || (grids_.size() > 2 && column_.is_word()))) guess("at least", 1);
    if (is_map && commoner >= 2 && spec_.believes(Cue::few)) guess("at most", tally.most);
  }

  InputSpec& spec_;
  int field_;
  const Column& column_;
  const Line& line_;
  const std::string& name_;
  std::vector<Grid> grids_;
};

bool is_balanced(std::string_view word) {
  std::ptrdiff_t depth = 0;
  for (const char bracket : word) {
    depth += bracket == '(' ? 1 : -1;
    if (depth < 0) return false;
  }
  return depth == 0;
}

// An integer of any length, in decimal or hexadecimal.
bool is_numeral(std::string_view word) {
  if (word == "0") return true;
  if (word.starts_with('-')) word.remove_prefix(1);
  return !word.empty() && word.front() != '0' &&
         word.find_first_not_of("0123456789ABCDEF") == std::string_view::npos;
}

// A long number such as -120 has no 0 in front, and no sign but in front.
void keep_to_numerals(InputSpec& spec, int field) {
  const Domain& domain = spec.domains[field];
  const auto guess = [&](std::string_view rule) {
    spec.guess_rule(text::replaced(rule, "X", domain.name));
  };
  const bool has_zero = text::contains(domain.letters, "0");
  const bool may_be_zero = std::ranges::count(spec.table.column(field).words, "0") > 0;
  if (has_zero) guess(may_be_zero ? R"(X[1] != "0" if len(X) > 1)" : R"(X[1] != "0")");
  if (!text::contains(domain.letters, "-")) return;
  guess(R"(X[i] != "-" if i > 1)");
  guess(R"(X[1] != "-" if len(X) = 1)");
  if (has_zero) guess(R"(X[2] != "0" if X[1] = "-")");
}

void find_word_rules(InputSpec& spec, int field) {
  const Column& column = spec.table.column(field);
  const std::string& letters = spec.domains[field].letters;
  const auto is_palindrome = [](std::string_view word) {
    return std::equal(word.begin(), word.end(), word.rbegin());
  };
  if (letters == "()" && std::ranges::all_of(column.words, is_balanced)) {
    spec.guess_modifier(field, "balanced");
  } else if (spec.statement.has(Cue::palindrome) &&
             std::ranges::all_of(column.words, is_palindrome)) {
    spec.guess_modifier(field, "palindrome");
  } else if (!column.length && letters.find_first_of("0123456789") != std::string::npos &&
             std::ranges::all_of(column.words, is_numeral)) {
    keep_to_numerals(spec, field);
  }
}

}  // namespace

void find_grid_rules(InputSpec& spec) {
  for (int field = 0; field < std::ssize(spec.domains); ++field) {
    const Column& column = spec.table.column(field);
    const std::string& letters = spec.domains[field].letters;
    const bool is_plain = std::ranges::all_of(
        letters, [](char byte) { return text::is_visible(byte) && byte != '"'; });
    if (!is_plain || column.kind == Column::Kind::decimal) continue;
    if (spec.is_grid(field)) {
      GridRuleFinder(spec, field).run();
    } else if (column.is_word() && spec.domains[field].listed.empty() &&
               spec.layout.scopes[spec.layout.fields[field].scope].kind != Scope::Kind::array) {
      find_word_rules(spec, field);
    }
  }
}

}  // namespace upsolve::inference
