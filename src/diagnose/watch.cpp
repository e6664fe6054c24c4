#include "diagnose/watch.hpp"

#include <bit>
#include <numeric>

#include "algo/hash.hpp"
#include "language/branches.hpp"
#include "language/sanitizer.hpp"
#include "text/characters.hpp"

namespace upsolve::diagnose {
namespace {

using text::say;

// By its first word's sign and digits, or by one of a few classes for a word such as YES; and by
// roughly how long it is.
std::size_t kind_of_answer(std::string_view answer) {
  const std::string_view word = text::first_word(answer);
  const std::optional<long double> number = text::number_in(word);
  std::size_t start = 32 + algo::hash_of(word) % 8;
  if (number) {
    start = *number == 0 ? 0 : std::min<std::size_t>(word.size(), 15) + (*number < 0 ? 16 : 0);
  }
  return 16 * start + std::bit_width(answer.size() / 32) % 16;
}

Message words_for_input(const std::string& input) {
  constexpr std::size_t kLongestShown = 120;
  if (input.size() > kLongestShown) {
    return say("a legal input of {} bytes", "{}바이트짜리 입력", input.size());
  }
  const std::string lines = text::escaped(text::joined(text::lines_of(input), " / "));
  return say("the input \"{}\"", "입력 \"{}\"", lines);
}

}  // namespace

class Watch::Watched {
 public:
  Watched(const language::Program& program, const sandbox::Limits& limits, bool sanitizes)
      : program_(program),
        limits_(limits),
        sanitizes_(sanitizes),
        building_(std::async(std::launch::async, [this] { build(); })) {}

