#include "input/inference/candidates.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace upsolve::inference {
namespace {

// How much dearer than the simplest a layout may be, and still be looked at.
double slack_for(const ParsedStatement& statement) {
  if (statement.has_format_block) return 5;
  return statement.mentions.empty() ? 1 : 3;
}

// Layouts are ranked on the smallest examples, and each reads those again.
constexpr std::size_t kEnoughBytesToRankBy = 20'000;
constexpr std::size_t kMostBytesRead = 3 << 20;
constexpr std::size_t kMostRowsRead = 300'000;
constexpr std::size_t kMostCandidates = 240;
constexpr std::size_t kMostImproved = 4;
// Above this, lines that nothing counts are a text, and not a format.
constexpr double kDearestWithoutCounts = 9;

// Any text at all is so many lines of so many words.
bool has_structure(const Layout& layout) {
  const auto is_ragged = [&](const Scope& scope) {
    return scope.kind == Scope::Kind::array && scope.count.is_open() &&
           (layout.scopes[scope.parent].count.kind == Count::Kind::open && scope.parent != 0);
  };
  const auto is_repeat = [](const Scope& scope) { return scope.kind == Scope::Kind::repeat; };
  return std::ranges::none_of(layout.scopes, is_ragged) &&
         (layout.cost <= kDearestWithoutCounts || std::ranges::any_of(layout.scopes, is_repeat) ||
          std::ranges::any_of(layout.fields, &Field::is_size));
}

struct ShapeChoices {
  std::shared_ptr<const std::vector<Rows>> inputs;
  ScoredSkeleton scored;
  // For each step, the shapes that it may have, and the best of them so far.
  std::vector<std::vector<Shape>> shapes{};
  std::vector<const Shape*> chosen{};
  double cost = std::numeric_limits<double>::max();
};

// The examples' rows without their blank lines; and with them, if they have any.
using Splittings = std::vector<std::shared_ptr<const std::vector<Rows>>>;

Splittings splittings_of(std::span<const Example> examples) {
  Splittings splittings;
  std::size_t rows_without_blanks = 0;
  for (const Blanks blanks : {Blanks::dropped, Blanks::kept}) {
    const auto inputs = std::make_shared<std::vector<Rows>>();
    std::size_t rows = 0;
    for (const Example& example : examples) {
      rows += inputs->emplace_back(rows_of(example.input, blanks)).size();
    }
    if (rows != std::exchange(rows_without_blanks, rows)) splittings.push_back(inputs);
  }
  return splittings;
}

std::vector<ShapeChoices> shape_choices_for(const Splittings& splittings, SearchOptions options) {
  std::vector<ShapeChoices> all_choices;
  for (const auto& inputs : splittings) {
    for (ScoredSkeleton& scored : skeletons_of(*inputs, options)) {
      all_choices.push_back({inputs, std::move(scored)});
      options.is_for_rivals = true;
    }
  }
  std::ranges::sort(all_choices, {},
                    [](const ShapeChoices& choices) { return choices.scored.cost(); });
  return all_choices;
}

// Its array is counted by a value that an earlier line's shape has made part of an array.
bool lacks_count(const Shape& shape, std::span<const Shape* const> earlier) {
  if (shape.forms.size() != 1) return false;
  return std::ranges::any_of(shape.forms[0].array.value_or(Count{}).slots(), [&](const Slot& slot) {
    return slot.column != Slot::kTurn && slot.step < std::ssize(earlier) &&
           slot.column >= earlier[slot.step]->forms[0].singles;
  });
}

// For each step, the cheapest shape that is wanted, or else the cheapest that will do.
template <class Test>
std::vector<const Shape*> shapes_where(const ShapeChoices& choices, const Test& is_wanted) {
  std::vector<const Shape*> chosen;
  chosen.reserve(choices.shapes.size());
  for (const std::vector<Shape>& shapes : choices.shapes) {
    chosen.push_back(&*std::ranges::min_element(shapes, {}, [&](const Shape& shape) {
      return std::pair(lacks_count(shape, chosen),
                       shape.forms.size() != 1 || !is_wanted(shape.forms[0]));
    }));
  }
  return chosen;
}

// Gives each skeleton its simplest shapes. Then the likeliest try other shapes, a line at a time.
class Ranking {
 public:
  Ranking(std::span<const Example> examples, const ParsedStatement& statement)
      : statement_(statement), slack_(slack_for(statement)) {
    std::size_t bytes = examples.front().input.size() + 1;
    while (ranked_by_ < examples.size() &&
           bytes + examples[ranked_by_].input.size() <= kEnoughBytesToRankBy) {
      bytes += examples[ranked_by_++].input.size();
    }
    room_ = std::clamp<std::size_t>(kMostBytesRead / bytes, 1, kMostCandidates);
  }

