#include "input/arguments/comparisons.hpp"

#include <algorithm>

#include "input/inference/statement/pattern.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::arguments {
namespace {

using inference::Match;
using inference::Pattern;
using Terms = std::vector<std::string>;

struct Chain {
  std::vector<Terms> links{1};
  // Between them.
  Terms marks{};
};

Chain chain_of(std::string_view whole) {
  Chain chain;
  chain.links.back().emplace_back();
  for (int depth = 0; !whole.empty();) {
    const std::string_view letter = text::first_character(whole);
    whole.remove_prefix(letter.size());
    depth += static_cast<int>(letter == "(" || letter == "[") -
             static_cast<int>(letter == ")" || letter == "]");
    if (text::contains("≤≥<>=≠", letter)) {
      chain.marks.emplace_back(letter);
      chain.links.emplace_back(1);
    } else if (letter == "," && depth == 0) {
      chain.links.back().emplace_back();
    } else {
      chain.links.back().back() += letter;
    }
  }
  for (Terms& link : chain.links) {
    for (std::string& term : link) term = text::trimmed(term);
  }
  if (std::ranges::any_of(chain.marks,
                          [](const std::string& mark) { return mark == "≥" || mark == ">"; })) {
    std::ranges::reverse(chain.links);
    std::ranges::reverse(chain.marks);
    std::ranges::replace(chain.marks, std::string("≥"), "≤");
    std::ranges::replace(chain.marks, std::string(">"), "<");
  }
  return chain;
}

const Pattern& path_pattern() {
  static const Pattern kPath(
      R"((?<![\w.])[A-Za-z_][\w#]*(?:\[[^\[\]]+\])*(?:\.length|\.val(?:ue)?)?(?![\w(]))",
      "grid[i].length");
  return kPath;
}

// The [1][n] of `grid[0][n - 1]`; empty where it means every place. Nothing if it cannot be said.
std::optional<std::string> places_in(std::string_view path, int id, const Fields& fields) {
  static const Pattern kPlace(R"(\[([^\]]+)\])", "[i]");
  static const Pattern kPlain(R"(^\w+(?:\[[a-z]{1,3}\])*$)", "a[i][j]");
  const int parent = fields[id].parent;
  const bool is_mirrored = path.ends_with("[i][i]") || path.ends_with("[j][i]");
  if (parent == kNoField || !text::contains(path, "[") || (kPlain.is_in(path) && !is_mirrored)) {
    return "";
  }
  if (fields[parent].kind == Field::Kind::row) {
    return text::contains(path, "+") ? std::nullopt : std::optional("");
  }
  std::string places;
  for (const Match& place : kPlace.all_in(path)) {
    const Meaning last = fields.meaning_of(text::trimmed(text::before(place.groups[1], "-")));
    if (const std::optional<int> number = text::leading_number(place.groups[1])) {
      places += text::format("[{}]", *number + 1);
    } else if (!last.fields.empty() && text::trimmed(text::after(place.groups[1], "-")) == "1") {
      places += text::format("[{}]", variable_name(fields[last.fields[0]].variable));
    } else {
      places += place[0];
    }
  }
  return places;
}

// What a path may stand for in a description; empty if it is not known.
Terms spellings_of(std::string_view path, const Fields& fields) {
  const Meaning meaning = fields.meaning_of(path);
  // A description counts from 1.
  if (meaning.fields.empty() && path == "i") return {"(i - 1)"};
  Terms spellings;
  for (const int whole : meaning.fields) {
    for (const int id : meaning.is_length ? Ids{whole} : fields.leaves_of(whole)) {
      const Field& field = fields[id];
      const std::string name = variable_name(field.variable);
      const std::optional<std::string> places =
          meaning.is_length ? "" : places_in(path, id, fields);
      if (field.kind == Field::Kind::choice || !places) return {};
      if (field.kind == Field::Kind::row) {
        spellings.push_back(std::to_string(field.parts.size()));
      } else {
        spellings.push_back(meaning.offset != 0 ? text::format("({} + {})", name, meaning.offset)
                                                : name + *places);
      }
    }
  }
  return spellings;
}

// One for each field of a name that stands for several.
Terms translated(const std::string& term, const Fields& fields) {
  Terms all{""};
  std::size_t copied = 0;
  for (const Match& path : path_pattern().all_in(term)) {
    Terms longer;
    for (const std::string& spelling : spellings_of(path.groups[0], fields)) {
      for (const std::string& start : all) {
        longer.push_back(start + term.substr(copied, path.start - copied).append(spelling));
      }
    }
    all = std::move(longer);
    copied = path.end();
  }
  for (std::string& one : all) one += term.substr(copied);
  return term.empty() ? Terms() : all;
}

// `(a + 1) ≤ 9` is no limit on a, and `a ≤ 9 - 1` is.
Comparison without_offset(Comparison one) {
  static const Pattern kOffset(R"(^\((\w+) \+ (-?\d+)\)$)", "(a + 1)");
  for (const auto& [side, other] :
       {std::pair(&one.left, &one.right), std::pair(&one.right, &one.left)}) {
    const std::vector<Match> offset = kOffset.all_in(*side);
    if (offset.empty() || text::contains(*other, "q")) continue;
    *other = text::format("{} - ({})", *other, offset[0][2]);
    *side = offset[0][1];
  }
  return one;
}

void take_equality(const std::string& known, const std::string& other, Fields& fields) {
  static const Pattern kName(R"(^([A-Za-z]\w*)(?: ?([-+]) ?(\d))?$)", "n - 1");
  const auto is_path = [](const std::string& term) {
    return path_pattern().replaced(term, "").empty();
  };
  Meaning meaning = is_path(known) ? fields.meaning_of(known) : Meaning{};
  if (meaning.fields.empty() || !meaning.is_length || meaning.offset != 0) return;
  const int id = meaning.fields[0];
  const std::vector<Match> name = kName.all_in(other);
  if (!name.empty() && fields.meaning_of(name[0].groups[1]).fields.empty()) {
    meaning.offset =
        text::leading_number(name[0].groups[3]).value_or(0) * (name[0][2] == "-" ? 1 : -1);
    fields.define(name[0][1], meaning);
    if (fields.are_equal(id, id)) fields.join(id, id);
    return;
  }
  const Meaning second = is_path(other) ? fields.meaning_of(other) : Meaning{};
  if (second.fields.size() == 1 && second.offset == 0 &&
      second.is_length == fields[second.fields[0]].has_length() &&
      fields.are_equal(id, second.fields[0])) {
    fields.join(id, second.fields[0]);
  } else if (text::number_in(other) && fields.are_equal(id, id)) {
    fields.join(id, id);
  }
}

}  // namespace

