#include "judge/variants.hpp"

#include <algorithm>
#include <cmath>

#include "judge/fitness.hpp"
#include "language/edits.hpp"
#include "text/strings.hpp"

namespace upsolve::judge {
namespace {

double magnitude_of(std::string_view word) {
  return static_cast<double>(std::fabs(text::number_in(word).value_or(0)));
}

// How large the numbers of a computation may get, going by its two ends.
double scale_of(std::string_view input, std::string_view answer, std::string_view output) {
  double scale = 0;
  for (const std::string_view word : text::words_of(input)) scale += magnitude_of(word);
  for (const std::string_view printed : {answer, output}) {
    for (const std::string_view word : text::words_of(printed)) {
      scale = std::max(scale, magnitude_of(word));
    }
  }
  return scale;
}

double longest_line_of(std::string_view input) {
  std::size_t longest = 0;
  for (const std::string_view line : text::lines_of(input)) {
    longest = std::max(longest, line.size());
  }
  return static_cast<double>(longest);
}

// The size of the first word of `answer` that `other` does not have in its place.
double first_change_in(std::string_view answer, std::string_view other) {
  const std::vector<std::string_view> words = text::words_of(answer);
  const std::vector<std::string_view> others = text::words_of(other);
  const auto changed = std::ranges::mismatch(words, others).in1;
  return changed != words.end() ? magnitude_of(*changed) : 0;
}

}  // namespace

struct Variants::Variant {
  // A change of numbers can also break a right program, as it does a hash. So it counts only if the
  // answer was the infinity itself, or if the new answer is the judged program's.
  enum class Changes { infinity, types, reading };

  Changes changes;
  text::Phrase words;
  language::Edit edit;
  sandbox::Words flags{};
  std::unique_ptr<language::Builder> builder{};
  std::unique_ptr<language::Program> program{};
};

Variants::Variants(const RunContext& context, const Helper& reference)
    : context_(context), reference_(reference) {
  using Changes = Variant::Changes;
  const language::SourceFile& source = reference.source();
  const auto add = [&](Changes changes, text::Phrase words, std::optional<language::Edit> edit,
                       sandbox::Words flags = {}) {
    if (!edit) return;
    variants_.push_back(
        std::make_unique<Variant>(Variant{changes, words, std::move(*edit), std::move(flags)}));
  };
  add(Changes::infinity, {"with another value for its infinity", "무한대로 쓰는 값을 바꾸면"},
      language::with_other_infinity(source.text, source.syntax));
  add(Changes::types, {"with room for larger numbers", "더 큰 수를 담을 수 있게 하면"},
      language::with_wider_types(source.text, source.syntax));
  const auto larger = language::with_larger_strings(source.text, source.syntax);
  add(Changes::reading, {"with larger arrays", "배열을 늘리면"}, larger);
  // Since C++20, `cin >> s` leaves the last letter of a word that just fills s.
  if (larger && source.language_id == "cpp") {
    add(Changes::reading, {"under C++17", "C++17로 빌드하면"},
        language::Edit{source.text, larger->bound}, {"-std=gnu++17"});
  }
}

Variants::~Variants() = default;

language::Program* Variants::program_of(Variant& variant) const {
  if (variant.builder) return variant.program.get();
  const sandbox::Host& host = context_.host;
  auto builder = std::make_unique<language::Builder>(
      reference_.builder(), reference_.source().with_text(variant.edit.text));
  const language::Build build = builder->build(host, {.flags = variant.flags});
  variant.builder = std::move(builder);
  if (!build.folder) return nullptr;
  variant.program = std::make_unique<language::Program>(*variant.builder, *build.folder, host);
  if (fault_on_small_tests(*variant.program, reference_.patience(), context_.problem)) {
    variant.program.reset();
  }
  return variant.program.get();
}

std::optional<Message> Variants::change_that_matters(const sandbox::MemoryFile& input,
                                                     std::string_view answer,
                                                     const Trial& failure) {
  using Changes = Variant::Changes;
  if (variants_.empty()) return std::nullopt;
  const std::string whole = input.text();
  const std::string& output = failure.outcome.output;
  const double scale = scale_of(whole, answer, output);
  const bool is_wrong = failure.ruling.verdict == Verdict::wrong_answer;
  const problem::Checker& checker = *context_.problem.checker;
  for (const std::unique_ptr<Variant>& variant : variants_) {
    const double bound = variant->edit.bound;
    const bool is_near = variant->changes == Changes::reading ? longest_line_of(whole) + 1 >= bound
                                                              : 2 * scale >= bound;
    if (!is_near || (variant->changes == Changes::types && !is_wrong)) continue;
    language::Program* const program = program_of(*variant);
    if (program == nullptr) continue;
    const Trial trial = try_program(*program, input, reference_.patience(),
                                    {checker, [&] { return std::string(answer); }});
    if (trial.ruling.verdict != Verdict::wrong_answer) continue;
    const std::string& other = trial.outcome.output;
    if (variant->changes == Changes::reading ||
        (variant->changes == Changes::infinity && 2 * first_change_in(answer, other) >= bound) ||
        (is_wrong &&
         ruling_of(checker, context_.host, {input, other}, output).verdict == Verdict::accepted)) {
      return variant->words.message();
    }
  }
  return std::nullopt;
}

}  // namespace upsolve::judge
