#include "why/predicates.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "algo/disjoint_sets.hpp"
#include "text/characters.hpp"

namespace upsolve::why {
namespace {

using text::say;
using Numbers = std::vector<long double>;
// NaN where an input has none, so that no comparison holds.
using Measure = std::function<long double(const Values&)>;

constexpr long double kNone = NAN;

template <class Row>
const Row& row_in(const std::map<int, Row>& rows, int field) {
  static const Row none;
  const auto found = rows.find(field);
  return found != rows.end() ? found->second : none;
}

template <class Row>
bool has_repeat(Row row) {
  std::ranges::sort(row);
  return std::ranges::adjacent_find(row) != row.end();
}

std::string written(long double number) {
  return text::format("{:.{}g}", number, number == std::floor(number) ? 19 : 10);
}

bool is_multiple(long double number, long double factor) {
  return factor != 0 && std::fmod(number, factor) == 0;
}

// Whether any edge is a loop, repeats an earlier one or closes a cycle; and whether they leave
// several parts.
struct GraphFacts {
  bool has_loop = false;
  bool has_repeat = false;
  bool has_cycle = false;
  bool is_split = false;
};

GraphFacts facts_of(const problem::Sketch& graph) {
  GraphFacts facts;
  std::map<std::string, int> numbers;
  std::set<std::pair<int, int>> edges;
  algo::DisjointSets parts(2 * static_cast<int>(graph.rows.size()));
  std::int64_t unions = 0;
  for (const std::vector<std::string>& row : graph.rows) {
    if (row.size() < 2) continue;
    int from = numbers.emplace(row[0], numbers.size()).first->second;
    int to = numbers.emplace(row[1], numbers.size()).first->second;
    if (graph.form == problem::Sketch::Form::graph && from > to) std::swap(from, to);
    facts.has_loop |= from == to;
    facts.has_repeat |= !edges.emplace(from, to).second;
    const bool joins = parts.unite(from, to);
    unions += joins ? 1 : 0;
    facts.has_cycle |= !joins;
  }
  facts.is_split = unions + 1 < graph.vertices;
  return facts;
}

class Proposer {
 public:
  Proposer(const Values& seed, const std::vector<Values>& all) : seed_(seed), all_(all) {
    for (int number = 1; const problem::Series& series : seed.sample->series) {
      const auto is_long = [&](const Values& one) {
        return row_in(one.numbers, series.field).size() > 1;
      };
      const bool is_list = series.is_text || std::ranges::any_of(all, is_long);
      const Message place =
          is_list ? say("the input", "입력") : say("value {}", "{}번째 값", number);
      const std::string own = text::escaped(series.name);
      // With two lists that have no name, neither could be told from the other.
      const bool is_clear =
          !own.empty() || (is_list ? seed.sample->series.size() <= 2 : lists_.empty());
      const Name name{series.field, own.empty() ? place : Message{own, own}};
      ++number;
      if (!is_clear) continue;
      if (series.is_text) {
        add_text(name);
      } else {
        is_list ? add_list(name) : add_single(name);
      }
    }
    add_answer();
    add_graph();
  }

  std::vector<Predicate> predicates() && { return std::move(predicates_); }

 private:
  struct Name {
    int field;
    Message words;

    [[nodiscard]] const Numbers& in(const Values& values) const {
      return row_in(values.numbers, field);
    }
    [[nodiscard]] long double first_in(const Values& values) const {
      return in(values).empty() ? kNone : in(values)[0];
    }
  };

  void add(Message words, int cost, std::function<bool(const Values&)> holds) {
    if (holds(seed_)) predicates_.push_back({std::move(words), cost, std::move(holds)});
  }

  void mark_as_following_size(std::size_t first) {
    for (Predicate& predicate : std::span(predicates_).subspan(first)) {
      predicate.follows_size = true;
    }
  }

  // Each of x = y, x ≠ y, x < y and so on.
  void compare(const Message& left, const Measure& one, const Message& right, const Measure& other,
               int cost) {
    const auto add_as = [&](const char* mark, int more, auto holds) {
      add(say("{} {} {}", "{} {} {}", left, mark, right), cost + more,
          [=](const Values& values) { return holds(one(values), other(values)); });
    };
    add_as("=", 0, std::equal_to());
    add_as("≠", 1, [](long double a, long double b) { return std::islessgreater(a, b); });
    const std::size_t first = predicates_.size();
    add_as("<", 2, std::less());
    add_as(">", 2, std::greater());
    add_as("≤", 1, std::less_equal());
    add_as("≥", 1, std::greater_equal());
    mark_as_following_size(first);
  }

