// A rule too many only makes fewer inputs, and a rule too few makes illegal ones. So any rule that
// the statement may mean is taken, if the examples keep it.
#include "input/arguments/describing.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "input/arguments/choices.hpp"
#include "input/arguments/comparisons.hpp"
#include "input/arguments/promises.hpp"
#include "input/description/model.hpp"
#include "input/description/parse.hpp"
#include "input/inference/statement/pattern.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::arguments {
namespace {

using inference::Match;
using inference::Pattern;
using Kind = Field::Kind;

// What a number or a length may be until a limit is known.
constexpr std::int64_t kAnyNumber = 4'000'000'000'000'000'000;
constexpr std::int64_t kAnyDecimal = 1'000'000'000'000;
constexpr std::int64_t kAnyLength = 2'000'000'000;

class Describer {
 public:
  Describer(const problem::Call& call, const std::vector<Values>& examples,
            std::string_view statement)
      : statement_(statement),
        result_{{Fields(call, examples, statement)}},
        fields_(result_.encoding.fields) {
    for (const Values& example : examples) inputs_.push_back(text_of(example));
    const bool is_korean = text::contains_any(statement, {"입출력", "제한", "니다"});
    promises_ = (is_korean ? korean_promises : english_promises)(statement, fields_);
  }

  Described run() && {
    join_lengths();
    take_each(Claim::Kind::choices, &Describer::take_choices);
    guess_choices();
    notice_shared_words();
    choose_order();
    require_fit();
    choose_graph();
    take_each(Claim::Kind::comparison, &Describer::take_comparison);
    take_each(Claim::Kind::graph, &Describer::take_graph);
    take_each(Claim::Kind::distinct, &Describer::take_distinct);
    take_each(Claim::Kind::permutation, &Describer::take_permutation);
    take_each(Claim::Kind::order, &Describer::take_order);
    take_each(Claim::Kind::small_result, &Describer::take_small_result);
    take_each(Claim::Kind::unknown, nullptr);
    guess_search_trees();
    guess_symmetry();
    guess_ranges();
    require_fit();
    result_.description = description();
    return std::move(result_);
  }

 private:
  void take_each(Claim::Kind kind, bool (Describer::*take)(const Claim&)) {
    for (const Promise& promise : promises_) {
      for (const Claim& claim : promise.claims) {
        if (claim.kind != kind || (take != nullptr && (this->*take)(claim)) || promise.is_hint) {
          continue;
        }
        const std::string sentence(promise.sentence.starts_with("- ") ? promise.sentence.substr(2)
                                                                      : promise.sentence);
        if (std::ranges::count(result_.unkept, sentence) == 0) result_.unkept.push_back(sentence);
      }
    }
  }

  [[nodiscard]] std::string range_of(int id) const {
    const Field& field = fields_[id];
    if (field.kind == Kind::choice) {
      return text::format("0..{}", std::max<std::int64_t>(1, std::ssize(field.choices)) - 1);
    }
    if (field.has_length()) return text::format("0..{}", kAnyLength);
    const std::string end = field.decimals > 0
                                ? text::format("{}.{:0{}}", kAnyDecimal, 0, field.decimals)
                                : std::to_string(kAnyNumber);
    return text::format("-{0}..{0}", end);
  }

  [[nodiscard]] std::string description() const {
    return result_.encoding.layout(std::bind_front(&Describer::range_of, this)) +
           text::joined(rules_, "\n");
  }

  // Throws InputError unless the description can make an input, and the examples keep it.
  void require_fit() const {
    const problem::InputModel model = description::model_of("", description());
    for (const std::string& input : inputs_) {
      if (const auto fault = model.violation_in("", result_.encoding.encoded(input))) {
        throw InputError(InputError::Kind::malformed, {}, fault->cause);
      }
    }
  }

  [[nodiscard]] bool fits() const {
    try {
      require_fit();
      return true;
    } catch (const InputError&) {
      return false;
    }
  }

