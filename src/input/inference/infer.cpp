#include "input/inference/infer.hpp"

#include <algorithm>
#include <optional>

#include "input/description/model.hpp"
#include "input/inference/candidates.hpp"
#include "input/inference/cases.hpp"
#include "input/inference/facts/facts.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

using text::say;

// A layout that costs less than this more fits as well.
constexpr double kRivalMargin = 0.45;
constexpr std::size_t kMostLayoutsTried = 4;
// Each fact was held against all the examples. The finished text is tried on only so much of them.
constexpr std::size_t kMostBytesChecked = 1 << 20;
constexpr std::size_t kMostQuotedSentences = 20;
constexpr std::size_t kLongestQuote = 240;

// Each leaves out more, for when the facts are true and yet no input can be made that keeps them.
enum class Detail { all, no_guessed_rules, no_graphs, no_limits };

bool reads_all(const std::string& format, std::span<const Example> examples) {
  try {
    const problem::InputModel model = description::model_of("", format);
    std::size_t bytes = 0;
    for (const Example& example : examples) {
      if (bytes + example.input.size() > kMostBytesChecked) continue;
      bytes += example.input.size();
      if (model.violation_in(example.name, example.input)) return false;
    }
    return true;
  } catch (const InputError&) {
    return false;
  }
}

// Inputs in which the two layouts' counts agree are legal whichever is the true one: `N = M`.
void keep_to_both(InputSpec& spec, const Layout& rival) {
  const Layout& layout = spec.layout;
  if (layout.skeleton.size() != rival.skeleton.size()) return;
  for (const Scope& scope : layout.scopes) {
    if (scope.count.kind != Count::Kind::formula) continue;
    const auto twin = std::ranges::find_if(rival.scopes, [&](const Scope& other) {
      return other.step == scope.step && other.kind == scope.kind;
    });
    const auto is_field = [&](const Slot& slot) {
      return layout.field_at(slot, scope.parent) != kNone;
    };
    if (twin == rival.scopes.end() || twin->count.kind != Count::Kind::formula) continue;
    if (twin->count.first != scope.count.first &&
        twin->count.first.step == scope.count.first.step &&
        std::ranges::all_of(twin->count.slots(), is_field) &&
        std::ranges::all_of(scope.count.slots(), is_field)) {
      spec.guess_rule(text::format("{} = {}", spec.text_of(scope.count, scope.parent),
                                   spec.text_of(twin->count, scope.parent)));
      return;
    }
  }
}

void tell_of_ranges(InputSpec& spec) {
  std::vector<std::string> names;
  std::vector<std::string> shared;
  for (int field = 0; field < std::ssize(spec.domains); ++field) {
    const Domain& domain = spec.domains[field];
    const bool is_stated =
        std::min(domain.low.source, domain.high.source) != Bound::Source::tests &&
        (domain.listed.empty() || spec.statement.has(Cue::power_of_two));
    if (domain.high.source == Bound::Source::limit_of_input) shared.push_back(domain.name);
    if (!domain.is_vertex && (!is_stated || spec.table.column(field).is_word()) &&
        !spec.layout.is_sentinel(spec.layout.lines[spec.layout.fields[field].line])) {
      names.push_back(domain.name);
    }
  }
  if (!shared.empty()) {
    spec.guessed.push_back(
        say("A limit that names no value is taken to be about each of these: {}.",
            "어느 값의 것인지 적혀 있지 않은 제한을 다음 값에 모두 적용했습니다: {}.",
            text::joined(shared, ", ")));
  }
  if (names.empty()) return;
  spec.guessed.push_back(say("What values these may have is taken from the tests: {}.",
                             "다음 값의 범위는 테스트를 보고 정했습니다: {}.",
                             text::joined(names, ", ")));
}

void tell_of_digits(InputSpec& spec) {
  for (int field = 0; field < std::ssize(spec.domains); ++field) {
    const Column& column = spec.table.column(field);
    if (!column.length || !std::ranges::all_of(column.words, [](std::string_view word) {
          return integer_in(word).has_value();
        })) {
      continue;
    }
    spec.guessed.push_back(say("{} is taken for a row of digits, and not for one number.",
                               "{} 값은 하나의 수가 아니라 숫자를 이어 쓴 문자열로 보았습니다.",
                               spec.domains[field].name));
  }
}

bool has_stated_sizes(const InputSpec& spec) {
  for (int field = spec.has_cases ? 1 : 0; field < std::ssize(spec.domains); ++field) {
    const Column& column = spec.table.column(field);
    const bool has_size = spec.is_size(field) || (column.is_word() && !column.length);
    if (has_size && spec.domains[field].listed.empty() &&
        spec.domains[field].high.source == Bound::Source::tests) {
      return false;
    }
  }
  return !spec.statement.is_empty();
}

