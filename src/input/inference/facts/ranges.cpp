#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "input/inference/facts/facts.hpp"
#include "input/inference/facts/formulas.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

// Where only large tests are known, a count may still be this small. Otherwise nothing would
// shrink.
constexpr Number kSmallCount = 10;
constexpr std::size_t kMostListedWords = 12;
constexpr std::size_t kMostListedNumbers = 40;

// Empty if there are more than `most`.
std::vector<std::string> different_words(const Column& column, std::size_t most) {
  std::vector<std::string> words;
  for (const std::string_view word : column.words) {
    if (std::ranges::count(words, word) > 0) continue;
    if (words.size() == most || text::contains(word, "\"")) return {};
    words.emplace_back(word);
  }
  return words;
}

class RangeFinder {
 public:
  RangeFinder(InputSpec& spec, int field)
      : spec_(spec),
        table_(spec.table),
        field_(field),
        scope_(spec.layout.fields[field].scope),
        column_(table_.column(field)),
        domain_(spec.domains[field]) {}

  void run() {
    if (column_.is_word()) {
      find_words();
    } else if (column_.is_integer() && is_power_of_two()) {
      list_powers_of_two();
    } else if (column_.is_integer() && !table_.is_size(field_) && is_of_few_numbers()) {
      domain_.listed = different_words(column_, kMostListedNumbers);
    }
    if (!domain_.listed.empty() || column_.length) return;
    if (field_ == 0 && spec_.has_cases) domain_.low = {{"1"}, Bound::Source::named_limit};
    if (domain_.high.source != Bound::Source::named_limit) find_high();
    if (domain_.low.source == Bound::Source::tests) {
      const bool is_length = spec_.is_size(field_) || column_.is_word();
      const Number least = is_length ? std::min(column_.least, kSmallCount) : column_.least;
      domain_.low.formulas.push_back(spelling_of(least, column_.decimals));
    }
    if (column_.is_word()) domain_.low.formulas.emplace_back("1");
    if (table_.is_size(field_)) keep_counts_from_negative();
  }

 private:
  [[nodiscard]] bool is_power_of_two() const {
    const auto is_power = [](Number number) {
      return number > 0 && std::has_single_bit(static_cast<std::uint64_t>(number));
    };
    return spec_.statement.has(Cue::power_of_two, spec_.naming.names[field_]) && column_.most > 2 &&
           std::ranges::all_of(column_.numbers, is_power);
  }

  void list_powers_of_two() {
    const auto stated = [](const Bound& end, Number seen) {
      const std::optional<Real> constant =
          end.formulas.size() == 1 ? constant_in(end.formulas.front()) : std::nullopt;
      return constant.value_or(static_cast<Real>(seen));
    };
    for (int power = 0; power < std::numeric_limits<Number>::digits; ++power) {
      const Number number = Number{1} << power;
      if (static_cast<Real>(number) >= stated(domain_.low, column_.least) &&
          static_cast<Real>(number) <= stated(domain_.high, column_.most)) {
        domain_.listed.push_back(std::to_string(number));
      }
    }
  }

  // Primes, say; or codes such as 0, 1 and 9, of which those between mean nothing.
  [[nodiscard]] bool is_of_few_numbers() const {
    if (spec_.statement.has(Cue::special_numbers, spec_.naming.names[field_]) &&
        column_.least > 1 && is_special()) {
      return true;
    }
    const bool is_sign = column_.least == -1 && column_.most == 1;
    if (is_sign && domain_.high.source != Bound::Source::named_limit) return true;
    if (domain_.high.source != Bound::Source::tests || !spec_.is_grid(field_)) return false;
    const std::size_t kinds = different_words(column_, kMostListedWords).size();
    return kinds > 0 && column_.words.size() >= 4 * kinds &&
           static_cast<Real>(column_.most) - static_cast<Real>(column_.least) >= kinds;
  }

