#include <algorithm>
#include <cctype>

#include "input/inference/facts/formulas.hpp"
#include "input/inference/facts/spec.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

// The tightest constant, with every formula that has names.
std::string text_of(const Bound& end, bool is_high) {
  std::vector<std::string> formulas;
  std::optional<std::pair<Real, std::string>> tightest;
  for (const std::string& formula : end.formulas) {
    if (const std::optional<Real> constant = constant_in(formula)) {
      const Real rank = is_high ? *constant : -*constant;
      if (!tightest || rank < tightest->first) tightest = {rank, formula};
    } else if (std::ranges::count(formulas, formula) == 0) {
      formulas.push_back(formula);
    }
  }
  if (tightest) formulas.push_back(tightest->second);
  if (formulas.size() == 1) return formulas.front();
  return text::format("{}({})", is_high ? "min" : "max", text::joined(formulas, ", "));
}

// Runs are shortened, as in a-z. A hyphen goes last, where it makes none.
std::string quoted_letters(const std::string& letters) {
  const auto is_plain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0;
  };
  std::string spelling;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    std::size_t last = at;
    while (last + 1 < letters.size() && is_plain(letters[last]) && is_plain(letters[last + 1]) &&
           letters[last + 1] == letters[last] + 1) {
      ++last;
    }
    if (letters[at] != '-') spelling += letters[at];
    if (last < at + 3) continue;
    spelling.append(1, '-').append(1, letters[last]);
    at = last;
  }
  if (text::contains(letters, "-")) spelling += '-';
  return text::contains(spelling, "\"") ? "“" + spelling + "”" : '"' + spelling + '"';
}

class Writer {
 public:
  Writer(const InputSpec& spec, bool has_ranges)
      : spec_(spec), layout_(spec.layout), has_ranges_(has_ranges) {}

  std::vector<std::string> run() {
    for (int at = 0; at < std::ssize(layout_.skeleton); ++at) {
      const Step& step = layout_.skeleton[at];
      if (step.kind == Step::Kind::close) {
        --depth_;
      } else if (step.kind == Step::Kind::line) {
        add_step(at);
      } else if (add_on_one_line(layout_.scope_of(at))) {
        at = step.end;
      } else {
        add(heading_of(layout_.scope_of(at)));
        ++depth_;
      }
    }
    return std::move(lines_);
  }

 private:
  void add(const std::string& line) {
    lines_.push_back(std::string(has_ranges_ ? 4 * depth_ : 0, ' ') + line);
  }

  [[nodiscard]] std::string count_of(int scope) const {
    const Scope& own = layout_.scopes[scope];
    if (!own.count.is_open()) return spec_.text_of(own.count, own.parent);
    const std::vector<Run> runs = spec_.table.runs(scope);
    if (runs.empty()) return "0..1";
    const auto ends = std::ranges::minmax(runs, {}, &Run::size);
    const std::size_t least =
        own.kind == Scope::Kind::array ? std::min<std::size_t>(ends.min.size, 10) : 1;
    return text::format("{}..{}", runs.size() < spec_.table.turns(own.parent) ? 0 : least,
                        ends.max.size);
  }

  [[nodiscard]] std::string heading_of(int scope) const {
    if (scope == 1 && spec_.has_cases) return text::format("cases {}:", count_of(scope));
    const int step = layout_.scopes[scope].step;
    const bool is_turn_used = std::ranges::any_of(layout_.scopes, [&](const Scope& inner) {
      return std::ranges::count(inner.count.slots(), Slot{step, Slot::kTurn}) > 0;
    });
    return text::format("repeat {}{}:", count_of(scope),
                        is_turn_used ? " as " + turn_name(layout_, step) : "");
  }

