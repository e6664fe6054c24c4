#include "judge/precedents.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "algo/disjoint_sets.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::judge {
namespace {

using Kind = Oddity::Kind;
using text::say;

// Fewer may all lack a thing by chance.
constexpr std::size_t kFewestTelling = 10;

void add_traits_of_graph(const problem::Sketch& graph, std::set<Kind>& traits) {
  const auto vertices = static_cast<int>(graph.vertices);
  algo::DisjointSets sets(vertices);
  int parts = vertices;
  std::set<std::pair<std::string_view, std::string_view>> edges;
  for (const std::vector<std::string>& edge : graph.rows) {
    if (edge[0] == edge[1]) traits.insert(Kind::self_loop);
    if (!edges.emplace(edge[0], edge[1]).second) traits.insert(Kind::repeated_edge);
    const auto vertex = [&](int end) {
      return text::leading_number(edge[end]).value_or(-1) - static_cast<int>(graph.first_vertex);
    };
    if (std::min(vertex(0), vertex(1)) >= 0 && std::max(vertex(0), vertex(1)) < vertices) {
      parts -= sets.unite(vertex(0), vertex(1)) ? 1 : 0;
    }
  }
  if (parts > 1) traits.insert(Kind::disconnected);
}

std::set<Kind> traits_of_input(const std::string& input, const problem::InputModel& model) {
  std::set<Kind> traits;
  if (std::ranges::count(text::lines_of(input), "", text::trimmed) > 0) {
    traits.insert(Kind::empty_line);
  }
  for (const problem::Sketch& sketch : model.sketches_of(input)) {
    if (sketch.form != problem::Sketch::Form::grid) add_traits_of_graph(sketch, traits);
  }
  return traits;
}

text::Phrase words_for(Kind trait) {
  if (trait == Kind::empty_line) return {"an empty line", "빈 줄이"};
  if (trait == Kind::disconnected) {
    return {"a graph that is not connected", "연결되지 않은 그래프가"};
  }
  if (trait == Kind::self_loop) {
    return {"an edge from a vertex to itself", "자기 자신으로 가는 간선이"};
  }
  return {"a repeated edge", "중복된 간선이"};
}

// The marks of a program that had no answer to give.
enum AnswerTrait { kEmpty, kNegative, kHuge, kUnbounded };
constexpr auto kAnswerTraits =
    std::to_array<text::Phrase>({{"is empty", "비어 있는"},
                                 {"has a negative number", "음수가 있는"},
                                 {"has a decimal with more digits than a computer keeps",
                                  "컴퓨터가 정확히 담을 수 없을 만큼 긴 소수가 있는"},
                                 {"has inf or nan", "inf나 nan이 있는"}});

std::set<int> traits_of_answer(std::string_view answer) {
  std::set<int> traits;
  if (text::trimmed(answer).empty()) traits.insert(kEmpty);
  for (const std::string_view word : text::words_of(answer)) {
    const long double number = text::number_in(word).value_or(0);
    if (number < 0) traits.insert(kNegative);
    if (std::fabs(number) > 1e15L && text::contains(word, ".")) traits.insert(kHuge);
    const std::string bare = text::lower_case(word.substr(word.starts_with('-') ? 1 : 0));
    if (bare == "inf" || bare == "nan" || bare == "infinity") traits.insert(kUnbounded);
  }
  return traits;
}

std::optional<problem::Extent> case_count_of(const std::string& input,
                                             const problem::InputModel& model) {
  const std::optional<std::vector<problem::Extent>> extents = model.extents_of(input);
  if (!extents || extents->empty() || !extents->front().counts_cases) return std::nullopt;
  return extents->front();
}

}  // namespace

const Precedent* Precedents::at(std::size_t number) {
  while (!has_all_ && known_.size() <= number) {
    std::optional<Precedent> next = supply_();
    has_all_ = !next;
    if (next) known_.push_back(std::move(*next));
  }
  return number < known_.size() ? &known_[number] : nullptr;
}

bool Precedents::is_unseen(Kind kind) {
  for (; !input_traits_.contains(kind) && at(inputs_read_) != nullptr; ++inputs_read_) {
    // Blank lines that the validator refuses are only how a file was saved.
    const std::string& input = at(inputs_read_)->input;
    input_traits_.merge(
        traits_of_input(model_.violation_in("", input) ? text::tidied(input) : input, model_));
  }
  return !input_traits_.contains(kind) && inputs_read_ >= kFewestTelling;
}

void Precedents::add_many_cases(const std::string& input, Oddities& oddities) {
  const std::optional<problem::Extent> count = case_count_of(input, model_);
  if (!count) return;
  for (; most_cases_ < count->largest && at(counts_read_) != nullptr; ++counts_read_) {
    most_cases_ = std::max<std::int64_t>(
        most_cases_, text::leading_number(text::trimmed(at(counts_read_)->input)).value_or(0));
  }
  if (most_cases_ >= count->largest || most_cases_ == 0) return;
  oddities.push_back(
      {Kind::many_cases,
       say("this input has {} cases, and the problem's own tests and generated inputs have at most "
           "{}. Where a statement gives no limit, a validator's author makes one up",
           "이 입력의 케이스는 {}개인데, 문제의 테스트와 생성기의 입력은 많아야 {}개입니다. 지문에 "
           "제한이 없으면 검증기를 만든 사람이 임의로 정합니다",
           count->largest, most_cases_)});
}

void Precedents::add_oddities_of_input(const std::string& input, Verdict verdict, bool only_doubts,
                                       Oddities& oddities) {
  if (is_over_limit(verdict)) add_many_cases(input, oddities);
  for (const Kind trait : traits_of_input(input, model_)) {
    if ((only_doubts && !Oddity::is_doubt_kind(trait)) || !is_unseen(trait)) continue;
    oddities.push_back(
        {trait,
         say("this input has {}, and none of {} tests and generated inputs of the problem's "
             "own does. The statement may rule that out",
             "이 입력에는 {} 있는데, 문제의 테스트와 생성기의 입력 {}개에는 없습니다. 지문이 "
             "이런 입력을 금지할 수도 있습니다",
             words_for(trait), inputs_read_)});
  }
}

void Precedents::add_oddities_of_answer(std::string_view answer, Oddities& oddities) {
  for (const int trait : traits_of_answer(answer)) {
    for (; !answer_traits_.contains(trait) && at(answers_read_) != nullptr; ++answers_read_) {
      const std::optional<std::string> known = at(answers_read_)->answer();
      if (known) answer_traits_.merge(traits_of_answer(*known));
      answers_had_ += known ? 1 : 0;
    }
    // A negative answer is common enough that a few examples without one say nothing.
    const std::size_t fewest = trait == kNegative ? kFewestTelling : 1;
    if (answer_traits_.contains(trait) || answers_had_ < fewest) continue;
    return oddities.push_back(
        {Kind::unlike_answer,
         say("the reference's answer {0}, unlike all {1} on the problem's own tests and generated "
             "inputs. The statement may promise that this cannot happen",
             "문제의 테스트와 생성기의 입력 {1}개에는 이처럼 {0} 답이 없습니다. 지문이 이런 경우는 "
             "없다고 보장할 수도 있습니다",
             kAnswerTraits.at(trait), answers_had_)});
  }
}

}  // namespace upsolve::judge
