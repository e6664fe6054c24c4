// What a counterexample rests on: the problem's tests, format and programs as they were when it was
// found. If one of them is corrected, the input may be illegal or its answer wrong.
#pragma once

#include "app/fingerprint.hpp"
#include "history/kept_tests.hpp"

namespace upsolve::app {

class Provenance {
 public:
  explicit Provenance(const problem::Problem& problem);

  // To keep with a counterexample that came of a failure on this test.
  [[nodiscard]] std::string text_for(const std::string& test) const;
  // The part that has changed under it, as "the validator". Nothing if it still stands.
  [[nodiscard]] std::optional<Message> change_under(const history::KeptTest& found) const;
  // Whether its input is known to be legal and its answer right, or they will be checked anew.
  [[nodiscard]] bool vouches_for(const history::KeptTest& found) const;

 private:
  [[nodiscard]] bool has_changed(const std::string& kind, const Fingerprint& then) const;
  [[nodiscard]] std::string digest_of_answer(const std::string& test) const;
  [[nodiscard]] bool has_test_changed(const Fingerprint& then) const;
  [[nodiscard]] bool breaks_format(const std::string& input) const;

  const problem::Problem& problem_;
  Fingerprint now_;
};

}  // namespace upsolve::app
