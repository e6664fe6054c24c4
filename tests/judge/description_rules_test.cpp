// Rules are drawn at random and put together. Each comes with an evaluator of its own, which shares
// no code with the product, and making, shrinking and validating all have to agree with it.
#include <gtest/gtest.h>

#include <random>
#include <sstream>

#include "input/description/description.hpp"
#include "input/description/model.hpp"

namespace upsolve::description {
namespace {

// `N M K`, and then N rows of M digits from 0 to 3.
struct Board {
  int n = 0;
  int m = 0;
  int k = 0;
  std::vector<int> cells{};

  [[nodiscard]] int at(int i, int j) const { return cells.at((i - 1) * m + j - 1); }
  [[nodiscard]] bool is_border(int i, int j) const { return i == 1 || j == 1 || i == n || j == m; }
  [[nodiscard]] int count(int value) const {
    return static_cast<int>(std::count(cells.begin(), cells.end(), value));
  }
  [[nodiscard]] int sum() const { return count(1) + 2 * count(2) + 3 * count(3); }

  [[nodiscard]] std::string text(std::string_view gap) const {
    std::ostringstream out;
    out << n << ' ' << m << ' ' << k << '\n';
    for (int i = 1; i <= n; ++i) {
      for (int j = 1; j <= m; ++j) out << at(i, j) << (j < m ? gap : "\n");
    }
    return out.str();
  }
};

Board board_in(const std::string& text) {
  std::istringstream in(text);
  Board board;
  in >> board.n >> board.m >> board.k;
  for (char digit = 0; in >> digit;) board.cells.push_back(digit - '0');
  return board;
}

struct Law {
  const char* text;
  // Of every cell.
  bool (*holds)(const Board& b, int i, int j);
};

#define LAW(text, holds)                                                                        \
  Law {                                                                                         \
    text, []([[maybe_unused]] const Board& b, [[maybe_unused]] int i, [[maybe_unused]] int j) { \
      return holds;                                                                             \
    }                                                                                           \
  }

constexpr std::array kLaws{
    LAW("A[i][i] = 0", i != j || b.at(i, j) == 0),
    LAW("A_ii != 1", i != j || b.at(i, j) != 1),
    LAW("A[i][j] = A[j][i]", i > b.m || j > b.n || b.at(i, j) == b.at(j, i)),
    LAW("A is symmetric", b.n == b.m && b.at(i, j) == b.at(j, i)),
    LAW("A[i][j] + A[j][i] <= 3", i > b.m || j > b.n || b.at(i, j) + b.at(j, i) <= 3),
    LAW("A[i][j] >= 1 if i != j", i == j || b.at(i, j) >= 1),
    LAW("1 <= A[i][j] <= 2 (i < j)", i >= j || b.at(i, j) == 1 || b.at(i, j) == 2),
    LAW("A[1][1] = 1", b.at(1, 1) == 1),
    LAW("A[N][M] = \"3\"", b.at(b.n, b.m) == 3),
    LAW("A[1][1] != A[N][M]", b.at(1, 1) != b.at(b.n, b.m)),
    LAW("A[2][3] = 2", i != 2 || j != 3 || b.at(i, j) == 2),
    LAW("A[K][1] = 0", b.at(b.k, 1) == 0),
    LAW("A[1][j] = 0", b.at(1, j) == 0),
    LAW("A[i][M] >= 2", b.at(i, b.m) >= 2),
    LAW("A[i][M+1-i] = 1", i + j != b.m + 1 || b.at(i, j) == 1),
    LAW("A[i][j] = A[i][M-j+1]", b.at(i, j) == b.at(i, b.m - j + 1)),
    LAW("A[i][j] != A[i][j+1]", j == b.m || b.at(i, j) != b.at(i, j + 1)),
    LAW("A[i-1][j] <= A[i][j]", i == 1 || b.at(i - 1, j) <= b.at(i, j)),
    LAW("|A[i][j] - A[i+1][j]| <= 1", i == 1 || std::abs(b.at(i - 1, j) - b.at(i, j)) <= 1),
    LAW("A[1][1] <= A[i][j]", b.at(1, 1) <= b.at(i, j)),
    LAW("A[j][i] <= i", b.at(i, j) <= j),
    LAW("A[i][j] = 0 if K = 2 and i = 1", b.k != 2 || b.at(1, j) == 0),
    LAW("border of A = 1", !b.is_border(i, j) || b.at(i, j) == 1),
    LAW("inside of A != 1", b.is_border(i, j) || b.at(i, j) != 1),
    LAW("2 to 10 cells are 2", 2 <= b.count(2) && b.count(2) <= 10),
    LAW("exactly one cell of A is 3", b.count(3) == 1),
    LAW("at least K cells are 0", b.count(0) >= b.k),
    LAW("at most 2 cells are 1", b.count(1) <= 2),
    LAW("sum A <= 2N", b.sum() <= 2 * b.n),
    LAW("N = M", b.n == b.m),
};

struct Layout {
  const char* text;
  const char* gap;
};

constexpr std::array kLayouts{Layout{"A[N][M] in 0..3", " "}, Layout{"A: grid N M of 0-3", ""},
                              Layout{"A[N][M] in {0, 1, 2, 3}", " "}};

class Rulebook {
 public:
  Rulebook(const Layout& layout, std::vector<Law> laws) : layout_(layout), laws_(std::move(laws)) {}