  // Against its own value, 0, and the ends of what it is where the program fails and where it
  // passes.
  void add_bounds(const Message& name, const Measure& measure, int cost) {
    std::array<std::set<long double>, 2> seen;
    for (const Values& values : all_) {
      if (const long double value = measure(values); !std::isnan(value)) {
        seen[values.sample->has_passed ? 1 : 0].insert(value);
      }
    }
    if (seen[0].empty()) return;
    std::map<long double, int> bounds{
        {measure(seed_), 0}, {0, 0}, {*seen[0].begin(), 2}, {*seen[0].rbegin(), 2}};
    if (seen[1].size() == 1) bounds.emplace(*seen[1].begin(), 0);
    const std::size_t first = predicates_.size();
    for (const auto& [bound, more] : bounds) {
      const std::string number = written(bound);
      compare(
          name, measure, {number, number}, [value = bound](const Values& /*any*/) { return value; },
          cost + more);
    }
    const long double low = *seen[0].begin();
    const long double high = *seen[0].rbegin();
    add(say("{} ≤ {} ≤ {}", "{} ≤ {} ≤ {}", written(low), name, written(high)), cost + 5,
        [=](const Values& values) { return low <= measure(values) && measure(values) <= high; });
    mark_as_following_size(first);
  }

  void add_single(const Name& name) {
    const Measure value = std::bind_front(&Name::first_in, name);
    add_bounds(name.words, value, 1);
    add(say("{} is odd", "{} 값이 홀수", name.words), 3,
        [=](const Values& one) { return is_multiple(value(one) + 1, 2); });
    add(say("{} is even", "{} 값이 짝수", name.words), 3,
        [=](const Values& one) { return is_multiple(value(one), 2); });
    for (const int factor : {3, 4, 5, 6, 7, 8, 9, 10, 12, 60, 100, 400}) {
      add(say("{} is a multiple of {}", "{} 값이 {}의 배수", name.words, factor), 5,
          [=](const Values& one) { return is_multiple(value(one), factor); });
      add(say("{} is no multiple of {}", "{} 값이 {}의 배수가 아님", name.words, factor), 5,
          [=](const Values& one) { return !is_multiple(value(one), factor); });
    }
    for (const Name& other : singles_) {
      const Measure earlier = std::bind_front(&Name::first_in, other);
      compare(other.words, earlier, name.words, value, 2);
      add(say("{} is a multiple of {}", "{} 값이 {}의 배수", other.words, name.words), 5,
          [=](const Values& one) { return is_multiple(earlier(one), value(one)); });
      add(say("{} is no multiple of {}", "{} 값이 {}의 배수가 아님", other.words, name.words), 5,
          [=](const Values& one) { return !is_multiple(earlier(one), value(one)); });
    }
    for (const Name& list : lists_) relate(list, name);
    singles_.push_back(name);
  }

