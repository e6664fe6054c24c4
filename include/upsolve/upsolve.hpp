// Solve, validate, check, generate and explain inputs for contest problems.
//
// `problem` is always a problem's id, title or contest number, in any letter case; an unknown one
// throws UsageError. An input that cannot be read throws InputError. All functions may be called
// from many threads at once.
//
// Later releases may add fields at the end of these structs, so fill them in by name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "upsolve/errors.hpp"

namespace upsolve {

std::string_view version();

struct TestSetInfo {
  int number = 0;
  int points = 0;  // 0 where the contest gave none.
  int seconds = 0;
  int max_size = 0;         // N, or the longer side of a grid.
  int max_large_cases = 0;  // How many cases may exceed the first set's size; 0 for all.
};

struct FamilyInfo {
  std::string name;
  Message about;
};

struct ProblemInfo {
  std::string id;
  Message title;
  std::string origin;
  std::vector<std::string> aliases;
  int min_size = 0;
  int max_cases = 0;
  int memory_mb = 0;
  std::vector<TestSetInfo> test_sets;
  std::vector<FamilyInfo> families;
  int max_solve_size = 0;
};

const std::vector<ProblemInfo>& problems();
const ProblemInfo& find_problem(std::string_view problem);

// Where to read from. Nothing is opened or copied until it is used.
class Input {
 public:
  static Input file(std::string path);
  static Input standard_input();
  // `text` and `stream` must outlive the call that reads them. `name` is for messages.
  static Input text(std::string_view text, std::string name = "input");
  static Input stream(std::istream& stream, std::string name = "input");

 private:
  friend class InputOpener;
  struct File {};
  using From = std::variant<File, int, std::string_view, std::istream*>;

  Input(std::string name, From from);

  std::string name_;
  From from_;
};

// Takes text a piece at a time, from one thread at a time. What it throws reaches the caller.
using Sink = std::function<void(std::string_view)>;

// Writes straight to the descriptor, past std::cout's buffer. Throws OutputError if it cannot.
Sink standard_output();

enum class Method {
  tuned,     // The vector kernel.
  readable,  // The page-long solver.
  naive,     // Straight from the rules; only for small cases.
};

struct SolveOptions {
  int threads = 0;  // 0 for all that the process may use.
  Method method = Method::tuned;
  // "scalar", "avx2", "avx512" or "neon". Empty for the variable UPSOLVE_ISA, or else the fastest.
  std::string instruction_set{};
  bool json = false;  // A JSON array of the answers, instead of the contest's format.
};

// The instruction sets that work on this machine, slowest first.
std::vector<std::string> instruction_sets();

// On an InputError, `output` has had the answers to the cases before it, and a JSON array is
// closed.
void solve_to(std::string_view problem, const Input& input, const Sink& output,
              const SolveOptions& options = {});
std::string solve(std::string_view problem, const Input& input, const SolveOptions& options = {});

struct Validation {
  // The first limit or promise that the input breaks. If there is one, the rest is empty.
  std::optional<Finding> violation{};
  int cases = 0;
  int largest_size = 0;
  std::vector<int> test_sets{};  // The numbers of the sets that the input fits.

  [[nodiscard]] bool valid() const { return !violation; }
};

Validation validate(std::string_view problem, const Input& input);

struct CheckResult {
  std::optional<Finding> rejection{};
  std::vector<Finding> warnings{};

  [[nodiscard]] bool accepted() const { return !rejection; }
};

CheckResult check(std::string_view problem, const Input& input, const Input& output);

struct GenerateOptions {
  std::uint64_t seed = 1;
  std::string family = "random";
  // Left out, they are chosen to suit the family and keep the contest's limits.
  std::optional<int> size{};
  std::optional<int> cases{};
};

// The same options give the same bytes on every machine.
void generate_to(std::string_view problem, const Sink& output, const GenerateOptions& options = {});
std::string generate(std::string_view problem, const GenerateOptions& options = {});

// What proves an answer without the solver. docs/json.md gives each problem's names. Rows,
// columns and positions in it count from 1.
struct Witness {
  using Grid = std::vector<std::vector<int>>;

  struct Field {
    std::string name;
    // If there are any, a value is an index into them.
    std::vector<std::string> symbols{};
  };

  struct List {
    std::vector<Field> fields{};
    // Item by item, one for each field.
    std::vector<int> values{};

    [[nodiscard]] std::size_t size() const {
      return fields.empty() ? 0 : values.size() / fields.size();
    }
    // Throws UsageError if there is no such item or field.
    [[nodiscard]] int at(std::size_t item, std::string_view field) const;
  };

  std::map<std::string, std::int64_t> numbers{};
  std::map<std::string, Grid> grids{};
  std::map<std::string, List> lists{};

  // One object, with all the names as its keys.
  void write_json(const Sink& output) const;
};

// Counted from 1.
struct GridCell {
  int row = 1;
  int column = 1;
};

struct DrawOptions {
  Language language = Language::english;
  // Where to look in a case that is too large to draw whole. Left out, at what matters most.
  std::optional<GridCell> centre{};
  // These three are for text.
  int width = 80;
  bool colour = false;
  int most_steps = 12;
};

struct ExplainOptions {
  int case_number = 1;
};

// One case, worked out. Cheap to copy.
class Explanation {
 public:
  [[nodiscard]] int case_number() const;
  [[nodiscard]] int case_count() const;
  // Where the output is a list, its length.
  [[nodiscard]] std::int64_t answer() const;
  [[nodiscard]] const Message& summary() const;
  [[nodiscard]] Witness witness() const;
  // Of its pictures. Drawing with a centre beyond it, or below 1, throws UsageError.
  [[nodiscard]] GridCell last_cell() const;
  // The captions of the page's steps.
  [[nodiscard]] std::vector<Message> steps(const DrawOptions& options = {}) const;

  // For a terminal.
  [[nodiscard]] std::string text(const DrawOptions& options = {}) const;
  // A page that needs nothing else.
  [[nodiscard]] std::string html(const DrawOptions& options = {}) const;

 private:
  friend Explanation explain(std::string_view problem, const Input& input,
                             const ExplainOptions& options);
  struct State;

  explicit Explanation(std::shared_ptr<const State> state);

  std::shared_ptr<const State> state_;
};

// Throws UsageError if the input has no such case.
Explanation explain(std::string_view problem, const Input& input,
                    const ExplainOptions& options = {});

}  // namespace upsolve
