#include "input/inference/layout/layout.hpp"

#include <algorithm>

namespace upsolve::inference {
namespace {

// Where two values are equal, each is likelier to count one thing than one to count both.
constexpr double kReusedCountCost = 0.1;
// `N M` comes before N rows of M, and before N values and then M lines.
constexpr double kCrossedCountsCost = 0.05;

void add_line(Layout& layout, int step, const Form& form, int scope) {
  if (!form.key.empty()) {
    layout.scopes.push_back({Scope::Kind::option, scope, step});
    scope = static_cast<int>(layout.scopes.size()) - 1;
  }
  const auto number = static_cast<int>(layout.lines.size());
  const Line& line =
      layout.lines.emplace_back(Line{step, form, scope, static_cast<int>(layout.fields.size())});
  layout.fields.insert(layout.fields.end(), line.single_fields(), {scope, number});
  if (!form.array) return;
  layout.scopes.push_back({Scope::Kind::array, scope, step, *form.array});
  layout.fields.push_back({static_cast<int>(layout.scopes.size()) - 1, number});
}

// False if a count uses a word that is not a single value.
bool mark_sizes(Layout& layout) {
  int last = kNone;
  for (const Scope& scope : layout.scopes) {
    for (const Slot& slot : scope.count.slots()) {
      if (slot.column == Slot::kTurn) continue;
      const int field = layout.field_at(slot, scope.parent);
      if (field == kNone) return false;
      if (layout.fields[field].is_size) {
        layout.cost += kReusedCountCost;
      } else if (field < last) {
        layout.cost += kCrossedCountsCost;
      }
      layout.fields[field].is_size = true;
      last = field;
    }
  }
  return true;
}

}  // namespace

std::optional<Layout> layout_of(const ScoredSkeleton& scored,
                                std::span<const Shape* const> shapes) {
  Layout layout{scored.skeleton, scored.skeleton_cost};
  int scope = 0;
  for (int at = 0; at < std::ssize(scored.skeleton); ++at) {
    const Step& step = scored.skeleton[at];
    if (step.kind == Step::Kind::open) {
      layout.scopes.push_back({Scope::Kind::repeat, scope, at, step.count});
      scope = static_cast<int>(layout.scopes.size()) - 1;
    }
    if (step.kind == Step::Kind::close) scope = layout.scopes[scope].parent;
    layout.cost += shapes[at]->cost;
    for (const Form& form : shapes[at]->forms) add_line(layout, at, form, scope);
  }
  return mark_sizes(layout) ? std::optional(std::move(layout)) : std::nullopt;
}

int Layout::field_at(const Slot& slot, int from_scope) const {
  for (const Line& line : lines) {
    const bool has_key = !line.form.key.empty();
    if (line.step != slot.step || (has_key && line.scope != from_scope)) continue;
    if (slot.column < 0 || slot.column >= line.form.singles) break;
    return line.first_field + slot.column - (has_key ? 1 : 0);
  }
  return kNone;
}

int Layout::scope_of(int step) const {
  return static_cast<int>(std::ranges::find(scopes, step, &Scope::step) - scopes.begin());
}

bool Layout::is_known_at(int earlier, int field) const {
  if (earlier >= field) return false;
  int scope = fields[field].scope;
  while (scope != kNone && scope != fields[earlier].scope) scope = scopes[scope].parent;
  return scope != kNone;
}

std::vector<int> Layout::fields_of(int scope) const {
  std::vector<int> own;
  for (int field = 0; field < std::ssize(fields); ++field) {
    if (fields[field].scope == scope) own.push_back(field);
  }
  return own;
}

bool Layout::is_one_line(int scope) const {
  const int step = scopes[scope].step;
  return scopes[scope].kind == Scope::Kind::repeat && skeleton[step].end == step + 2;
}

bool Layout::counts_lines(int field) const {
  return std::ranges::any_of(scopes, [&](const Scope& scope) {
    return scope.kind == Scope::Kind::repeat && scope.count.is_slot_plus(0) &&
           field_at(scope.count.first, scope.parent) == field;
  });
}

bool Layout::may_have_cases() const {
  if (scopes.size() < 2 || scopes[1].step != 1 || fields_of(0).size() != 1 ||
      skeleton[1].end != std::ssize(skeleton) - 1 || !scopes[1].count.is_slot_plus(0)) {
    return false;
  }
  return std::none_of(scopes.begin() + 2, scopes.end(), [](const Scope& scope) {
    return std::ranges::any_of(scope.count.slots(), [](const Slot& slot) { return slot.step < 2; });
  });
}

bool Layout::is_sentinel(const Line& line) const {
  return std::ranges::any_of(skeleton, [&](const Step& step) {
    return step.count.kind == Count::Kind::until_last_line && step.end == line.step - 1;
  });
}

}  // namespace upsolve::inference