  void add_list(const Name& name) {
    const auto add_fact = [&](const Message& words, int cost, auto holds) {
      add(words, cost,
          [=](const Values& values) { return !name.in(values).empty() && holds(name.in(values)); });
    };
    const auto add_measure = [&](const Message& words, int cost, auto measure) {
      add_bounds(
          words,
          [=](const Values& values) {
            return name.in(values).empty() ? kNone : measure(name.in(values));
          },
          cost);
    };
    const Message& own = name.words;
    add_fact(say("{} has two equal values", "{}에 같은 값이 있음", own), 2, has_repeat<Numbers>);
    add_fact(say("the values of {} are all different", "{}의 값이 모두 다름", own), 4,
             std::not_fn(has_repeat<Numbers>));
    add_fact(say("two neighbours in {} are equal", "{}에서 이웃한 두 값이 같음", own), 3,
             [](const Numbers& row) { return std::ranges::adjacent_find(row) != row.end(); });
    const auto is_flat = [](const Numbers& row) {
      return std::ranges::min(row) == std::ranges::max(row);
    };
    add_fact(say("the values of {} are all equal", "{}의 값이 모두 같음", own), 3, is_flat);
    add_fact(say("{} has a negative value", "{}에 음수가 있음", own), 2,
             [](const Numbers& row) { return std::ranges::min(row) < 0; });
    add_fact(say("the values of {} are all negative", "{}의 값이 모두 음수", own), 2,
             [](const Numbers& row) { return std::ranges::max(row) < 0; });
    add_fact(say("{} is in rising order", "{} 값이 오름차순임", own), 4,
             [](const Numbers& row) { return std::ranges::is_sorted(row); });
    add_fact(say("the largest value of {} is there twice", "{}의 최댓값이 여러 개임", own), 4,
             [](const Numbers& row) { return std::ranges::count(row, std::ranges::max(row)) > 1; });
    const auto has_odd_sum = [](const Numbers& row) {
      return !is_multiple(std::accumulate(row.begin(), row.end(), 0.0L), 2);
    };
    add_fact(say("the sum of {} is odd", "{}의 합이 홀수", own), 5, has_odd_sum);
    const Numbers& seen = name.in(seed_);
    for (const long double value :
         std::set(seen.begin(), seen.begin() + std::min<std::ptrdiff_t>(std::ssize(seen), 8))) {
      add_fact(say("{} has the value {}", "{}에 {} 값이 있음", own, written(value)), 3,
               [=](const Numbers& one) { return std::ranges::count(one, value) > 0; });
    }
    add_measure(say("the largest of {}", "{}의 최댓값", own), 4,
                [](const Numbers& one) { return std::ranges::max(one); });
    add_measure(say("the least of {}", "{}의 최솟값", own), 4,
                [](const Numbers& one) { return std::ranges::min(one); });
    add_measure(say("the sum of {}", "{}의 합", own), 5,
                [](const Numbers& one) { return std::accumulate(one.begin(), one.end(), 0.0L); });
    add_measure(say("the first of {}", "{}의 첫 값", own), 5,
                [](const Numbers& one) { return one.front(); });
    add_measure(say("the last of {}", "{}의 마지막 값", own), 5,
                [](const Numbers& one) { return one.back(); });
    add_measure(say("the number of values of {}", "{}의 개수", own), 5,
                [](const Numbers& one) { return static_cast<long double>(one.size()); });
    const std::size_t first = predicates_.size();
    add_fact(say("the values of {} are not all equal", "{}에 서로 다른 값이 있음", own), 4,
             std::not_fn(is_flat));
    add_fact(say("{} is not in rising order", "{} 값이 오름차순이 아님", own), 4,
             [](const Numbers& row) { return !std::ranges::is_sorted(row); });
    mark_as_following_size(first);
    for (const Name& single : singles_) relate(name, single);
    for (const Name& earlier : lists_) relate(earlier, name);
    lists_.push_back(name);
  }

  // Each value of the list against the one in its own row, or against the only one.
  void relate(const Name& list, const Name& other) {
    const auto add_as = [&](const char* mark, int cost, auto holds) {
      add(say("{} {} {} somewhere", "{} {} {}인 곳이 있음", list.words, mark, other.words), cost,
          [=](const Values& values) {
            const Numbers& row = list.in(values);
            const Numbers& others = other.in(values);
            for (std::size_t at = 0;
                 at < row.size() && (others.size() == 1 || others.size() == row.size()); ++at) {
              if (holds(row[at], others[at % others.size()])) return true;
            }
            return false;
          });
    };
    add_as("=", 4, std::equal_to());
    const std::size_t first = predicates_.size();
    add_as(">", 5, std::greater());
    add_as("<", 5, std::less());
    add_as("≠", 6, std::not_equal_to());
    mark_as_following_size(first);
  }

  void add_text(const Name& name) {
    const auto letters = [field = name.field](const Values& values) -> const std::string& {
      return row_in(values.letters, field);
    };
    const auto add_fact = [&](const Message& words, int cost, auto holds) {
      add(words, cost,
          [=](const Values& values) { return !letters(values).empty() && holds(letters(values)); });
    };
    const Message& own = name.words;
    add_bounds(
        say("the number of letters in {}", "{}의 글자 수", own),
        [=](const Values& values) { return letters(values).size(); }, 3);
    add_fact(say("{} has a capital letter", "{}에 대문자가 있음", own), 3,
             [](const std::string& one) { return one != text::lower_case(one); });
    add_fact(say("{} has a digit", "{}에 숫자가 있음", own), 3,
             [](const std::string& one) { return std::ranges::any_of(one, text::is_digit); });
    add_fact(say("{} has a letter twice", "{}에 같은 글자가 있음", own), 3,
             has_repeat<std::string>);
    add_fact(say("{} has a letter twice in a row", "{}에 같은 글자가 이어짐", own), 4,
             [](const std::string& one) { return std::ranges::adjacent_find(one) != one.end(); });
    add_fact(say("{} is a palindrome", "{} 값이 회문임", own), 4, [](const std::string& one) {
      return std::equal(one.begin(), one.end(), one.rbegin());
    });
    const std::string& seen = letters(seed_);
    for (const char letter : std::set(seen.begin(), seen.end())) {
      const std::string shown = text::quoted({&letter, 1});
      add_fact(say("{} has {}", "{}에 {} 글자가 있음", own, shown), 3,
               [=](const std::string& one) { return one.find(letter) != std::string::npos; });
      add_fact(say("{} has only {}", "{}에 {} 글자만 있음", own, shown), 4,
               [=](const std::string& one) {
                 return one.find_first_not_of(letter) == std::string::npos;
               });
      add_fact(say("{} starts with {}", "{}의 첫 글자가 {}", own, shown), 4,
               [=](const std::string& one) { return one.front() == letter; });
      add_fact(say("{} ends with {}", "{}의 끝 글자가 {}", own, shown), 4,
               [=](const std::string& one) { return one.back() == letter; });
    }
  }