  bool add_on_one_line(int scope) {
    const Line& line =
        *std::ranges::lower_bound(layout_.lines, layout_.scopes[scope].step, {}, &Line::step);
    if (!layout_.is_one_line(scope) || line.scope != scope || line.field_count() == 0) return false;
    const int field = line.first_field;
    if (const auto graph = spec_.graphs.find(scope); graph != spec_.graphs.end()) {
      const std::string rest = items_of(line);
      add(graph->second + (rest.empty() ? "" : ", " + rest));
    } else if (!spec_.is_grid(field)) {
      add(heading_of(scope) + ' ' + items_of(line));
    } else if (line.form.array) {
      add(item_of(
          field, text::format("[{}][{}]", count_of(scope), count_of(layout_.fields[field].scope))));
    } else {
      const Domain& domain = spec_.domains[field];
      add(text::format(
          "{}: grid {} {}{}", domain.name, count_of(scope), length_of(field),
          has_ranges_ ? " of " + quoted_letters(domain.letters) + modifiers_of(field) : ""));
    }
    return true;
  }

  void add_step(int step) {
    std::vector<const Line*> forms;
    for (const Line& line : layout_.lines) {
      if (line.step == step && (line.form.singles > 0 || line.form.array)) forms.push_back(&line);
    }
    if (forms.size() > 1) add("one of:");
    depth_ += forms.size() > 1 ? 1 : 0;
    for (const Line* const line : forms) add(items_of(*line));
    depth_ -= forms.size() > 1 ? 1 : 0;
  }

  static std::string literal(std::string_view word) {
    return integer_in(word).value_or(-1) >= 0 ? std::string(word) : text::format("\"{}\"", word);
  }

  [[nodiscard]] std::string items_of(const Line& line) const {
    std::vector<std::string> items;
    for (int field = line.first_field; field < line.first_field + line.field_count(); ++field) {
      const int scope = layout_.fields[field].scope;
      if (layout_.is_sentinel(line)) {
        for (const std::string_view word :
             std::span(spec_.table.column(field).words)
                 .first(spec_.table.turns(scope) / spec_.table.turns(0))) {
          items.push_back(literal(word));
        }
      } else if (!spec_.domains[field].is_vertex) {
        items.push_back(item_of(field, scope == line.scope ? "" : '[' + count_of(scope) + ']'));
      }
    }
    std::string all = text::joined(items, has_ranges_ && !layout_.is_sentinel(line) ? ", " : " ");
    if (line.form.key.empty()) return all;
    return literal(line.form.key) + (all.empty() ? "" : " ") + all;
  }

  [[nodiscard]] std::string range_of(int field) const {
    const Domain& domain = spec_.domains[field];
    return text_of(domain.low, false) + ".." + text_of(domain.high, true);
  }

  [[nodiscard]] std::string length_of(int field) const {
    const Column& column = spec_.table.column(field);
    if (column.length) return spec_.text_of(*column.length, 0);
    return spec_.is_grid(field) ? std::to_string(column.most) : range_of(field);
  }

  [[nodiscard]] std::string modifiers_of(int field) const {
    std::string all;
    for (const std::string& modifier : spec_.domains[field].modifiers) all += ' ' + modifier;
    return all;
  }

  [[nodiscard]] std::string item_of(int field, const std::string& sides) const {
    const Domain& domain = spec_.domains[field];
    const Column& column = spec_.table.column(field);
    std::string item = domain.name + sides;
    if (!has_ranges_) return item;
    if (!domain.listed.empty()) {
      std::vector<std::string> words = domain.listed;
      if (column.is_word()) std::ranges::transform(words, words.begin(), literal);
      item += " in {" + text::joined(words, ", ") + '}';
    } else if (!column.is_word()) {
      item += " in " + range_of(field);
    } else if (length_of(field) == "1..1") {
      item += ": letter of " + quoted_letters(domain.letters);
    } else {
      item += text::format(": string {} of {}", length_of(field), quoted_letters(domain.letters));
    }
    return item + modifiers_of(field);
  }

  const InputSpec& spec_;
  const Layout& layout_;
  bool has_ranges_;
  std::size_t depth_ = 0;
  std::vector<std::string> lines_;
};

}  // namespace

std::string description_of(const InputSpec& spec) {
  std::vector<std::string> lines = Writer(spec, true).run();
  lines.insert(lines.end(), spec.rules.begin(), spec.rules.end());
  return text::joined(lines, "\n") + '\n';
}

std::string outline_of(const InputSpec& spec) {
  return text::replaced(text::joined(Writer(spec, false).run(), " / "), ": / ", ": ");
}

}  // namespace upsolve::inference