  // 2, 7 and 13 are all primes; 4, 6 and 24 are each 2^k or 3 * 2^k.
  [[nodiscard]] bool is_special() const {
    const auto is_prime = [](Number number) {
      for (Number factor = 2; factor <= 1000 && factor * factor <= number; ++factor) {
        if (number % factor == 0) return false;
      }
      return true;
    };
    const auto is_power = [](Number number) {
      const Number odd = number / (number & -number);
      return odd == 1 || (odd == 3 && number != 3);
    };
    const std::span<const Number> some =
        std::span(column_.numbers).first(std::min<std::size_t>(column_.numbers.size(), 1000));
    return std::ranges::all_of(some, is_prime) || std::ranges::all_of(some, is_power);
  }

  // `push pop push pop` are listed. Of other words only the letters are kept.
  void find_words() {
    const std::vector<std::string> words = different_words(column_, kMostListedWords);
    const bool is_stated = domain_.high.source > Bound::Source::limit_of_input || column_.length;
    if (!is_stated && column_.most > 1 && column_.words.size() >= 2 * words.size()) {
      domain_.listed = words;
    }
    std::array<bool, 256> is_seen{};
    for (const std::string_view word : column_.words) {
      for (const char byte : word) is_seen[static_cast<unsigned char>(byte)] = true;
    }
    widen(is_seen, 'a', 'z', Cue::lower_case);
    widen(is_seen, 'A', 'Z', Cue::upper_case);
    for (char letter = '!'; letter < '\x7F'; ++letter) {
      if (is_seen[letter]) domain_.letters += letter;
    }
    if (std::find(is_seen.begin() + 0x80, is_seen.end(), true) != is_seen.end()) add_wide_letters();
  }

  // "Lower-case" is also said of the one letter that marks a wall, so the tests must have several.
  void widen(std::array<bool, 256>& is_seen, char first, char last, Cue cue) const {
    const std::span<bool> run = std::span(is_seen).subspan(first, last - first + 1);
    const std::ptrdiff_t seen = std::ranges::count(run, true);
    if (spec_.statement.has(cue) && seen >= (spec_.is_grid(field_) ? 8 : 3)) {
      std::ranges::fill(run, true);
    }
  }

  void add_wide_letters() {
    std::set<std::string_view> letters;
    for (std::string_view word : column_.words) {
      for (; !word.empty(); word.remove_prefix(text::first_character(word).size())) {
        if ((word.front() & 0x80) != 0) letters.insert(text::first_character(word));
      }
    }
    domain_.letters += text::joined(letters, "");
  }

  // A map's marks, or the kinds of query. A limit that names no value is about something else.
  [[nodiscard]] bool is_code() const {
    if (!column_.is_integer() || column_.least < -1 || column_.most > 3) return false;
    if (spec_.is_grid(field_)) return column_.numbers.size() >= 12;
    const std::vector<int> fields = spec_.layout.fields_of(scope_);
    return fields.size() > 2 && fields.front() == field_ && column_.numbers.size() > 3 &&
           !table_.is_size(field_);
  }

  void find_high() {
    const std::size_t stated = domain_.high.formulas.size();
    const bool is_tied = (stated == 0 || !spec_.is_loose) && column_.is_integer() &&
                         !column_.numbers.empty() && (tie_to_place() || tie_to_size());
    if (is_code() || (domain_.high.source == Bound::Source::tests && !is_tied)) {
      domain_.high.formulas.push_back(spelling_of(column_.most, column_.decimals));
    }
    // Without a stated end, the whole range is listed as a guess.
    if (stated == 0) return;
    for (const std::string& formula : std::span(domain_.high.formulas).subspan(stated)) {
      spec_.guessed_rules.push_back(domain_.name + " <= " + formula);
    }
  }

  // As the parents of vertices 2 to N are.
  bool tie_to_place() {
    const Scope& scope = spec_.layout.scopes[scope_];
    const Number base = column_.least == 0 ? 1 : 0;
    if (column_.least < 0 || !scope.count.is_slot_plus(-1) ||
        spec_.layout.fields_of(scope_).front() != field_ || spec_.is_grid(field_) ||
        !table_.always(scope_, [&](std::size_t turn) {
          return column_.numbers[turn] <= table_.place(scope_, turn) - base;
        })) {
      return false;
    }
    domain_.high.formulas.emplace_back(base == 1 ? "i-1" : "i");
    return true;
  }