  void add_answer() {
    constexpr std::size_t kLongestNamed = 30;
    const auto answer = [](const Values& values) { return text::trimmed(values.sample->answer); };
    const Message name = say("the right answer", "정답");
    add_bounds(
        name, [=](const Values& values) { return text::number_in(answer(values)).value_or(kNone); },
        3);
    add(say("the right answer does not fit in 32 bits", "정답이 32비트 정수의 범위를 넘음"), 2,
        [=](const Values& values) {
          return std::ranges::any_of(text::words_of(answer(values)), [](std::string_view word) {
            return std::abs(text::number_in(word).value_or(0)) >= 0x1p31L;
          });
        });
    if (text::words_of(answer(seed_)).size() > 1) {
      for (const bool is_last : {false, true}) {
        add_bounds(
            is_last ? say("the last number of the right answer", "정답의 마지막 수")
                    : say("the first number of the right answer", "정답의 첫 수"),
            [=](const Values& values) {
              const std::vector<std::string_view> words = text::words_of(answer(values));
              return words.empty()
                         ? kNone
                         : text::number_in(is_last ? words.back() : words.front()).value_or(kNone);
            },
            5);
      }
    }
    const std::vector<std::string_view> lines = text::lines_of(answer(seed_));
    for (const std::string_view line :
         std::set(lines.begin(), lines.begin() + std::min<std::ptrdiff_t>(std::ssize(lines), 8))) {
      if (line.size() > kLongestNamed) continue;
      const std::string shown = text::number_in(line) ? text::escaped(line) : text::quoted(line);
      add(say("the right answer is {}", "정답이 {}", shown), 2,
          [=](const Values& values) { return answer(values) == line; });
      add(say("the right output has the line {}", "정답에 {} 줄이 있음", shown), 4,
          [=](const Values& values) {
            return std::ranges::count(text::lines_of(answer(values)), line) > 0;
          });
    }
    const auto passing =
        std::ranges::find_if(all_, [](const Values& values) { return values.sample->has_passed; });
    if (const std::string_view other = passing != all_.end() ? answer(*passing) : "";
        !other.empty() && other.size() <= kLongestNamed) {
      add(say("the right answer is not {}", "정답이 {} 이외의 값", text::quoted(other)), 5,
          [=](const Values& values) { return answer(values) != other; });
    }
  }

  void add_graph() {
    const std::optional<problem::Sketch>& graph = seed_.sample->graph;
    const auto add_fact = [&](const Message& words, bool GraphFacts::*fact) {
      add(words, 2, [=](const Values& values) {
        return values.sample->graph && facts_of(*values.sample->graph).*fact;
      });
    };
    add_fact(say("two edges join the same vertices", "같은 두 정점을 잇는 간선이 여러 개임"),
             &GraphFacts::has_repeat);
    add_fact(say("an edge goes from a vertex to itself", "자기 자신으로 가는 간선이 있음"),
             &GraphFacts::has_loop);
    add_fact(say("the graph is not connected", "그래프가 연결되어 있지 않음"),
             &GraphFacts::is_split);
    if (graph && graph->form == problem::Sketch::Form::graph) {
      add_fact(say("the graph has a cycle", "그래프에 사이클이 있음"), &GraphFacts::has_cycle);
    }
  }

  const Values& seed_;
  const std::vector<Values>& all_;
  std::vector<Name> singles_;
  std::vector<Name> lists_;
  std::vector<Predicate> predicates_;
};

}  // namespace

Values::Values(const Sample& its_sample) : sample(&its_sample) {
  for (const problem::Series& series : sample->series) {
    if (series.is_text) letters[series.field] = text::joined(series.values, "");
    for (const std::string& word : series.values) {
      const std::optional<long double> number =
          series.is_text ? std::nullopt : text::number_in(word);
      if (number) numbers[series.field].push_back(*number);
    }
  }
}

std::vector<Predicate> predicates_true_of(const Values& seed, const std::vector<Values>& all) {
  return Proposer(seed, all).predicates();
}

}  // namespace upsolve::why
