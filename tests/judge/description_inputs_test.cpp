// Every input that is made or shrunk from a description is checked by a reader written for it.
#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "input/description/description.hpp"
#include "input/description/model.hpp"

namespace upsolve::description {
namespace {

using Numbers = std::vector<Number>;
using Pairs = std::vector<std::pair<Number, Number>>;
using std::ranges::count;

// As strict as a contest's validator: one space between values, and a line feed after a line.
class Strict {
 public:
  explicit Strict(std::string_view text) : rest_(text) {}

  void require(bool holds) { is_legal_ &= holds; }
  [[nodiscard]] bool is_legal() const { return is_legal_ && rest_.empty(); }

  std::string word(char end = '\n') {
    const std::string_view word = rest_.substr(0, rest_.find_first_of(" \n"));
    require(word.size() < rest_.size() && rest_[word.size()] == end);
    rest_.remove_prefix(std::min(rest_.size(), word.size() + 1));
    return std::string(word);
  }

  Number number(Number low, Number high, char end = '\n') {
    const std::string digits = word(end);
    const Number value = std::strtoll(digits.c_str(), nullptr, 10);
    require(std::to_string(value) == digits && low <= value && value <= high);
    return is_legal_ ? value : low;
  }

  Numbers row(Number length, Number low, Number high) {
    if (length == 0) require(word().empty());
    Numbers values(length);
    for (Number& value : values) value = number(low, high, &value == &values.back() ? '\n' : ' ');
    return values;
  }

  std::string letters(std::string_view alphabet, Number shortest, Number longest) {
    std::string text = word();
    require(text.find_first_not_of(alphabet) == std::string::npos && shortest <= std::ssize(text) &&
            std::ssize(text) <= longest);
    return text;
  }

  Pairs pairs(Number rows, Number low, Number high) {
    Pairs all(rows);
    for (auto& [first, second] : all) {
      first = number(low, high, ' ');
      second = number(low, high);
    }
    return all;
  }

