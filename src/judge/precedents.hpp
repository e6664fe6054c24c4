// What the problem's own tests and generated inputs are like. Their authors had read the statement,
// so what none of them has may be something that it rules out and the validator does not.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include "judge/doubt.hpp"
#include "problem/input_model.hpp"

namespace upsolve::judge {

struct Precedent {
  std::string input;
  // Is called only if the answer is of interest. Nothing if there is none.
  std::function<std::optional<std::string>()> answer;
};

class Precedents {
 public:
  // Gives the next, or nothing after the last.
  using Supply = std::function<std::optional<Precedent>()>;

  Precedents(const problem::InputModel& model, Supply supply)
      : model_(model), supply_(std::move(supply)) {}

  // These look at only as many precedents as it takes to find the like.
  void add_oddities_of_input(const std::string& input, Verdict verdict, bool only_doubts,
                             Oddities& oddities);
  void add_oddities_of_answer(std::string_view answer, Oddities& oddities);

 private:
  // Null after the last.
  const Precedent* at(std::size_t number);
  // Whether there are enough of them to tell, and none has it.
  bool is_unseen(Oddity::Kind kind);
  void add_many_cases(const std::string& input, Oddities& oddities);

  const problem::InputModel& model_;
  Supply supply_;
  std::vector<Precedent> known_;
  bool has_all_ = false;
  // Each is of the first so many.
  std::set<Oddity::Kind> input_traits_;
  std::size_t inputs_read_ = 0;
  std::set<int> answer_traits_;
  std::size_t answers_read_ = 0;
  std::size_t answers_had_ = 0;
  std::int64_t most_cases_ = 0;
  std::size_t counts_read_ = 0;
};

}  // namespace upsolve::judge
