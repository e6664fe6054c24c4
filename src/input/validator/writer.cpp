#include "input/validator/writer.hpp"

#include <charconv>

#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::validator {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

double real_in(std::string_view text) {
  double value = 0;
  std::from_chars(text.begin(), text.end(), value);
  return value;
}

}  // namespace

void Writer::give_up(std::string_view reason) {
  if (odometer_ != nullptr) odometer_->is_partial = true;
  journal.reject(reason);
}

void Writer::require_fit(char next) {
  if (has_ended_ || (is_after_token_ && !text::contains(kBlanks, {&next, 1}))) {
    give_up("it would be read in another way");
  }
  is_after_token_ = false;
}

std::string_view Writer::put(Read read, Number value, std::string_view text) {
  read.value = value;
  read.offset = static_cast<std::uint32_t>(journal.written().size());
  read.length = static_cast<std::uint32_t>(text.size());
  if (!text.empty()) require_fit(text.front());
  journal.write(text);
  journal.add(read);
  chooser_.note(read, text);
  return journal.written().substr(read.offset);
}

Number Writer::put_number(const Read& question) {
  if (question.low > question.high) reject("a range is empty");
  const Number value = chooser_.number(question, journal.site(question.site).is_bounded);
  std::array<char, 24> digits{};
  put(question, value, {digits.begin(), std::to_chars(digits.begin(), digits.end(), value).ptr});
  is_after_token_ = true;
  return value;
}

Number Writer::number(const Call& call, Number low, Number high) {
  return put_number(question(call, Kind::number, low, high));
}

std::uint64_t Writer::natural(const Call& call, std::uint64_t low, std::uint64_t high) {
  const auto value = static_cast<std::uint64_t>(put_number(natural_question(call, low, high)));
  if (value < low) give_up("a range is past 63 bits");
  return value;
}

double Writer::real(const Call& call, double low, double high, int fewest_decimals,
                    int most_decimals) {
  const Read read = real_question(call, low, high);
  const Habit& habit = habits_[read.site];
  const int decimals =
      std::max(fewest_decimals, std::min(habit.is_known ? habit.decimals : 2, most_decimals));
  const Number whole = chooser_.number(read, call.is_bounded);
  std::string spelt(chooser_.scripted_text());
  if (spelt.empty() || whole_part(real_in(spelt)) != whole) {
    const std::string digits = chooser_.digits(read.site, decimals);
    spelt = text::format("{}{}{}", whole, decimals > 0 ? "." : "", digits);
  }
  for (const double instead : {std::max(low, std::min(real_in(spelt), high)), (low + high) / 2}) {
    if (real_in(spelt) < low || real_in(spelt) > high) {
      spelt = text::format("{:.{}f}", instead, decimals);
    }
  }
  const double value = real_in(spelt);
  if (value < low || value > high || (value == 0 && spelt.starts_with('-'))) {
    give_up("no decimal fits");
  }
  put(read, whole_part(value), spelt);
  is_after_token_ = true;
  return value;
}

std::string_view Writer::word(const Call& call, std::string_view pattern, bool is_line) {
  const Pattern& form = compiled(pattern);
  const Read read = word_question(call, form, is_line);
  const std::string spelt = chooser_.word(read, form);
  const bool is_one = spelt.find_first_of(is_line ? "\r\n" : kBlanks) == std::string::npos;
  const bool fits = is_one && (is_line || !spelt.empty()) && form.matches(spelt);
  const std::string_view written = put(read, std::ssize(spelt), spelt);
  if (!fits) give_up("a word does not fit its pattern");
  is_after_token_ = !spelt.empty();
  return written;
}

char Writer::any_letter(const Call& call) {
  const Read read = question(call, Kind::word, 1, 1);
  const std::string spelt = chooser_.word(read, compiled("[^]"));
  if (spelt.size() != 1) give_up("a letter is missing");
  put(read, 1, spelt);
  if (spelt == "\n") journal.end_line();
  return spelt.front();
}

void Writer::letter(char wanted) {
  require_fit(wanted);
  journal.write({&wanted, 1});
  if (wanted == '\n') journal.end_line();
}

bool Writer::is_at_end(const Call& call, bool /*skips_blanks*/) {
  const Read read = question(call, Kind::end, 0, 1);
  const bool is_promised = journal.written().size() < least_bytes_;
  has_ended_ = has_ended_ || (chooser_.is_at_end(read) && !is_promised);
  if (!has_ended_) least_bytes_ = journal.written().size() + 1;
  put(read, has_ended_ ? 1 : 0, "");
  return has_ended_;
}

void Writer::end() {
  if (journal.written().size() < least_bytes_) give_up("it would be read in another way");
  has_ended_ = true;
  journal.reach_end();
}

}  // namespace upsolve::validator