 private:
  std::string_view rest_;
  bool is_legal_ = true;
};

template <class T>
bool all_differ(const std::vector<T>& values) {
  return std::set<T>(values.begin(), values.end()).size() == values.size();
}

Number joins(Number vertices, const Pairs& edges) {
  Numbers colours(vertices + 1);
  std::iota(colours.begin(), colours.end(), 0);
  return std::ranges::count_if(edges, [&](const auto& edge) {
    const Number from = colours[edge.first];
    const Number to = colours[edge.second];
    std::ranges::replace(colours, from, to);
    return from != to;
  });
}

struct Example {
  const char* name;
  const char* description;
  void (*read)(Strict& in);
};

void read_cases(Strict& in) {
  Number total = 0;
  for (Number cases = in.number(1, 20); cases > 0; --cases) {
    const Number n = in.number(1, 30, ' ');
    in.number(0, n / 2);
    in.row(n, -1'000'000'000, 1'000'000'000);
    total += n;
  }
  in.require(total <= 30);
}

void read_queries(Strict& in) {
  const Number n = in.number(2, 50, ' ');
  for (Number queries = in.number(1, 50); queries > 0; --queries) {
    const std::string kind = in.word(' ');
    const Number first = in.number(1, n, ' ');
    in.require(kind == "1" || kind == "set");
    kind == "1" ? in.number(first + 1, n) : in.number(-5, 5);
  }
}

void read_maze(Strict& in) {
  const Number rows = in.number(1, 60, ' ');
  const Number cols = in.number(1, 60 / rows);
  std::string cells;
  for (Number row = 0; row < rows; ++row) cells += in.letters(".#SG", cols, cols);
  in.require(count(cells, 'S') == 1 && count(cells, 'G') >= 1 && count(cells, 'G') <= 2);
}

void read_orders(Strict& in) {
  const Number n = in.number(1, 40);
  in.require(all_differ(in.row(n, 1, n)) && all_differ(in.row(n, 0, n - 1)));
  const Numbers rising = in.row(n, 1, 45);
  in.require(all_differ(rising) && std::ranges::is_sorted(rising));
  in.require(std::ranges::is_sorted(in.row(2 * n, INT64_MIN, INT64_MAX), std::greater()));
}

void read_tree(Strict& in) {
  const Number n = in.number(1, 60);
  in.row(n, 0, 9);
  in.require(joins(n, in.pairs(n - 1, 1, n)) == n - 1);
  for (Number vertex = 1; const Number parent : in.row(n - 1, 1, n)) in.require(parent <= vertex++);
}

void read_graph(Strict& in) {
  const Number n = in.number(2, 12, ' ');
  Pairs edges(in.number(0, 100));
  for (auto& edge : edges) {
    const Number from = in.number(1, n, ' ');
    const Number to = in.number(1, n, ' ');
    in.number(1, 1000);
    in.require(from != to);
    edge = std::minmax(from, to);
  }
  in.require(all_differ(edges) && joins(n, edges) == n - 1);
}

void read_dag(Strict& in) {
  const Number n = in.number(1, 10, ' ');
  const Pairs edges = in.pairs(in.number(0, 45), 0, n - 1);
  Numbers depths(n);
  for (Number round = 0; round < n; ++round) {
    for (const auto& [from, to] : edges) depths[to] = std::max(depths[to], depths[from] + 1);
  }
  in.require(all_differ(edges) && std::ranges::max(depths) < n);
}

void read_sums(Strict& in) {
  const Number n = in.number(1, 20, ' ');
  const Number total = in.number(n, 100);
  const Numbers parts = in.row(n, 1, 100);
  in.require(std::accumulate(parts.begin(), parts.end(), Number{0}) == total);
  for (std::size_t i = 0; const Number taken : in.row(n, 0, 100)) in.require(taken <= parts[i++]);
}

void read_words(Strict& in) {
  int depth = 0;
  for (const char bracket : in.letters("()", 2, 30)) {
    depth += bracket == '(' ? 1 : -1;
    in.require(depth >= 0);
  }
  std::vector<std::string> words(in.number(1, 10));
  for (std::string& word : words) word = in.letters("abc", 1, 3);
  in.require(depth == 0 && all_differ(words) && all_differ(in.pairs(std::ssize(words), -1, 2)));
}

void read_triangle(Strict& in) {
  const Number n = in.number(1, 9, ' ');
  const std::string chance = in.word();
  in.require(n % 2 == 1 && chance.size() == 4 && chance >= "0.05" && chance <= "1.00");
  for (Number row = 1; row <= n; ++row) in.row(row, 0, 99);
  in.require(in.word(' ') == "0" && in.word() == "0");
}

constexpr auto kExamples = std::to_array<Example>(
    {{"cases",
      "T in 1..20\ncases T:\n  N K\n  A[N]\n1 <= N\n0 <= K <= N/2\n|A_i| <= 10^9\nsum N <= 30",
      read_cases},
     {"queries",
      "N in 2..50, Q in 1..50\nrepeat Q:\n  one of:\n    1 L R\n    \"set\" X in 1..N, V in -5..5\n"
      "1 <= L < R <= N",
      read_queries},
     {"maze", "R C\ngrid R C of \".#\" with 1 \"S\" and 1..2 \"G\"\n1 <= R, C\nR*C <= 60",
      read_maze},
     {"orders",
      "N in 1..40\npermutation N\nQ[N]: permutation from 0\nA[N] in 1..45 increasing\n"
      "B[2N] in -2^63..2^63-1 descending",
      read_orders},
     {"tree", "N in 1..60\nW[N] in 0..9\ntree N\nP[N-1] in 1..i", read_tree},
     {"graph", "N in 2..12, M in 0..100\ngraph N M connected, W in 1..1000", read_graph},
     {"dag", "N in 1..10, M in 0..45\ngraph N M dag from 0", read_dag},
     {"sums", "N in 1..20, S in N..100\nA[N] in 1..100\nB[N] in 0..A[i]\nsum A = S", read_sums},
     {"words",
      "S: string 2..30 of \"()\" balanced\nN in 1..10\nrepeat N: W: string 1..3 of a-c\n"
      "repeat N distinct: X, Y in -1..2\ndistinct W",
      read_words},
     {"triangle", "N in 1..9 odd, P in 0.05..1\nrepeat N as row: A[row] in 0..99\n0 0",
      read_triangle}});

class Described : public ::testing::TestWithParam<Example> {
 protected:
  void expect_legal(const problem::Cases& cases) const {
    const std::string input = format_.input_of(cases);
    Strict reader(input);
    GetParam().read(reader);
    ASSERT_TRUE(reader.is_legal()) << input;
    ASSERT_FALSE(format_.violation_in("input", input)) << input;
    text::Source source = text::Source::from_bytes("input", input);
    ASSERT_EQ(format_.cases_of(source), cases);
  }