  [[nodiscard]] std::string description() const {
    std::string text = std::string("N, M in 1..6, K in 1..N\n") + layout_.text;
    for (const Law& law : laws_) text.append("\n").append(law.text);
    return text;
  }

  void check(const problem::InputModel& model, std::mt19937& engine) const {
    SCOPED_TRACE(description());
    algo::Random random(engine());
    for (std::size_t family = 0; family < model.maker->families; ++family) {
      const auto fill = static_cast<problem::Recipe::Fill>(family % 3);
      const std::string made = model.maker->make_input({family, 6, fill}, random).value_or("");
      expect_legal(model, made);
      check_a_change(model, board_in(made), engine);
      if (family % 3 != 2) continue;
      for (const algo::Pass<std::string>& pass : model.smaller(made)) {
        for (std::size_t i = 0; i < pass.count; i += 1 + pass.count / 6) {
          if (const std::optional<std::string> smaller = pass.make(i)) {
            expect_legal(model, *smaller);
          }
        }
      }
    }
  }

 private:
  [[nodiscard]] bool allows(const Board& b) const {
    bool is_legal = 1 <= b.k && b.k <= b.n && b.n <= 6 && 1 <= b.m && b.m <= 6;
    for (int place = 0; is_legal && place < b.n * b.m; ++place) {
      is_legal = 0 <= b.cells.at(place) && b.cells.at(place) <= 3;
      for (const Law& law : laws_) is_legal &= law.holds(b, place / b.m + 1, place % b.m + 1);
    }
    return is_legal;
  }

  void expect_legal(const problem::InputModel& model, const std::string& input) const {
    const Board board = board_in(input);
    EXPECT_EQ(board.text(layout_.gap), input);
    EXPECT_TRUE(allows(board)) << input;
    EXPECT_FALSE(model.violation_in("input", input)) << input;
  }

  void check_a_change(const problem::InputModel& model, const Board& legal,
                      std::mt19937& engine) const {
    for (int round = 0; round < 8; ++round) {
      Board board = legal;
      board.cells.at(engine() % board.cells.size()) = static_cast<int>(engine() % 5);
      const std::string input = board.text(layout_.gap);
      EXPECT_EQ(!model.violation_in("input", input), allows(board)) << input;
    }
  }

  Layout layout_;
  std::vector<Law> laws_;
};

TEST(Rules, AreEachKept) {
  std::mt19937 engine(1);  // NOLINT(bugprone-random-generator-seed): a test is to be repeatable.
  for (const Layout& layout : kLayouts) {
    for (const Law& law : kLaws) {
      const Rulebook book(layout, {law});
      book.check(model_of("format", book.description()), engine);
    }
  }
}

TEST(Rules, AreKeptTogetherOrRefused) {
  std::mt19937 engine(2);  // NOLINT(bugprone-random-generator-seed): a test is to be repeatable.
  int kept = 0;
  for (std::size_t round = 0; round < 150 && !HasFailure(); ++round) {
    std::vector<Law> laws(2 + round % 2);
    for (Law& law : laws) law = kLaws[engine() % kLaws.size()];
    const Rulebook book(kLayouts[engine() % kLayouts.size()], laws);
    try {
      const problem::InputModel model = model_of("format", book.description());
      ++kept;
      book.check(model, engine);
    } catch (const InputError& error) {
      EXPECT_EQ(error.finding().place.source, "format") << error.what();
    }
  }
  EXPECT_GT(kept, 110);
}

}  // namespace
}  // namespace upsolve::description
