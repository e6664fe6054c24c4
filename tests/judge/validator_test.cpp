// A validator as an input model. The validators here are functions, and no sandbox is needed.
#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "algo/disjoint_sets.hpp"
#include "input/validator/blind.hpp"
#include "input/validator/model.hpp"
#include "input/validator/service.hpp"

namespace upsolve::validator {
namespace {

using problem::InputModel;
using problem::Sketch;
using ::testing::ElementsAre;
using Numbers = std::vector<Number>;
using Fails = std::function<bool(const std::string&)>;

// What testlib's `inf` is to a real validator. A value's name tells its site.
struct Inf {
  Bridge& bridge;

  Number number(std::string_view name, Number low, Number high, char end = '\n') const {
    const Number value = bridge.number({1, 1, name}, low, high);
    bridge.letter(end);
    return value;
  }
  Numbers row(std::string_view name, Number length, Number low, Number high) const {
    Numbers values(length);
    for (Number& value : values) {
      value = number(name, low, high, &value == &values.back() ? '\n' : ' ');
    }
    return values;
  }
  std::string line(std::string_view name, std::string_view pattern) const {
    std::string word(bridge.word({1, 1, name}, pattern, true));
    bridge.letter('\n');
    return word;
  }
  void ensure(bool holds) const {
    if (!holds) bridge.reject("an ensure fails");
  }
};
using Rules = void (*)(const Inf&);

std::shared_ptr<const InputModel> modelled(Rules rules, std::vector<std::string> examples = {},
                                           std::string_view source = "") {
  const Ask ask = [rules](const Request& request) {
    return answer(request, [rules](Bridge& bridge) {
      rules({bridge});
      bridge.end();
      return 0;
    });
  };
  return problem::shared(
      model_of(ask, ask({Request::Kind::study, std::move(examples)}), std::nullopt, source));
}

Numbers numbers_of(const std::string& input) {
  Numbers numbers;
  for (const std::string_view word : text::words_of(input)) {
    numbers.push_back(std::stoll(std::string(word)));
  }
  return numbers;
}

// Takes each neighbour that still fails, until none does.
std::string shrunk(const InputModel& model, std::string input, const Fails& fails) {
  for (std::string before; std::exchange(before, input) != input;) {
    algo::Neighbours<std::string> passes = model.smaller(input);
    for (std::size_t pass = 0; pass < passes.size(); ++pass) {
      for (std::size_t step = 0; step < passes[pass].count; ++step) {
        const std::optional<std::string> next = passes[pass].make(step);
        if (next && fails(*next)) passes = model.smaller(input = *next);
      }
    }
  }
  return input;
}

Fails has_number(Number wanted) {
  return
      [=](const std::string& input) { return std::ranges::count(numbers_of(input), wanted) > 0; };
}

void expect_legal_up_to_limits(const InputModel& model, Number limit) {
  algo::Random random(1);
  std::vector<problem::Recipe> recipes(2 * kFamilies);
  for (std::size_t i = 0; i < recipes.size(); ++i) recipes[i] = {i / 2, 6};
  const problem::Cases small = model.maker->make_cases(recipes, random);
  for (const std::string& one_case : small) {
    EXPECT_FALSE(model.violation_in("", model.input_of({&one_case, 1}))) << one_case;
  }
  EXPECT_GT(std::set(small.begin(), small.end()).size(), small.size() / 2);
  const problem::Recipe full{kFamilies - 1, model.maker->max_size, problem::Recipe::Fill::full};
  const std::string large = model.maker->make_input(full, random).value_or("");
  EXPECT_FALSE(model.violation_in("", large));
  EXPECT_EQ(numbers_of(std::string(text::before(large, "\n"))).at(0), limit);
}

void a_row(const Inf& inf) { inf.row("A", inf.number("N", 1, 2000), -1000000000, 1000000000); }

void a_permutation(const Inf& inf) {
  const Number n = inf.number("N", 1, 2000);
  const Numbers order = inf.row("P", n, 1, n);
  inf.ensure(std::set(order.begin(), order.end()).size() == order.size());
}

void a_tree(const Inf& inf) {
  const Number n = inf.number("N", 1, 2000);
  algo::DisjointSets parts(static_cast<int>(n) + 1);
  for (Number edge = 1; edge < n; ++edge) {
    const auto from = static_cast<int>(inf.number("u", 1, n, ' '));
    inf.ensure(parts.unite(from, static_cast<int>(inf.number("v", 1, n))));
  }
}

void a_simple_graph(const Inf& inf) {
  const Number n = inf.number("N", 2, 1000, ' ');
  std::set<std::pair<Number, Number>> edges;
  for (Number left = inf.number("M", 1, 2000); left > 0; --left) {
    const Number from = inf.number("u", 1, n, ' ');
    const Number to = inf.number("v", 1, n);
    inf.ensure(from != to && edges.insert(std::minmax(from, to)).second);
  }
}

void a_maze(const Inf& inf) {
  const Number rows = inf.number("H", 1, 100, ' ');
  const Number columns = inf.number("W", 1, 100);
  std::string cells;
  for (Number row = 1; row <= rows; ++row) {
    cells += inf.line("row", "[.#S]{1,100}");
    inf.ensure(std::ssize(cells) == row * columns);
  }
  inf.ensure(std::ranges::count(cells, 'S') == 1);
}

bool has_fork(const std::string& input, std::size_t header) {
  const Numbers all = numbers_of(input);
  const std::span<const Number> ends = std::span(all).subspan(header);
  return std::ranges::any_of(ends, [&](Number end) { return std::ranges::count(ends, end) > 2; });
}

TEST(Validator, MakesScalesAndShrinksARow) {
  const auto model = modelled(a_row);
  expect_legal_up_to_limits(*model, 2000);
  EXPECT_EQ(model->value_count("3\n5 6 7\n"), 4);
  EXPECT_EQ(model->scaling->size_of("3\n5 6 7\n"), 3);
  EXPECT_EQ(model->scaling->cut_down("4\n5 6 7 8\n", 2), "2\n5 6\n");
  EXPECT_EQ(shrunk(*model, "5\n9 -40 77 3 8\n", has_number(77)), "1\n77\n");
  const Finding violation = model->violation_in("a.in", "2\n1 x\n").value_or(Finding{});
  EXPECT_EQ(violation.place.line, 2);
  EXPECT_THAT(violation.cause.english, ::testing::StartsWith("A = x is not in"));
}

TEST(Validator, KeepsAPermutationThatHidesInAnEnsure) {
  const auto model = modelled(a_permutation);
  expect_legal_up_to_limits(*model, 2000);
  const auto falls_twice = [](const std::string& input) {
    const Numbers all = numbers_of(input);
    return all.size() > 3 && all[1] > all[2] && all[2] > all[3];
  };
  EXPECT_EQ(shrunk(*model, "7\n6 4 2 7 1 3 5\n", falls_twice), "3\n3 2 1\n");
}

TEST(Validator, KeepsATreeATree) {
  const auto model = modelled(a_tree);
  expect_legal_up_to_limits(*model, 2000);
  EXPECT_THAT(shrunk(*model, "8\n1 2\n2 8\n8 3\n3 4\n8 5\n5 6\n6 7\n",
                     [](const std::string& input) { return has_fork(input, 1); }),
              ::testing::StartsWith("4\n"));
}

TEST(Validator, CutsAndSketchesAGraph) {
  const auto model = modelled(a_simple_graph, {}, "// undirected");
  expect_legal_up_to_limits(*model, 1000);
  const std::string input = "9 5\n1 2\n7 2\n7 9\n4 7\n3 4\n";
  EXPECT_THAT(shrunk(*model, input, [](const std::string& some) { return has_fork(some, 2); }),
              ::testing::StartsWith("4 3\n"));
  const Sketch graph = model->sketches_of(input).at(0);
  EXPECT_EQ(graph.form, Sketch::Form::graph);
  EXPECT_EQ(graph.vertices, 9);
  EXPECT_EQ(graph.first_line, 2);
  EXPECT_THAT(graph.rows.at(4), ElementsAre("3", "4"));
}

TEST(Validator, CutsAndSketchesAMazeAndKeepsItsStart) {
  const std::string input = "3 4\n.#..\n#.S#\n..#.\n";
  const auto model = modelled(a_maze, {input});
  expect_legal_up_to_limits(*model, 100);
  EXPECT_EQ(shrunk(*model, input, [](const std::string& it) { return text::contains(it, "S#"); }),
            "1 2\nS#\n");
  EXPECT_THAT(model->sketches_of(input).at(0).rows.at(1), ElementsAre("#", ".", "S", "#"));
}

TEST(Validator, DropsTheTurnsOfALoopThatEndsAtZero) {
  const auto model = modelled([](const Inf& inf) {
    for (Number n = 0; (n = inf.number("N", 0, 50)) > 0;) inf.row("A", n, 1, 99);
  });
  const std::string input = "2\n5 6\n3\n1 77 3\n1\n8\n0\n";
  EXPECT_EQ(shrunk(*model, input, has_number(77)), "1\n77\n0\n");
  EXPECT_THAT(model->cases_alone(input), ElementsAre("2\n5 6\n0\n", "3\n1 77 3\n0\n", "1\n8\n0\n"));
}

TEST(Validator, DropsLinesAndLettersUpToTheEndOfTheInput) {
  const auto model = modelled([](const Inf& inf) {
    while (!inf.bridge.is_at_end({1, 1, "end"}, false)) inf.line("S", "[a-z]{1,30}");
  });
  EXPECT_EQ(shrunk(*model, "some\nlines of\n", has_number(0)), "some\nlines of\n") << "illegal";
  EXPECT_EQ(shrunk(*model, "some\nlazy\nwords\n",
                   [](const std::string& input) { return text::contains(input, "z"); }),
            "z\n");
}

void sums(const Inf& inf, std::string_view count, bool is_numbered) {
  Number total = 0;
  for (Number number = 1, cases = inf.number(count, 1, 20); number <= cases; ++number) {
    if (is_numbered) inf.number("K", number, number, ' ');
    total += std::ssize(inf.row("A", inf.number("N", 1, 50), 1, 99));
  }
  inf.ensure(total <= 60);
}

TEST(Validator, HasCasesWhereItsFirstNumberIsCalledSo) {
  const auto model = modelled([](const Inf& inf) { sums(inf, "T", false); });
  EXPECT_THAT(model->cases_in("2\r\n2\r\n5 6 \r\n1\r\n7"), ElementsAre("2\n5 6\n", "1\n7\n"));
  EXPECT_THROW(static_cast<void>(model->cases_in("2\n1\n7\n")), InputError);
  EXPECT_EQ(shrunk(*model, "3\n5 77 6\n", has_number(77)), "1\n77\n");
  algo::Random random(1);
  const std::string made = model->maker->make_case(0, random, 5);
  EXPECT_EQ(model->cases_in("1\n" + made).size(), 1);
  const std::string ten = "10\n1 1 1 1 1 1 1 1 1 1\n";
  EXPECT_TRUE(model->allows(problem::Cases(6, ten)));
  EXPECT_FALSE(model->allows(problem::Cases(7, ten)));
}

TEST(Validator, HasCasesWhereItMarksThem) {
  const auto model = modelled([](const Inf& inf) {
    for (Number cases = inf.number("N", 1, 20); cases > 0; --cases) {
      inf.bridge.begin_case();
      inf.number("X", 1, 9);
      inf.number("X", 1, 9);
    }
  });
  EXPECT_THAT(model->cases_in("2\n1\n2\n3\n4\n"), ElementsAre("1\n2\n", "3\n4\n"));
}

TEST(Validator, HasNoCasesInAMereListOrWhereTheyBearTheirNumbers) {
  EXPECT_FALSE(modelled([](const Inf& inf) { sums(inf, "M", false); })->has_case_count());
  EXPECT_FALSE(modelled([](const Inf& inf) { sums(inf, "T", true); })->has_case_count());
}

TEST(Validator, LowersTwoValuesTogetherAndDrawsPowersOfTwo) {
  const auto model = modelled([](const Inf& inf) {
    inf.number("A", 1, 1000000000, ' ');
    inf.number("B", 1, 1000000000);
  });
  const auto differ_by_seven = [](const std::string& input) {
    return numbers_of(input)[0] - numbers_of(input)[1] == 7;
  };
  EXPECT_EQ(shrunk(*model, "123456796 123456789\n", differ_by_seven), "8 1\n");
  algo::Random random(1);
  const problem::Recipe scattered{static_cast<std::size_t>(Manner::scattered), 5};
  const problem::Cases made = model->maker->make_cases(std::vector(200, scattered), random);
  const auto is_below_a_power = [](Number value) {
    return value > 4000 && std::has_single_bit(static_cast<std::uint64_t>(value) + 1);
  };
  EXPECT_TRUE(std::ranges::any_of(numbers_of(text::joined(made, "")), is_below_a_power));
}

TEST(Validator, ThatOnlySaysYesOrNoIsShrunkByGuesses) {
  const InputModel model = blind_model([](const std::string& input) {
    const Numbers all = numbers_of(input);
    const std::vector<std::string_view> lines = text::lines_of(input);
    const auto is_row = [&](std::string_view line) {
      return std::ssize(text::words_of(line)) == all[1];
    };
    return all.size() > 2 && std::ssize(lines) == all[0] + 1 &&
           std::all_of(lines.begin() + 1, lines.end(), is_row);
  });
  EXPECT_EQ(shrunk(model, "3 4\n1 2 3 4\n5 77 6 7\n8 9 1 2\n", has_number(77)), "1 1\n77\n");
}

}  // namespace
}  // namespace upsolve::validator