  bool try_rule(const std::string& line) {
    if (std::ranges::count(rules_, line) > 0) return true;
    rules_.push_back(line);
    if (fits()) return true;
    rules_.pop_back();
    return false;
  }

  template <class Part>
  bool try_setting(Part& part, Part value) {
    std::swap(part, value);
    if (fits()) return true;
    part = value;
    return false;
  }

  // Of all the promises. Those with a name that is not known are left out.
  [[nodiscard]] std::vector<Comparison> comparisons() const {
    std::vector<Comparison> all;
    for (const Promise& promise : promises_) {
      for (const Claim& claim : promise.claims) {
        const auto own = claim.kind == Claim::Kind::comparison
                             ? comparisons_in(claim.words, fields_)
                             : std::nullopt;
        if (own) all.insert(all.end(), own->begin(), own->end());
      }
    }
    return all;
  }

  void join_lengths() {
    static const Pattern kSides(R"(\b([a-zA-Z]) ?[x×] ?([a-zA-Z])\b)", "an m x n grid");
    std::vector<std::string> chains;
    for (const Promise& promise : promises_) {
      for (const Claim& claim : promise.claims) {
        if (claim.kind == Claim::Kind::comparison) chains.push_back(claim.words);
      }
    }
    for (const int root : fields_.roots()) {
      const int row = fields_[root].kind == Kind::list ? fields_[root].parts[0] : root;
      if (row == root || !fields_.are_equal(row, row)) continue;
      const std::vector<Match> sides = kSides.all_in(statement_);
      const bool is_grid =
          !sides.empty() ||
          text::contains_any(statement_, {"grid", "matrix", "직사각형", "격자", "행렬", "2차원"});
      if (is_grid) fields_.join(row, row);
      if (sides.empty()) continue;
      chains.push_back(text::format("{}.length = {}", fields_[root].name, sides[0][1]));
      chains.push_back(text::format("{}.length = {}", fields_[row].name, sides[0][2]));
    }
    for (const std::string& chain : chains) take_equalities(chain, fields_);
    // A length that nothing is said of is taken to be another number's, if the examples have it so.
    const std::vector<Comparison> stated = comparisons();
    for (int id = 0; id < fields_.size(); ++id) {
      const auto is_about_it = [&](const Comparison& one) {
        return text::contains(one.line(), variable_name(fields_[id].variable));
      };
      for (int other = 0; other < fields_.size() && fields_[id].has_length(); ++other) {
        if (std::ranges::none_of(stated, is_about_it) && fields_.are_equal(id, other)) {
          fields_.join(other, id);
        }
      }
    }
  }

  // n comes before the list that it limits, and k after the list that limits it.
  void choose_order() {
    const std::vector<Comparison> stated = comparisons();
    std::array<Ids, 3> parts;
    for (int id = 0; id < fields_.size(); ++id) {
      if (!fields_.is_single(id) || fields_[id].variable != id) continue;
      const bool is_limited = std::ranges::any_of(stated, [&](const Comparison& one) {
        return one.left == variable_name(id) && one.mark != "=" && text::contains(one.right, "q");
      });
      parts.at(fields_[id].has_length() ? 1 : 2 * static_cast<int>(is_limited)).push_back(id);
    }
    // `b ≤ a` draws a first.
    std::ranges::reverse(parts[2]);
    for (const Ids& part : parts) {
      std::ranges::copy(part, std::back_inserter(result_.encoding.singles));
    }
  }

  bool take_numbers(int id, const Choices& choices) {
    const std::set<Json> numbers(choices.numbers.begin(), choices.numbers.end());
    if (numbers.empty()) return choices.words.empty();
    const int low = *numbers.begin();
    const int high = *numbers.rbegin();
    std::string chain = text::format("{} ≤ {} ≤ {}", low, fields_[id].name, high);
    std::vector<Claim> claims{{Claim::Kind::comparison, chain}};
    for (int number = low; number < high && high - low < 20; ++number) {
      if (!numbers.contains(number)) {
        claims.push_back(
            {Claim::Kind::comparison, text::format("{} ≠ {}", fields_[id].name, number)});
      }
    }
    later_.insert(later_.end(), claims.begin(), claims.end());
    return high - low < 20;
  }

