#include "input/inference/layout/table.hpp"

#include <algorithm>
#include <cmath>

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

constexpr std::size_t kMostDecimalDigits = 18;

void find_range(Column& column) {
  if (column.numbers.empty()) return;
  const std::ranges::minmax_result<Number> ends = std::ranges::minmax(column.numbers);
  column.least = ends.min;
  column.most = ends.max;
}

bool read_decimals(Column& column) {
  std::size_t places = 0;
  for (const std::string_view word : column.words) {
    places = std::max(places, text::after(word, ".").size());
  }
  column.numbers.clear();
  for (const std::string_view word : column.words) {
    const std::string_view whole = text::before(word, ".");
    const std::string_view fraction = text::after(word, ".");
    if (places == 0 || (!integer_in(whole) && whole != "-0") || word.ends_with('.') ||
        !std::ranges::all_of(fraction, text::is_digit) ||
        whole.size() + places > kMostDecimalDigits) {
      return false;
    }
    std::string digits = std::string(whole).append(fraction);
    column.numbers.push_back(std::stoll(digits.append(places - fraction.size(), '0')));
  }
  column.kind = Column::Kind::decimal;
  column.decimals = static_cast<int>(places);
  find_range(column);
  return true;
}

}  // namespace

void Column::read_as_words() {
  kind = Kind::word;
  numbers.resize(words.size());
  std::ranges::transform(words, numbers.begin(), std::ranges::ssize);
  find_range(*this);
}

bool Column::read_as_integers() {
  kind = Kind::integer;
  length.reset();
  numbers.clear();
  numbers.reserve(words.size());
  for (const std::string_view word : words) {
    const std::optional<Number> number = integer_in(word);
    if (!number) return false;
    numbers.push_back(*number);
  }
  find_range(*this);
  return true;
}

class Table::Filler final : public LineVisitor {
 public:
  explicit Filler(Table& table) : table_(table), layout_(table.layout()) {}

  void start_turn(int scope, Number place) {
    const int parent = layout_.scopes[scope].parent;
    const std::size_t of_parent = parent == kNone ? 0 : table_.turns(parent) - 1;
    table_.turns_[scope].push_back(
        {static_cast<std::uint32_t>(of_parent), static_cast<std::uint32_t>(place)});
  }

  [[nodiscard]] bool wants(int /*step*/) const override { return true; }
  void see_turn(int step, Number turn) override { start_turn(layout_.scope_of(step), turn); }

  bool see_line(int step, const Context& context) override {
    std::string_view rest = context.rows[step]->text;
    auto line = std::ranges::find(layout_.lines, step, &Line::step);
    if (!line->form.key.empty()) {
      for (const std::string_view key = take_word(rest); line->form.key != key;) ++line;
      start_turn(line->scope, 1);
    }
    int field = line->first_field;
    for (int single = 0; single < line->single_fields(); ++single) {
      table_.columns_[field++].words.push_back(take_word(rest));
    }
    Number place = 0;
    for (std::string_view word; !(word = take_word(rest)).empty();) {
      start_turn(layout_.fields[field].scope, ++place);
      table_.columns_[field].words.push_back(word);
    }
    return true;
  }

 private:
  Table& table_;
  const Layout& layout_;
};

Table::Table(const Layout& layout, std::span<const Rows> inputs)
    : layout_(&layout), columns_(layout.fields.size()), turns_(layout.scopes.size()) {
  Filler filler(*this);
  for (const Rows& rows : inputs) {
    filler.start_turn(0, 1);
    follow(layout.skeleton, rows, filler);
  }
  for (int field = 0; field < std::ssize(columns_); ++field) {
    Column& column = columns_[field];
    if (!column.read_as_integers() && !read_decimals(column)) column.read_as_words();
    if (!layout.fields[field].is_size && !column.words.empty()) find_length(field);
  }
}

// Digits are letters too, where an earlier value says how many there are.
void Table::find_length(int field) {
  Column& column = columns_[field];
  const int scope = layout_->fields[field].scope;
  const auto is_long = [](std::string_view word) { return word.size() > 2; };
  const bool may_be_digits = column.least >= 0 && std::ranges::any_of(column.words, is_long) &&
                             layout_->scopes[scope].kind != Scope::Kind::option;
  if (!column.is_word() && !may_be_digits) return;
  const bool is_varied = !always(
      scope, [&](std::size_t turn) { return column.words[turn].size() == column.words[0].size(); });
  const std::vector<int> counters = counters_of(field);
  double cheapest = column.is_word() ? 3 : 0.8;
  for (int size = 0; size < field; ++size) {
    const Line& line = layout_->lines[layout_->fields[size].line];
    const int place = size - line.first_field;
    if (!layout_->is_known_at(size, field) || !columns_[size].is_integer() ||
        columns_[size].least < 0 || columns_[size].most > kLargestCount || !line.form.key.empty()) {
      continue;
    }
    for (const Count& count : counts_of({line.step, place})) {
      const bool is_counter = std::ranges::count(counters, size) > 0;
      const double cost = count.arithmetic->cost + 0.01 * (field - size) + (is_counter ? 0.1 : 0);
      const auto is_length = [&](std::size_t turn) {
        return count.arithmetic->of(number(size, scope, turn), 0) == std::ssize(column.words[turn]);
      };
      // Words that all have one length say little for a formula, unless they make a grid.
      const bool is_alone = layout_->lines[layout_->fields[field].line].field_count() == 1;
      const bool is_telling =
          is_varied ||
          (count.is_slot_plus(0) ? is_alone || !is_counter : is_alone && is_long(column.words[0]));
      if (cost >= cheapest || !is_telling || !always(scope, is_length)) continue;
      cheapest = cost;
      column.length = count;
    }
  }
  if (column.length) column.read_as_words();
}

std::size_t Table::turn_of(int outer, int scope, std::size_t turn) const {
  for (; scope != outer; scope = layout_->scopes[scope].parent) {
    turn = turns_[scope][turn].of_parent;
  }
  return turn;
}

std::vector<Run> Table::runs(int scope, int outer) const {
  std::vector<Run> all;
  std::size_t last = 0;
  for (std::size_t turn = 0; turn < turns(scope); ++turn) {
    const std::size_t round = turn_of(outer, scope, turn);
    if (all.empty() || round != last) all.push_back({turn, 0});
    ++all.back().size;
    last = round;
  }
  return all;
}

std::vector<int> Table::counters_of(int field) const {
  std::vector<int> counters;
  const auto add = [&](const Count& count, int scope) {
    for (const Slot& slot : count.slots()) {
      const int size = layout_->field_at(slot, scope);
      if (size != kNone && std::ranges::count(counters, size) == 0) counters.push_back(size);
    }
  };
  if (const std::optional<Count>& length = columns_[field].length) add(*length, 0);
  for (int at = layout_->fields[field].scope; at != 0; at = layout_->scopes[at].parent) {
    add(layout_->scopes[at].count, layout_->scopes[at].parent);
  }
  return counters;
}

bool Table::is_size(int field) const {
  return layout_->fields[field].is_size || std::ranges::any_of(columns_, [&](const Column& column) {
           return column.length && layout_->field_at(column.length->first, 0) == field;
         });
}

}  // namespace upsolve::inference
