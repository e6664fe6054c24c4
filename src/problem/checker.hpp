// What decides whether an output is right.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <utility>

#include "sandbox/sandbox.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::problem {

// A checker or an interactor failed. That is JE, and never the judged program's fault.
class CheckerError : public Error {
 public:
  using Error::Error;
};

// What an output is worth.
struct Assessment {
  CheckResult result{};
  // Only from a checker that scores: the points, or their share of the test's.
  std::optional<double> points{};
  std::optional<double> share{};
  // A right output beside the rejected one says all that the rejection does.
  bool is_evident = false;
  // The rejection's words give the cause and the remedy.
  bool is_explained = false;
  // Outside a numbered case, the rejection cannot be understood without its line.
  bool needs_line = false;
};

// A test, as a checker is given it.
struct TestData {
  const sandbox::MemoryFile& input;
  std::string_view answer;
};

class Interactor;

// Safe on any thread. Its functions throw CheckerError and Cancelled.
class Checker {
 public:
  struct Traits {
    // "word by word".
    Message description{};
    // Otherwise it works the answer out for itself.
    bool needs_answer = true;
    // An output with any word changed is wrong.
    bool has_one_answer = false;
    // No problem of its kind is content with nonsense or with half an answer.
    bool is_strict = false;
    // It may then be able to do without an answer, which only trying it shows.
    bool is_program = false;
  };

  explicit Checker(Traits traits) : traits_(std::move(traits)) {}
  virtual ~Checker() = default;

  [[nodiscard]] const Traits& traits() const { return traits_; }
  [[nodiscard]] virtual const Interactor* as_interactor() const { return nullptr; }

  // Builds what `check` would otherwise build when it is first called.
  virtual void prepare(const sandbox::Host& /*host*/) const {}
  // An interactor is given the output all at once, whatever it says itself.
  [[nodiscard]] virtual Assessment check(const sandbox::Host& host, const TestData& test,
                                         std::string_view output) const = 0;
  // For many checks on one thread. It may take a right output for a wrong one.
  using QuickCheck = std::function<bool(const TestData&, std::string_view output)>;
  [[nodiscard]] virtual QuickCheck quick_check(const sandbox::Host& host) const {
    return [this, &host](const TestData& test, std::string_view output) {
      return check(host, test, output).result.accepted();
    };
  }
  // What it makes of the answer as an output, which tells a right answer from a placeholder.
  [[nodiscard]] virtual CheckResult check_answer(const sandbox::Host& host,
                                                 const TestData& test) const {
    return check(host, test, test.answer).result;
  }

 private:
  Traits traits_;
};

struct Interaction {
  sandbox::Dialogue dialogue;
  Assessment assessment{};
  // If the interactor failed instead.
  std::optional<Message> failure{};
};

class Interactor {
 public:
  // Throws CheckerError if the interactor cannot be started.
  [[nodiscard]] virtual Interaction interact(const sandbox::Host& host, const TestData& test,
                                             const sandbox::Participant& program) const = 0;

 protected:
  ~Interactor() = default;
};

}  // namespace upsolve::problem