  [[nodiscard]] bool is_ready() const {
    return building_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  // Null if there is nothing to watch, or it does not build.
  [[nodiscard]] language::QuickRunner* runner() const {
    building_.get();
    return runner_.get();
  }

  bool note(const sandbox::Counters& counters) {
    bool is_new = false;
    for (std::size_t way = 0; way < 2 * lines_.size(); ++way) {
      // 0, 1, 2, 3 to 4, 5 to 8, and so on.
      const std::uint64_t times =
          counters[way] == 0 ? 1 : 2 * std::bit_ceil<std::uint64_t>(counters[way]);
      is_new |= (times_[way] & times) == 0;
      times_[way] |= times;
    }
    return is_new;
  }

  [[nodiscard]] Branches branches() const {
    Branches branches{.count = 2 * static_cast<int>(lines_.size())};
    for (int way = 0; way < branches.count; ++way) {
      if (times_[way] > 1) {
        ++branches.taken;
      } else if (way % 2 == 1 || times_[way + 1] > 1) {
        branches.missed.push_back({lines_[way / 2], way % 2 == 1});
      }
    }
    return branches;
  }

  [[nodiscard]] std::optional<language::Violation> violation_on(const std::string& input) const {
    if (!sanitizes_ || !folder_) return std::nullopt;
    language::Program sanitized(*builder_, *folder_, program_.host());
    const std::optional<language::Violation> violation =
        language::find_violation(sanitized, sandbox::MemoryFile(input), limits_, std::nullopt);
    return violation && !violation->is_stack_overflow() ? violation : std::nullopt;
  }

 private:
  void build() {
    const language::SourceFile& source = program_.source();
    language::CountedSource counted = language::with_branches_counted(source);
    const language::Variant variant =
        sanitizes_ ? language::sanitized_variant() : language::Variant{};
    if (!counted.lines.empty()) {
      builder_ = std::make_unique<language::Builder>(program_.builder(),
                                                     source.with_text(std::move(counted.text)));
      folder_ =
          builder_->build(program_.host(), language::for_counting(variant, builder_->source()))
              .folder;
    }
    if (folder_) {
      lines_ = std::move(counted.lines);
    } else if (sanitizes_) {
      builder_ = std::make_unique<language::Builder>(program_.builder(), program_.source());
      folder_ = builder_->build(program_.host(), variant).folder;
    }
    if (!folder_) return;
    sandbox::Limits limits = limits_;
    if (sanitizes_) limits.memory_bytes = language::sanitized_memory(limits.memory_bytes);
    runner_ = std::make_unique<language::QuickRunner>(
        *builder_, *folder_, program_.host(), limits,
        sanitizes_ ? language::halting_environment() : sandbox::Words());
  }

  const language::Program& program_;
  sandbox::Limits limits_;
  bool sanitizes_;
  std::unique_ptr<language::Builder> builder_;
  std::optional<sandbox::Path> folder_;
  std::unique_ptr<language::QuickRunner> runner_;
  std::vector<int> lines_;
  // For each counter, a bit for each range that it has ended in.
  std::array<std::uint64_t, sandbox::Counters().size()> times_{};
  std::shared_future<void> building_;
};

Watch::Watch(const judge::Judging& judging, const SearchOptions& options)
    : judging_(judging), is_long_search_(!options.ends_after_round) {}

Watch::~Watch() = default;

void Watch::start() {
  if (program_) return;
  const language::Program& program = judging_.program();
  program_ = std::make_unique<Watched>(program, judging_.limits(),
                                       program.source().syntax == language::Syntax::c);
  const judge::Helper* const helper =
      judging_.reference() != nullptr ? judging_.reference()->helper() : nullptr;
  // Compiling the reference again would take a good part of one round.
  if (helper != nullptr && helper->origin().arguments.empty() &&
      (is_long_search_ || helper->source().syntax == language::Syntax::python)) {
    reference_ = std::make_unique<Watched>(helper->program(), helper->patience(), false);
  }
}

bool Watch::is_ready() const {
  return program_ && program_->is_ready() && (!reference_ || reference_->is_ready());
}

judge::StandIns Watch::stand_ins() {
  start();
  // One failure is enough to warn of, and each would cost a second run.
  return {suspect_ ? nullptr : program_->runner(), reference_ ? reference_->runner() : nullptr};
}

bool Watch::note(const std::string& input, const judge::Screening& screening) {
  if (screening.has_stand_in_failed && (!suspect_ || input.size() < suspect_->size())) {
    suspect_ = input;
  }
  inputs_ += work_in(screening) > 0 ? 1 : 0;
  bool is_new = screening.program && program_->note(screening.program->counters);
  if (!screening.reference) return is_new;
  is_new |= reference_ && reference_->note(screening.reference->counters);
  const std::size_t kind = kind_of_answer(screening.reference->output);
  is_new |= !answer_kinds_[kind];
  answer_kinds_[kind] = true;
  return is_new;
}

void Watch::add_findings(const std::string& largest, SearchReport& report) {
  if (!program_ || !program_->is_ready()) return;
  if (!suspect_ && inputs_ > 0) {
    report.branches = program_->branches();
    report.branches->inputs = inputs_;
  }
  const std::string& input = suspect_ ? *suspect_ : largest;
  const auto violation = input.empty() ? std::nullopt : program_->violation_on(input);
  if (!violation || judge::has_doubt(judging_.helpers().doubt_finder().oddities_of(
                        sandbox::MemoryFile(input), {}))) {
    return;
  }
  report.has_undefined_behaviour = true;
  report.warnings.push_back(
      say("{}: line {} has undefined behaviour on {}: {}. The answer was right here, but on a "
          "contest's judge it may not be",
          "{0}: {2}에서 {1}번째 줄이 정의되지 않은 동작을 합니다: {3}. 여기서는 답이 맞았지만 대회 "
          "채점기에서는 틀릴 수 있습니다",
          text::escaped(judging_.program().source().path), violation->line, words_for_input(input),
          violation->what));
}

std::int64_t work_in(const judge::Screening& screening) {
  if (!screening.program) return 0;
  const sandbox::Counters& counters = screening.program->counters;
  return std::accumulate(counters.begin(), counters.end(), std::int64_t{0});
}

}  // namespace upsolve::diagnose
