// Gives a validator the values of an input that is there, as strictly as testlib does.
#pragma once

#include <map>
#include <string>

#include "input/validator/journal.hpp"
#include "input/validator/pattern.hpp"

namespace upsolve::validator {

// What is the same whether the input is read or made.
class Recorder : public Bridge {
 public:
  explicit Recorder(Journal& record) : journal(record) {}
  virtual ~Recorder() = default;

  void begin_case() final { journal.begin_case(); }
  bool matches(std::string_view pattern, std::string_view text) final {
    return compiled(pattern).matches(text);
  }
  [[noreturn]] void reject(std::string_view reason) final { journal.reject(reason); }

 protected:
  const Pattern& compiled(std::string_view pattern);
  // These have all but the value and its place in the text.
  Read question(const Call& call, Kind kind, Number low, Number high);
  Read natural_question(Call call, std::uint64_t low, std::uint64_t high);
  Read real_question(const Call& call, double low, double high);
  Read word_question(Call call, const Pattern& pattern, bool is_line);

  Journal& journal;

 private:
  std::map<std::string, Pattern, std::less<>> patterns_;
};

// Towards 0, and within what a Number holds.
Number whole_part(double real);

class Reader final : public Recorder {
 public:
  Reader(Journal& record, std::string_view input) : Recorder(record), input_(input) {}

  Number number(const Call& call, Number low, Number high) override;
  std::uint64_t natural(const Call& call, std::uint64_t low, std::uint64_t high) override;
  double real(const Call& call, double low, double high, int fewest_decimals,
              int most_decimals) override;
  std::string_view word(const Call& call, std::string_view pattern, bool is_line) override;
  char any_letter(const Call& call) override;
  void letter(char wanted) override;
  bool is_at_end(const Call& call, bool skips_blanks) override;
  void end() override;
  int peek() override;
  void step(int letters) override;

 private:
  std::string_view take(bool is_line);
  template <class Integer>
  Integer integer_in(std::string_view token, const Call& call, Integer low, Integer high);
  void note(Read read, Number value, std::string_view token);
  [[noreturn]] void reject_value(const Call& call, std::string_view token, std::string_view wanted);

  std::string_view input_;
  std::size_t at_ = 0;
};

}  // namespace upsolve::validator
