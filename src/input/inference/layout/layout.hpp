// A skeleton with a shape for each line: so every word of an input belongs to one field.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "input/inference/layout/search.hpp"

namespace upsolve::inference {

// What has turns. Each field of it has one value in each.
struct Scope {
  enum class Kind { input, repeat, array, option };

  Kind kind = Kind::input;
  int parent = kNone;
  int step = kNone;
  Count count{};
};

struct Field {
  int scope;
  // Its place among the layout's lines, in which each kind of query is one.
  int line;
  // It counts lines or values.
  bool is_size = false;
};

// One form of one step.
struct Line {
  int step;
  Form form;
  // Of its single values, which are the fields from `first_field`. The array's field is the next.
  int scope;
  int first_field;

  [[nodiscard]] int single_fields() const { return form.singles - (form.key.empty() ? 0 : 1); }
  [[nodiscard]] int field_count() const { return single_fields() + (form.array ? 1 : 0); }
};

struct Layout {
  Skeleton skeleton;
  double cost = 0;
  // In the order of the input. The first scope is the input itself.
  std::vector<Scope> scopes{1};
  std::vector<Line> lines{};
  std::vector<Field> fields{};

  // kNone for a turn, or for a word that is no single value as seen from that scope.
  [[nodiscard]] int field_at(const Slot& slot, int from_scope) const;
  // The scope of the repeat that a step opens.
  [[nodiscard]] int scope_of(int step) const;
  // Whether `earlier` has one value by the time that `field` gets one.
  [[nodiscard]] bool is_known_at(int earlier, int field) const;
  // The fields of a scope, without those of the scopes inside it.
  [[nodiscard]] std::vector<int> fields_of(int scope) const;
  [[nodiscard]] bool is_one_line(int scope) const;
  // Some repeat has as many turns as the field says.
  [[nodiscard]] bool counts_lines(int field) const;
  // It is a line with T, and then T turns of all the rest that do not use T.
  [[nodiscard]] bool may_have_cases() const;
  // It is the line that ends an input of cases that are not counted.
  [[nodiscard]] bool is_sentinel(const Line& line) const;
};

// `shapes` has one for each step. Nothing if a count uses a word that is not a single value.
std::optional<Layout> layout_of(const ScoredSkeleton& scored, std::span<const Shape* const> shapes);

}  // namespace upsolve::inference