  bool take_letters(int id, Choices choices) {
    // '()[]' is four letters.
    if (choices.words.size() == 1) choices.words = letters_of(Json(choices.words[0]));
    const bool are_words = std::ranges::any_of(
        choices.words, [](const Json& word) { return letters_of(word).size() > 1; });
    const int parent = fields_[id].parent;
    if (are_words && parent != kNoField && fields_[parent].kind == Kind::word) {
      id = parent;
      fields_.make_choice(id);
    }
    Field& field = fields_[id];
    Values allowed;
    for (const Json& word : choices.words) {
      if (std::ranges::count(allowed, word) == 0) allowed.push_back(word);
    }
    const auto is_allowed = [&](const Json& seen) { return std::ranges::count(allowed, seen) > 0; };
    const bool is_kept = !allowed.empty() && std::ranges::all_of(field.seen, is_allowed);
    if (is_kept && !field.has_stated_choices) field.choices = allowed;
    if (!is_kept && field.choices.empty()) field.choices = field.seen;
    field.has_stated_choices |= is_kept;
    return is_kept || field.seen.front().is_boolean();
  }

  bool take_choices(const Claim& claim) {
    const Choices choices = choices_in(claim.words);
    bool is_kept = choices.is_whole;
    for (const int subject : claim.subjects) {
      const Ids leaves = fields_.leaves_of(subject);
      for (const int id : leaves) {
        // A sentence that names nothing is about the strings.
        if (fields_[id].kind == Kind::choice && !fields_[id].seen.empty()) {
          is_kept &= take_letters(id, choices);
        } else if (choices.words.size() == choices.numbers.size()) {
          is_kept &= take_numbers(id, choices);
        }
      }
    }
    return is_kept;
  }

  // With no letters stated, the words of a list may be keywords, and signs may have a grammar.
  void guess_choices() {
    promises_.push_back({"", std::exchange(later_, {}), true});
    for (int id = 0; id < fields_.size(); ++id) {
      Field& field = fields_[id];
      if (field.kind != Kind::word || fields_[field.parts[0]].has_stated_choices) continue;
      Values& letters = fields_[field.parts[0]].choices;
      if (letters.empty()) letters = {"a"};
      result_.guessed.push_back(field.name);
      const bool has_length = std::ranges::any_of(comparisons(), [&](const Comparison& one) {
        return one.left == variable_name(field.variable);
      });
      const auto is_sign = [](const Json& letter) {
        return !text::is_word_character(letter.get<std::string>()[0]);
      };
      if (field.parent != kNoField && !field.is_even && !has_length) {
        const std::set<Json> words(field.seen.begin(), field.seen.end());
        fields_.make_choice(id);
        field.choices.assign(words.begin(), words.end());
      } else if (!statement_.empty() && (!has_length || std::ranges::any_of(letters, is_sign))) {
        result_.unkept.push_back(
            text::format("{} ({})", field.name, text::shortened(field.seen.front().dump(), 40)));
      }
    }
  }