void tell_of_statement(InputSpec& spec) {
  const ParsedStatement& statement = spec.statement;
  if (statement.has_mended_powers) {
    spec.guessed.push_back(
        say("Numbers such as 105 in the statement are taken for powers, as 10^5.",
            "문제의 105 같은 수는 10^5 같은 거듭제곱으로 읽었습니다."));
  }
  std::vector<std::string> sentences = spec.unused;
  sentences.insert(sentences.end(), statement.promises.begin(), statement.promises.end());
  const std::size_t quoted = std::min(sentences.size(), kMostQuotedSentences);
  for (const std::string& sentence : std::span(sentences).first(quoted)) {
    spec.guessed.push_back(say("The description may not keep this from the statement: {}",
                               "문제의 다음 조건은 지키지 못할 수 있습니다: {}",
                               text::escaped(text::shortened(sentence, kLongestQuote))));
  }
  if (quoted == sentences.size()) return;
  spec.guessed.push_back(say("The same goes for {} more of its sentences.",
                             "이런 조건이 {}개 더 있습니다.", sentences.size() - quoted));
}

class Inferrer {
 public:
  Inferrer(std::span<const Example> examples, ParsedStatement statement)
      : examples_(examples),
        statement_(std::move(statement)),
        is_labelled_(std::ranges::any_of(examples, has_labelled_cases)),
        candidates_(candidates_for(examples, statement_, is_labelled_)) {}

  std::optional<Inference> run() {
    if (!statement_.mentions.empty() && !candidates_.empty()) prefer_simplest();
    if (!is_labelled_) {
      // Those that fit the labels come first, in their order.
      for (auto next = candidates_.begin(), rest = next; next != candidates_.end(); ++next) {
        if (!has_turn_for_each_label(*next, examples_.front())) continue;
        std::rotate(rest++, next, next + 1);
      }
    }
    for (std::size_t at = 0; at < std::min(candidates_.size(), kMostLayoutsTried); ++at) {
      Candidate* const rival = rival_of(at);
      candidates_[at].complete();
      for (const Detail detail :
           {Detail::all, Detail::no_guessed_rules, Detail::no_graphs, Detail::no_limits}) {
        if (std::optional<Inference> inference = attempt(candidates_[at], rival, detail)) {
          return inference;
        }
      }
    }
    return std::nullopt;
  }

 private:
  // How much of the statement a layout puts to use.
  int use_of(Candidate& candidate) const {
    InputSpec spec = spec_of(candidate);
    find_graphs(spec);
    take_stated_limits(spec);
    const auto is_placed = [&](const Mention& mention) {
      return !mention.name.empty() && std::ranges::count(spec.naming.names, mention.name) > 0;
    };
    return spec.limits_kept +
           static_cast<int>(std::ranges::count_if(statement_.mentions, is_placed)) +
           (statement_.has(Cue::graph) && !spec.graphs.empty() ? 1 : 0);
  }

  // Kinds of line have room for any number of names, so the statement has to speak of them.
  [[nodiscard]] bool has_untold_kinds(const Candidate& candidate) const {
    const auto is_told = [&](const Line& line) {
      return std::ranges::count(statement_.query_forms, line.form.key, &QueryForm::key) > 0;
    };
    const std::vector<Line>& lines = candidate.layout->lines;
    return !statement_.has(Cue::queries) && std::ranges::none_of(lines, is_told) &&
           std::ranges::any_of(lines, [](const Line& line) { return !line.form.key.empty(); });
  }

  // Misread names can speak for any layout. So one that the tests alone would not choose has to
  // use no less of the statement than theirs does.
  void prefer_simplest() {
    const auto simplest = std::ranges::min_element(
        candidates_, {}, [](const Candidate& one) { return one.layout->cost; });
    if (simplest == candidates_.begin()) return;
    if (use_of(*simplest) > use_of(candidates_.front()) ||
        (has_untold_kinds(candidates_.front()) && !has_untold_kinds(*simplest))) {
      std::rotate(candidates_.begin(), simplest, simplest + 1);
    }
  }

  InputSpec spec_of(Candidate& candidate) const {
    take_stated_numbers(candidate.table, candidate.naming, statement_);
    return {candidate.table, statement_, candidate.naming,
            cases_in(candidate, examples_, statement_, is_labelled_) >= Cases::likely};
  }

  static void fill_in(InputSpec& spec, const Candidate* rival, Detail detail) {
    if (detail < Detail::no_graphs) find_graphs(spec);
    if (detail < Detail::no_limits) take_stated_limits(spec);
    find_ranges(spec);
    if (detail < Detail::no_guessed_rules) {
      find_unstated_rules(spec);
      find_grid_rules(spec);
      if (rival != nullptr) keep_to_both(spec, *rival->layout);
    }
  }

  std::string loose_format_of(Candidate& candidate, const Candidate* rival, Detail detail,
                              const std::string& strict) const {
    InputSpec spec = spec_of(candidate);
    spec.is_loose = true;
    fill_in(spec, rival, detail);
    const std::string format = description_of(spec);
    return format != strict && reads_all(format, examples_) ? format : "";
  }