void take_equalities(std::string_view chain, Fields& fields) {
  const Chain whole = chain_of(chain);
  for (std::size_t first = 0; first < whole.marks.size(); ++first) {
    for (std::size_t last = first; last < whole.marks.size() && whole.marks[last] == "="; ++last) {
      for (const std::string& one : whole.links[first]) {
        take_equality(one, whole.links[last + 1].front(), fields);
        take_equality(whole.links[last + 1].front(), one, fields);
      }
    }
  }
}

std::optional<std::vector<Comparison>> comparisons_in(std::string_view chain,
                                                      const Fields& fields) {
  Chain whole = chain_of(chain);
  for (Terms& link : whole.links) {
    for (const std::string& term : std::exchange(link, {})) {
      const Terms own = translated(term, fields);
      if (own.empty()) return std::nullopt;
      link.insert(link.end(), own.begin(), own.end());
    }
  }
  std::vector<Comparison> all;
  const auto add = [&](const Terms& lefts, const std::string& mark, const Terms& rights,
                       bool is_written) {
    for (const std::string& left : lefts) {
      for (const std::string& right : rights) {
        // In 1 ≤ k ≤ n ≤ 9, both have both limits.
        const bool has_constant = text::contains(left, "q") != text::contains(right, "q");
        if (left != right && (is_written || has_constant)) {
          all.push_back(without_offset({left, mark, right}));
        }
      }
    }
  };
  for (std::size_t first = 0; first < whole.marks.size(); ++first) {
    std::string mark = whole.marks[first];
    for (std::size_t last = first;
         last < whole.marks.size() && (last == first || whole.marks[last] != "≠"); ++last) {
      if (mark == "=" || whole.marks[last] == "<") mark = whole.marks[last];
      add(whole.links[first], mark, whole.links[last + 1], last == first);
    }
  }
  return all;
}

}  // namespace upsolve::arguments