  // The story may say that those who finish are among those who start. The examples then show it.
  void notice_shared_words() {
    const auto words_of = [&](int id) {
      const Field& field = fields_[id];
      // One whose length has no limit has become a choice among the examples' words.
      const bool is_guessed =
          field.kind == Kind::choice && !field.parts.empty() && !field.has_stated_choices;
      const bool is_listed = (field.kind == Kind::word || is_guessed) && field.parent != kNoField;
      return is_listed ? std::set<Json>(field.seen.begin(), field.seen.end()) : std::set<Json>();
    };
    for (int part = 0; part < fields_.size(); ++part) {
      for (int whole = 0; whole < fields_.size() && words_of(part).size() > 2; ++whole) {
        if (fields_.root_of(part) != fields_.root_of(whole) &&
            std::ranges::includes(words_of(whole), words_of(part))) {
          result_.unkept.push_back(
              text::format("{} ∈ {}", fields_[part].name, fields_[fields_.root_of(whole)].name));
          if (fields_[whole].kind != Kind::choice) continue;
          fields_.make_choice(part);
          fields_[part].choices = fields_[whole].choices;
        }
      }
    }
  }

  // The lines that may describe a list of edges on so many vertices, the strictest first.
  [[nodiscard]] std::vector<std::string> graph_lines(int list, const std::string& vertices) const {
    static const Pattern kDirected(R"((?i)(?<!un|bi|bi-)direct(?:ed|ional)|단방향|parent)",
                                   "a directed graph");
    const Ids& ends = fields_[fields_[list].parts[0]].parts;
    const auto is_stated = [&](const std::string& left, std::string_view mark,
                               const std::string& right) {
      return std::ranges::any_of(comparisons(), [&](const Comparison& one) {
        return one.left == left && one.mark == mark && one.right == right;
      });
    };
    const std::string from = variable_name(ends[0]);
    const bool has_zero = std::ranges::count(fields_[ends[0]].seen, Json(0)) +
                              std::ranges::count(fields_[ends[1]].seen, Json(0)) >
                          0;
    const std::string traits =
        text::format("{}{}", has_zero || is_stated("0", "≤", from) ? " from 0" : "",
                     is_stated(from, "<", variable_name(ends[1])) ? " ordered" : "");
    const bool is_directed = kDirected.is_in(statement_);
    const std::string graph =
        text::format("graph {}, {}{}{}", vertices, variable_name(fields_[list].variable), traits,
                     is_directed ? " directed" : "");
    std::vector<std::string> lines;
    if (text::contains_any(statement_, {"tree", "트리"})) {
      if (is_directed) lines.push_back(text::format("tree {}{} rooted", vertices, traits));
      lines.push_back(text::format("tree {}{}", vertices, traits));
    }
    const std::string acyclic =
        text::contains_any(statement_, {"acyclic", "DAG", "no cycle", "모순"}) ? " acyclic" : "";
    if (text::contains_any(statement_, {"connected", "reach", "연결", "경로"})) {
      lines.push_back(graph + acyclic + " connected");
    }
    lines.push_back(graph + acyclic);
    return lines;
  }

  void choose_graph() {
    if (!text::contains_any(statement_,
                            {"edge", "graph", "tree", "road", "트리", "간선", "도로", "연결"})) {
      return;
    }
    const Meaning vertices = fields_.meaning_of("n");
    if (vertices.fields.size() != 1) return;
    std::string count = variable_name(fields_[vertices.fields[0]].variable);
    if (vertices.offset != 0) count += text::format(" + {}", vertices.offset);
    for (const int list : fields_.roots()) {
      const Field& row = fields_[fields_[list].kind == Kind::list ? fields_[list].parts[0] : list];
      const auto is_number = [&](int id) { return fields_[id].kind == Kind::number; };
      if (row.kind != Kind::row || row.parent != list ||
          !std::ranges::all_of(row.parts, is_number)) {
        continue;
      }
      for (const std::string& line : graph_lines(list, count)) {
        // A tree has no use for its length, which must agree all the same.
        const std::string length = variable_name(fields_[list].variable);
        const bool is_tree = line.starts_with("tree") && !text::contains(count, length);
        if (!try_setting(fields_[list].graph, line)) continue;
        if (is_tree && !try_rule(text::format("{} = {} - 1", length, count))) {
          fields_[list].graph.clear();
          continue;
        }
        graph_ = list;
        return;
      }
    }
  }