  std::optional<Inference> attempt(Candidate& candidate, Candidate* rival, Detail detail) {
    InputSpec spec = spec_of(candidate);
    fill_in(spec, rival, detail);
    std::string format = description_of(spec);
    if (!reads_all(format, examples_)) return std::nullopt;
    tell_of_layout(spec, candidate, rival);
    tell_of_digits(spec);
    tell_of_ranges(spec);
    if (!spec.guessed_rules.empty()) {
      spec.guessed.push_back(say("These are taken for rules because every test keeps them: {}.",
                                 "모든 테스트가 지키고 있어서 규칙으로 삼았습니다: {}.",
                                 text::joined(spec.guessed_rules, "; ")));
    }
    if (detail != Detail::all) {
      spec.guessed.push_back(
          say("Some of what the tests and the statement show is left out, since no input could be "
              "made that keeps it all.",
              "조건을 모두 지키는 입력을 만들 수 없어서, 테스트와 문제에 보이는 조건 일부를 "
              "뺐습니다."));
    }
    tell_of_statement(spec);
    std::string loose =
        spec.guessed_rules.empty() ? "" : loose_format_of(candidate, rival, detail, format);
    return Inference{std::move(format), spec.has_cases, has_stated_sizes(spec),
                     std::move(spec.guessed), std::move(loose)};
  }

  // Null if no other layout fits as well.
  Candidate* rival_of(std::size_t at) {
    const std::string own = outline_of(spec_of(candidates_[at]));
    for (Candidate& other : std::span(candidates_).subspan(at + 1)) {
      if (other.cost() > candidates_[at].cost() + kRivalMargin) break;
      if (outline_of(spec_of(other)) != own) return &other;
    }
    return nullptr;
  }

  void tell_of_layout(InputSpec& spec, const Candidate& candidate, Candidate* rival) const {
    std::vector<Message> notes;
    if (rival != nullptr) {
      notes.push_back(
          say("Two layouts fit: `{}` is used, and `{}` reads the tests too. One more test may tell "
              "them apart.",
              "맞는 구조가 둘입니다. `{}` 쪽을 썼지만 `{}` 쪽으로도 테스트가 읽힙니다. 테스트가 더 "
              "있으면 가릴 수 있습니다.",
              outline_of(spec), outline_of(spec_of(*rival))));
    }
    const Cases cases = cases_in(candidate, examples_, statement_, is_labelled_);
    if (cases == Cases::likely) {
      notes.push_back(
          say("The first line is taken to count cases that have nothing to do with each other.",
              "첫 줄은 서로 독립인 케이스의 수로 보았습니다."));
    } else if (cases == Cases::doubted) {
      notes.push_back(
          say("The lines after the first are taken for one list. If each is a case of its own, "
              "write `cases` for `repeat`.",
              "둘째 줄부터는 하나의 목록으로 보았습니다. 줄마다 별개의 케이스라면 `repeat` 대신 "
              "`cases`라고 쓰세요."));
    }
    spec.guessed.insert(spec.guessed.begin(), notes.begin(), notes.end());
  }

  std::span<const Example> examples_;
  ParsedStatement statement_;
  bool is_labelled_;
  std::vector<Candidate> candidates_;
};

// For a statement that fits no layout: none of it is used, and all its limits are quoted.
ParsedStatement unread(const ParsedStatement& statement) {
  ParsedStatement quotes{.promises = statement.promises};
  for (const Limit& limit : statement.limits) {
    if (limit.part != Part::story && std::ranges::count(quotes.promises, limit.sentence) == 0) {
      quotes.promises.push_back(limit.sentence);
    }
  }
  return quotes;
}

bool is_text(std::string_view input) {
  const auto is_control = [](char byte) {
    return byte >= 0 && byte < ' ' && byte != '\n' && byte != '\t' && byte != '\r';
  };
  return std::ranges::none_of(input, is_control) && text::is_utf8(input);
}

}  // namespace

Inference infer(std::vector<Example> examples, const problem::Passages& statement) {
  const auto fail = [](const Example& example, const Message& cause) {
    return InputError(InputError::Kind::malformed, {example.name}, cause);
  };
  for (const Example& example : examples) {
    if (text::trimmed(example.input).empty()) {
      throw fail(example,
                 say("it is empty, so it shows no format", "비어 있어서 형식을 알 수 없습니다"));
    }
    if (!is_text(example.input)) {
      throw fail(example, say("it is not text, so it shows no format",
                              "텍스트가 아니어서 형식을 알 수 없습니다"));
    }
  }
  std::ranges::sort(examples, {}, [](const Example& example) {
    return std::pair<std::size_t, std::string_view>(example.input.size(), example.input);
  });
  const ParsedStatement parsed = parse_statement(statement);
  if (std::optional<Inference> inference = Inferrer(examples, parsed).run()) return *inference;
  if (!statement.empty()) {
    if (auto inference = Inferrer(examples, unread(parsed)).run()) return *inference;
  }
  throw fail(
      examples.front(),
      say("no layout was found that reads {} to the end; write a description for --format",
          "{} 끝까지 읽는 구조를 찾지 못했습니다. --format에 줄 형식 설명을 직접 써 주세요",
          examples.size() == 1 ? say("it", "이 입력을")
                               : say("it and the other inputs", "이 입력과 나머지 입력을 모두")));
}

}  // namespace upsolve::inference