  std::vector<Candidate> run(const Splittings& splittings, Frame frame, bool is_for_rivals) {
    std::vector<ShapeChoices> all_choices =
        shape_choices_for(splittings, {frame, slack_, is_for_rivals});
    std::size_t rows_read = 0;
    for (ShapeChoices& choices : all_choices) {
      if (!candidates_.empty() && rows_read > kMostRowsRead) break;
      for (const Rows& rows : *choices.inputs) rows_read += rows.size();
      choices.shapes = shapes_in(choices.scored, *choices.inputs);
      start(choices);
    }
    std::ranges::sort(all_choices, {}, &ShapeChoices::cost);
    for (ShapeChoices& choices :
         std::span(all_choices).first(std::min(all_choices.size(), kMostImproved))) {
      improve(choices);
    }
    const auto simplicity = [](const Candidate& one) { return one.layout->cost; };
    const auto simplest = std::ranges::min_element(candidates_, {}, simplicity);
    if (simplest == candidates_.end() || !has_structure(*simplest->layout)) return {};
    return std::move(candidates_);
  }

 private:
  void start(ShapeChoices& choices) {
    const std::vector<const Shape*> simplest =
        shapes_where(choices, [](const Form&) { return false; });
    try_shapes(choices, simplest);
    // The simplest may have made an array of a value that counts lines.
    if (choices.chosen.empty()) {
      try_shapes(choices, shapes_where(choices, [](const Form& form) { return !form.array; }));
    }
    // Short arrays are simpler as single values, and a statement may know better.
    const std::vector<const Shape*> counted = shapes_where(choices, [](const Form& form) {
      return form.singles == 0 && form.array &&
             (form.array->is_slot_plus(0) || form.array->kind == Count::Kind::constant);
    });
    if (!statement_.mentions.empty() && counted != simplest) try_shapes(choices, counted);
  }

  void improve(ShapeChoices& choices) {
    for (std::size_t step = 0; step < choices.chosen.size(); ++step) {
      const std::vector<Shape>& shapes = choices.shapes[step];
      for (const Shape& shape : shapes) {
        if (shape.cost > shapes.front().cost + slack_) break;
        if (&shape == choices.chosen[step]) continue;
        std::vector<const Shape*> other = choices.chosen;
        other[step] = &shape;
        try_shapes(choices, other);
      }
    }
  }

  void try_shapes(ShapeChoices& choices, const std::vector<const Shape*>& shapes) {
    if (candidates_.size() == room_) return;
    std::optional<Layout> layout = layout_of(choices.scored, shapes);
    if (!layout) return;
    auto kept = std::make_unique<const Layout>(std::move(*layout));
    Table table(*kept, std::span(*choices.inputs).first(ranked_by_));
    Naming naming = naming_of(table, statement_);
    candidates_.push_back({choices.inputs, std::move(kept), std::move(table), std::move(naming)});
    if (candidates_.back().cost() >= choices.cost) return;
    choices.cost = candidates_.back().cost();
    choices.chosen = shapes;
  }

  const ParsedStatement& statement_;
  double slack_;
  std::size_t ranked_by_ = 1;
  std::size_t room_;
  std::vector<Candidate> candidates_;
};

}  // namespace

std::vector<Candidate> candidates_for(std::span<const Example> examples,
                                      const ParsedStatement& statement, bool is_labelled) {
  // A search for cases alone goes deeper with the same work.
  std::array frames{Frame::any, Frame::cases};
  if (is_labelled || statement.has(Cue::cases)) std::ranges::reverse(frames);
  const Splittings splittings = splittings_of(examples);
  std::vector<Candidate> candidates;
  for (const Frame frame : frames) {
    // What reads a large input by chance is rare.
    const bool is_settled = is_labelled || examples.back().input.size() > kEnoughBytesToRankBy;
    if (is_settled && !candidates.empty()) break;
    std::ranges::move(Ranking(examples, statement).run(splittings, frame, !candidates.empty()),
                      std::back_inserter(candidates));
  }
  std::ranges::sort(candidates, {}, &Candidate::cost);
  return candidates;
}

}  // namespace upsolve::inference