  const problem::InputModel format_ = model_of("format", GetParam().description);
};

TEST_P(Described, MakesLegalInputsOfMuchVariety) {
  algo::Random random(1);
  std::set<std::string> seen;
  problem::Cases batch;
  for (int round = 0; round < 240 && !HasFailure(); ++round) {
    const std::string next =
        format_.maker->make_case(round % format_.maker->families, random, 1 + round / 6);
    if (!format_.has_room(batch, next)) batch.clear();
    batch.push_back(next);
    seen.insert(next);
    expect_legal(batch);
  }
  EXPECT_GT(seen.size(), 170);
}

TEST_P(Described, HasOnlyLegalNeighboursAndShrinksToAFewBytes) {
  algo::Random random(2);
  for (std::size_t family = 0; family < format_.maker->families; ++family) {
    std::string current = format_.maker->make_case(family, random, 7);
    // One of the boldest few is taken each time, so that many ways down are seen.
    for (problem::Cases smaller{current}; !smaller.empty() && !HasFailure();) {
      current = random.pick(smaller);
      smaller.clear();
      for (const algo::Pass<std::string>& pass : format_.smaller(current)) {
        for (std::size_t i = 0, found = 0; i < pass.count && found < 4; ++i) {
          const std::optional<std::string> next = pass.make(i);
          if (!next) continue;
          ++found;
          ASSERT_LE(next->size(), current.size());
          expect_legal({*next});
          if (smaller.size() < 6) smaller.push_back(*next);
        }
      }
    }
    EXPECT_LE(current.size(), 19) << current;
  }
}

TEST_P(Described, MutatesAnInputIntoManyLegalOnes) {
  algo::Random random(3);
  std::set<std::string> seen;
  for (std::uint64_t seed = 0; seed < 200 && !HasFailure(); ++seed) {
    const problem::Cases one{format_.maker->make_case(seed % format_.maker->families, random, 6)};
    const std::string input = format_.input_of(one);
    const auto shape = static_cast<problem::Mutation::Shape>(seed < 160 ? 0 : seed % 4);
    const std::string other = format_.mutated(input, {seed, shape, {5, 1000}}).value_or(input);
    expect_legal(format_.cases_in(other));
    if (other != input) seen.insert(other);
  }
  EXPECT_GT(seen.size(), 40);
}

TEST_P(Described, GivesOnlyLegalInputsInOrder) {
  algo::Odometer odometer;
  std::set<std::string> seen;
  for (int round = 0; round < 200 && seen.size() < 100 && !HasFailure(); ++round) {
    for (const std::string& one_case : format_.next_in_order(odometer)) {
      expect_legal({one_case});
      seen.insert(one_case);
    }
  }
  EXPECT_GT(seen.size(), 5);
}

INSTANTIATE_TEST_SUITE_P(Format, Described, ::testing::ValuesIn(kExamples),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace upsolve::description
