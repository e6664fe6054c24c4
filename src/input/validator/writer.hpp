// Makes an input as the validator reads it: each value is drawn and written down.
#pragma once

#include "input/validator/chooser.hpp"
#include "input/validator/reader.hpp"

namespace upsolve::validator {

class Writer final : public Recorder {
 public:
  Writer(Journal& record, const Habits& habits, const Plan& plan)
      : Recorder(record), habits_(habits), odometer_(plan.odometer), chooser_(habits, plan) {}

  Number number(const Call& call, Number low, Number high) override;
  std::uint64_t natural(const Call& call, std::uint64_t low, std::uint64_t high) override;
  double real(const Call& call, double low, double high, int fewest_decimals,
              int most_decimals) override;
  std::string_view word(const Call& call, std::string_view pattern, bool is_line) override;
  char any_letter(const Call& call) override;
  void letter(char wanted) override;
  bool is_at_end(const Call& call, bool skips_blanks) override;
  void end() override;
  int peek() override { give_up("it looks ahead"); }
  void step(int /*letters*/) override { peek(); }

 private:
  // The validator might have accepted what could not be written.
  [[noreturn]] void give_up(std::string_view reason);
  Number put_number(const Read& question);
  std::string_view put(Read read, Number value, std::string_view text);
  // Anything after a token but a blank would be read as part of it.
  void require_fit(char next);

  const Habits& habits_;
  algo::Odometer* odometer_;
  Chooser chooser_;
  bool is_after_token_ = false;
  // What the validator has been told, and so must come true.
  bool has_ended_ = false;
  std::size_t least_bytes_ = 0;
};

}  // namespace upsolve::validator