  [[nodiscard]] bool is_of_ends(const std::string& term) const {
    if (graph_ == kNoField) return false;
    const Ids& ends = fields_[fields_[graph_].parts[0]].parts;
    return term == variable_name(ends[0]) || term == variable_name(ends[1]);
  }

  bool take_comparison(const Claim& claim) {
    if (claim.words.empty()) return true;
    const auto all = comparisons_in(claim.words, fields_);
    bool is_kept = all.has_value();
    for (const Comparison& one : all.value_or(std::vector<Comparison>())) {
      // A graph's line has its own rules for them.
      if (!is_of_ends(one.left) && !is_of_ends(one.right)) is_kept &= try_rule(one.line());
    }
    return is_kept;
  }

  bool take_graph(const Claim& claim) {
    if (graph_ == kNoField) return false;
    const std::string& line = fields_[graph_].graph;
    const auto lacks = [&](std::initializer_list<std::string_view> words, std::string_view trait) {
      return text::contains_any(claim.words, words) && !text::contains(line, trait);
    };
    return line.starts_with("tree") ||
           (!lacks({"tree", "트리"}, "tree") && !lacks({"connected"}, "connected") &&
            !lacks({"acyclic", "DAG"}, "acyclic"));
  }

  // Those that it names must all keep the rule. If it names none, any one of the lists will do.
  template <class Take>
  bool take_for_lists(const Claim& claim, const Take& take) {
    const auto is_list = [&](int id) {
      return fields_[id].parent != kNoField || !fields_[id].is_leaf();
    };
    Ids lists = claim.subjects;
    std::erase_if(lists, std::not_fn(is_list));
    if (!lists.empty()) return std::ranges::count_if(lists, take) == std::ssize(lists);
    std::ranges::copy_if(fields_.roots(), std::back_inserter(lists), is_list);
    return std::ranges::count_if(lists, take) > 0;
  }

  bool take_distinct(const Claim& claim) {
    const bool is_of_letters =
        text::contains_any(claim.words, {"character", "letter", "알파벳", "문자가"});
    const bool is_of_pairs =
        text::contains_any(claim.words, {"pair", "point", "("}) ||
        std::ranges::count_if(claim.subjects, [&](int id) { return fields_[id].is_leaf(); }) > 1;
    return take_for_lists(claim, [&](int id) {
      const int root = fields_.root_of(id);
      if (root == graph_) return true;
      const Ids leaves = fields_.leaves_of(id);
      const int owner = fields_[leaves[0]].parent;
      const bool are_words = owner != root && fields_[owner].kind == Kind::word && !is_of_letters;
      if (leaves.size() == 1 && !are_words && (!is_of_pairs || owner == root) &&
          try_rule("distinct " + variable_name(leaves[0]))) {
        return true;
      }
      return fields_[root].kind == Kind::list && owner != root &&
             try_setting(fields_[root].has_distinct_rows, true);
    });
  }

  bool take_permutation(const Claim& claim) {
    return take_for_lists(claim, [&](int id) {
      const Field& list = fields_[fields_.root_of(id)];
      if (list.kind != Kind::list || fields_[list.parts[0]].kind != Kind::number) return false;
      const std::string item = variable_name(list.parts[0]);
      const std::string length = variable_name(list.variable);
      return (try_rule(text::format("0 ≤ {} < {}", item, length)) ||
              try_rule(text::format("1 ≤ {} ≤ {}", item, length))) &&
             try_rule("distinct " + item);
    });
  }

  bool take_order(const Claim& claim) {
    static const Pattern kFalls("(?<!non-)decreasing|descending|non-increasing", "descending");
    const bool falls = kFalls.is_in(claim.words);
    const bool is_strict =
        text::contains(claim.words, "creasing") && !text::contains(claim.words, "non-");
    return take_for_lists(claim, [&](int id) {
      const Ids leaves = fields_.leaves_of(id);
      const std::string name = variable_name(leaves[0]);
      return leaves.size() == 1 && fields_[leaves[0]].kind == Kind::number &&
             ((is_strict && try_rule((falls ? "decreasing " : "increasing ") + name)) ||
              try_rule((falls ? "descending " : "sorted ") + name));
    });
  }

