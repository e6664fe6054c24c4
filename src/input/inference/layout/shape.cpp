#include "input/inference/layout/shape.hpp"

#include <algorithm>
#include <cmath>

namespace upsolve::inference {
namespace {

constexpr int kMostSinglesBeforeArray = 5;
constexpr int kMostSinglesBeforeFormula = 2;
constexpr std::size_t kMostKinds = 16;
constexpr Number kLargestKey = 20;

constexpr double kSingleCost = 0.25;
constexpr double kArrayCost = 0.3;
constexpr double kRaggedCost = 4.5;
constexpr double kMixedCost = 1.5;
constexpr double kChoiceCost = 1.4;
constexpr double kLoneKindCost = 0.2;
constexpr double kNeedlessChoiceCost = 0.8;
// A value that is a word's length has a meaning, as one that counts has.
constexpr double kLengthGain = 0.2;

std::uint32_t first_columns(int count) {
  return count >= Row::kMarkedWords ? ~0U : (1U << count) - 1;
}

bool can_be_key(std::string_view word) {
  const std::optional<Number> number = integer_in(word);
  return number ? std::abs(*number) <= kLargestKey
                : !word.empty() && word.size() <= kLargestKey &&
                      word.find('"') == std::string_view::npos;
}

}  // namespace

void ShapeFinder::start(const Context& context) {
  first_ = *context.rows[step_];
  least_width_ = most_width_ = first_.width;
  lengths_ = slots_;
  std::vector<Slot> slots = slots_;
  for (int column = key_.empty() ? 0 : 1; column < std::min(first_.width, kMostSinglesBeforeArray);
       ++column) {
    slots.push_back({step_, column});
  }
  for_each_count(slots, context, [&](const Count& count, Number length) {
    const Number singles = first_.width - length;
    const Slot& last = count.second.step == kNone ? count.first : count.second;
    const int least = last.step == step_ ? last.column + 1 : static_cast<int>(!key_.empty());
    // Some formula of some value fits almost any line.
    const int most = count.is_slot_plus(0) ? kMostSinglesBeforeArray : kMostSinglesBeforeFormula;
    if (singles >= least && singles <= most) {
      arrays_.push_back({static_cast<int>(singles), count, key_});
    }
  });
}

// NOLINTNEXTLINE(misc-no-recursion): a kind has no kinds.
void ShapeFinder::add(const Context& context) {
  const Row& row = *context.rows[step_];
  if (lines_++ == 0) start(context);
  least_width_ = std::min(least_width_, row.width);
  most_width_ = std::max(most_width_, row.width);
  mixed_ |= (row.wordy ^ first_.wordy) & first_columns(std::min(row.width, first_.width));
  std::erase_if(arrays_, [&](const Form& form) {
    const Number length = form.array->value(context);
    return length < 0 || form.singles + length != row.width;
  });
  if (!lengths_.empty()) {
    const Number length = row.width <= kMostSingles ? std::ssize(row.word(row.width - 1)) : kNone;
    has_long_word_ |= length > 2;
    std::erase_if(lengths_, [&](const Slot& slot) { return context.value_of(slot) != length; });
  }
  if (key_.empty() && !has_too_many_kinds_) add_by_key(context);
}

// NOLINTNEXTLINE(misc-no-recursion): a kind has no kinds.
void ShapeFinder::add_by_key(const Context& context) {
  const std::string_view key = context.rows[step_]->word(0);
  auto kind = std::ranges::find(kinds_, key, &ShapeFinder::key_);
  if (kind == kinds_.end()) {
    const bool is_repeated = std::ranges::count(slots_, Slot::kTurn, &Slot::column) > 0;
    has_too_many_kinds_ = !is_repeated || kinds_.size() == kMostKinds || !can_be_key(key);
    if (has_too_many_kinds_) return;
    kind = kinds_.emplace(kinds_.end(), step_, std::vector<Slot>());
    kind->key_ = key;
  }
  kind->add(context);
}

double ShapeFinder::cost_of(const Form& form) const {
  double cost = kSingleCost * form.singles + (mixed_ != 0 ? kMixedCost : 0);
  if (!form.array) {
    if (form.singles == 0) return 0.5;
    return cost - (has_long_word_ && !lengths_.empty() ? kLengthGain : 0);
  }
  const std::uint32_t elements = first_columns(first_.width) & ~first_columns(form.singles);
  const std::uint32_t words = first_.wordy & elements;
  if (words != 0 && words != elements) cost += kMixedCost;
  if (form.array->is_open()) return cost + kRaggedCost + 0.05 * std::min(lines_, 60);
  cost += kSingleCost * std::max(form.singles - 2, 0);
  // Nothing shows that it is an array, if it never has two values.
  if (most_width_ - form.singles < 2 && is_even()) cost += 0.3;
  // The longer it is, the less likely that a count fits it by chance.
  if (form.array->kind == Count::Kind::constant) {
    return cost + 1.6 + 0.6 * std::log2(static_cast<double>(form.array->constant) / 3);
  }
  return cost + kArrayCost + form.array->cost(step_);
}

std::vector<Form> ShapeFinder::plain_forms() const {
  std::vector<Form> forms = arrays_;
  const int keys = key_.empty() ? 0 : 1;
  if (!is_even()) forms.push_back({keys, Count{}, key_});
  if (is_even() && most_width_ <= kMostSingles) forms.push_back({most_width_, std::nullopt, key_});
  if (is_even() && most_width_ > 2) {
    forms.push_back({keys, Count::of_constant(most_width_ - keys), key_});
  }
  return forms;
}

std::optional<Shape> ShapeFinder::choice() const {
  if (has_too_many_kinds_ || kinds_.size() < 2 || most_width_ < 2) return std::nullopt;
  Shape shape{.cost = kChoiceCost};
  for (const ShapeFinder& kind : kinds_) {
    const auto cost = [&](const Form& form) { return kind.cost_of(form); };
    const Form form = std::ranges::min(kind.plain_forms(), {}, cost);
    if (form.array && form.array->is_open()) return std::nullopt;
    // A word is plainly a key, and a number may be any value.
    shape.cost += cost(form) * ((kind.first_.wordy & 1) != 0 ? 0.2 : 0.5);
    // Any lines at all are kinds of query, if each is a kind of its own.
    if (kind.lines_ == 1 && (kind.first_.wordy & 1) == 0) shape.cost += kLoneKindCost;
    shape.forms.push_back(form);
  }
  if (is_even() && mixed_ == 0 && first_.wordy == 0) shape.cost += kNeedlessChoiceCost;
  std::ranges::sort(shape.forms, {}, &Form::key);
  return shape;
}

std::vector<Shape> ShapeFinder::shapes() const {
  std::vector<Shape> shapes;
  for (const Form& form : plain_forms()) shapes.push_back({{form}, cost_of(form)});
  if (std::optional<Shape> by_key = choice()) shapes.push_back(std::move(*by_key));
  std::ranges::sort(shapes, {}, &Shape::cost);
  return shapes;
}

int ShapeFinder::counting_columns() const {
  if (is_even() && most_width_ <= kMostSingles) return most_width_;
  const Shape best = shapes().front();
  return best.forms.size() > 1 ? 0 : best.forms.front().singles;
}

}  // namespace upsolve::inference