  // How near the values come to that field's. Nothing if one is larger, whatever its sign.
  [[nodiscard]] std::optional<Number> least_room_under(int size) const {
    Number least = std::numeric_limits<Number>::max();
    const bool is_under = table_.always(scope_, [&](std::size_t turn) {
      const Number limit = table_.number(size, scope_, turn);
      const Number number = column_.numbers[turn];
      if (number > limit || number < -limit) return false;
      least = std::min(least, limit - std::max<Number>(number, 0));
      return true;
    });
    // Many values that stay far below it have nothing to do with it.
    const bool is_far = table_.turns(scope_) > 100 && column_.most < table_.column(size).most / 10;
    return is_under && !is_far ? std::optional(least) : std::nullopt;
  }

  void find_low_of_place(const std::string& size) {
    // A place has no use for the lower limit of "all the numbers".
    if (domain_.low.source == Bound::Source::limit_of_input && column_.least >= 0) {
      domain_.low.formulas.emplace_back(column_.least == 0 ? "0" : "1");
    }
    if (column_.least < -1) domain_.low.formulas.push_back('-' + size);
    // -1 for none, or a sign for negation.
    if (column_.least < 0 && column_.most > 0 && table_.turns(scope_) > 3 &&
        std::ranges::count(column_.numbers, 0) == 0) {
      spec_.guess_rule(domain_.name + " != 0");
    }
  }

  // The value is kept under every earlier count that it is never above. Returns whether it is
  // plainly a place among so many, and needs no other end.
  bool tie_to_size() {
    // "N numbers, each at most 1000" leaves no doubt of what is meant.
    if (domain_.high.source == Bound::Source::limit_of_line &&
        spec_.layout.lines[spec_.layout.fields[field_].line].field_count() == 1) {
      return false;
    }
    bool is_place = false;
    for (int size = spec_.has_cases ? 1 : 0; size < field_; ++size) {
      if (!spec_.layout.is_known_at(size, field_) || !may_bound(size)) continue;
      const std::optional<Number> room = least_room_under(size);
      if (!room) continue;
      const std::string& name = spec_.domains[size].name;
      domain_.high.formulas.push_back(name + (*room > 0 ? "-1" : ""));
      find_low_of_place(name);
      // As from 1 to N, or from 0 to N-1.
      const bool fills_range = column_.least <= 1 && *room == (column_.least == 0 ? 1 : 0);
      const bool is_telling = column_.most > 3 && table_.turns(scope_) > 3 &&
                              table_.column(size).least < table_.column(size).most;
      is_place |= fills_range && is_telling && !spec_.is_grid(field_) && !table_.is_size(field_);
    }
    return is_place;
  }

  // The values of the first lines say how large things are, whether or not they count lines.
  [[nodiscard]] bool may_bound(int size) const {
    const Column& column = table_.column(size);
    if (!column.is_integer() || column.least < 0 || spec_.domains[size].is_vertex) return false;
    // Cells that are 0 or 1 have nothing to do with the sides.
    if (column_.most <= 1 && column_.words.size() > 3) return false;
    const int scope = spec_.layout.fields[size].scope;
    const bool is_heading =
        scope == 0 || (spec_.is_of_cases(scope) && !spec_.layout.is_one_line(scope));
    const bool leads_unknown = domain_.high.source == Bound::Source::tests &&
                               spec_.layout.fields_of(scope).front() == size &&
                               table_.turns(scope) > 1;
    return table_.is_size(size) || (is_heading && (scope != scope_ || leads_unknown));
  }

  // N-2 lines need N to be 2.
  void keep_counts_from_negative() {
    for (const Scope& scope : spec_.layout.scopes) {
      const Count& count = scope.count;
      if (count.slots().size() != 1 || spec_.layout.field_at(count.first, scope.parent) != field_) {
        continue;
      }
      Number least = 0;
      while (count.arithmetic->of(least, 0) < 0) ++least;
      domain_.low.formulas.push_back(spelling_of(least));
    }
  }

  InputSpec& spec_;
  const Table& table_;
  int field_;
  int scope_;
  const Column& column_;
  Domain& domain_;
};

}  // namespace

void find_ranges(InputSpec& spec) {
  for (int field = 0; field < std::ssize(spec.domains); ++field) {
    if (!spec.domains[field].is_vertex) RangeFinder(spec, field).run();
  }
}

}  // namespace upsolve::inference