  bool take_small_result(const Claim& /*claim*/) { return result_.has_small_result = true; }

  void guess_search_trees() {
    if (!text::contains_any(text::lower_case(statement_), {"search tree", "bst"})) return;
    for (const int id : fields_.roots()) {
      if (fields_[id].kind != Kind::tree) continue;
      const std::string value = variable_name(fields_[id].parts[0]);
      fields_[id].is_search_tree = true;
      fields_[id].is_search_tree = try_rule("increasing " + value) || try_rule("sorted " + value);
    }
  }

  // As of a table that tells which computers are connected.
  void guess_symmetry() {
    for (int id = 0; id < fields_.size() && text::contains_any(statement_, {"connected", "연결"});
         ++id) {
      const int row = fields_[id].parent;
      if (fields_[id].kind == Kind::number && row != kNoField && fields_[row].parent != kNoField &&
          fields_[row].variable == fields_[fields_[row].parent].variable) {
        try_rule("symmetric " + variable_name(id));
      }
    }
  }

  // An end that nothing has moved is put where the examples' is.
  void guess_range(int id, const description::Variable& variable) {
    const Field& field = fields_[id];
    const std::vector<long double> seen = field.numbers();
    const std::string& name = variable.name;
    const long double far =
        field.has_length()
            ? kAnyLength / 4
            : kAnyDecimal / 4 * (field.decimals > 0 ? 1 : kAnyNumber / kAnyDecimal * 2);
    const auto written = [&](long double number) {
      return text::format("{:.{}f}", number, field.decimals);
    };
    const bool has_floor = std::ranges::any_of(rules_, [&](const std::string& rule) {
      return rule.ends_with(name) || rule.starts_with(name + " =");
    });
    if (field.has_length() ? !has_floor : variable.meaning_of(variable.range.low) < -far) {
      const long double least = seen.empty() ? 0 : std::ranges::min(seen);
      try_rule(text::format("{} ≤ {}", written(field.has_length() ? std::min(least, 1.0L) : least),
                            name));
    }
    if (variable.meaning_of(variable.range.high) < far) return;
    // It may be a place in a list.
    for (const int single :
         field.has_length() || field.name.empty() ? Ids() : result_.encoding.singles) {
      if (single != id && fields_[single].kind != Kind::choice &&
          !try_rule(text::format("{} < {}", name, variable_name(single)))) {
        try_rule(text::format("{} ≤ {}", name, variable_name(single)));
      }
    }
    try_rule(text::format("{} ≤ {}", name, written(seen.empty() ? 0 : std::ranges::max(seen))));
    if (!field.name.empty()) {
      result_.guessed.push_back(field.name + (field.has_length() ? ".length" : ""));
    }
  }

  void guess_ranges() {
    for (int id = 0; id < fields_.size(); ++id) {
      const description::Description known = description::parsed(description());
      const auto variable =
          std::ranges::find(known.variables, variable_name(id), &description::Variable::name);
      if (variable != known.variables.end() && fields_[id].kind != Kind::choice) {
        guess_range(id, *variable);
      }
    }
  }

  std::string_view statement_;
  Described result_;
  Fields& fields_;
  std::vector<std::string> inputs_;
  Promises promises_;
  // The limits that lists of numbers amount to.
  std::vector<Claim> later_;
  std::vector<std::string> rules_;
  int graph_ = kNoField;
};

}  // namespace

Described described(const problem::Call& call, const std::vector<Values>& examples,
                    std::string_view statement) {
  return Describer(call, examples, statement).run();
}

}  // namespace upsolve::arguments
