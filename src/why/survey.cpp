#include "why/survey.hpp"

#include <atomic>
#include <cmath>

#include "algo/edit_distance.hpp"
#include "algo/hash.hpp"
#include "diagnose/inputs.hpp"

namespace upsolve::why {
namespace {

using Origin = Sample::Origin;

constexpr std::size_t kSamplesAtOnce = 48;
constexpr std::size_t kLargestUsualSample = 4 << 10;
constexpr std::size_t kLargestDescribed = 256 << 10;
constexpr std::size_t kLargestWithNeighbours = 2 << 10;
constexpr std::size_t kNeighboursFromAPass = 6;
constexpr std::uint64_t kFirstSeed = 2'000'000;
constexpr std::array kSampleSizes{1, 2, 3, 4, 5, 6, 8, 2, 3, 4, 12, 5, 30};

std::optional<problem::Sketch> graph_in(const problem::InputModel& model,
                                        const std::string& input) {
  for (problem::Sketch& sketch : model.sketches_of(input)) {
    if (sketch.form != problem::Sketch::Form::grid) return std::move(sketch);
  }
  return std::nullopt;
}

// In words that were put in, taken out or changed, and then by how far the changed numbers are
// apart.
std::pair<int, long double> distance_between(std::string_view one, std::string_view other) {
  const std::array words{text::words_of(one), text::words_of(other)};
  std::array<std::string, 2> codes;
  for (std::size_t side = 0; side < 2; ++side) {
    for (const std::string_view word : words[side]) {
      codes[side] += static_cast<char>(algo::hash_of(word));
    }
  }
  long double gap = 0;
  for (std::size_t at = 0; at < std::min(words[0].size(), words[1].size()); ++at) {
    const std::optional<long double> first = text::number_in(words[0][at]);
    const std::optional<long double> second = text::number_in(words[1][at]);
    const int letters =
        words[0][at] == words[1][at] ? 0 : algo::edit_distance(words[0][at], words[1][at]);
    gap += first && second ? std::abs(*first - *second) : letters;
  }
  return {algo::edit_distance(codes[0], codes[1]), gap};
}

}  // namespace

bool Survey::measure(Sample& sample, double limit) const {
  judge::Screen& screen = judging_.screen();
  judge::Screening screening = screen.run(sample.input, limit);
  if (!screening.program) screening.reference = screen.answer_to(sample.input);
  if (!screening.reference) return false;
  sample.answer = std::move(screening.reference->output);
  sample.has_passed = screening.has_passed;
  sample.seconds = screening.reference->wall_seconds;
  if (screening.program) {
    sample.output = std::move(screening.program->output);
    sample.seconds = std::max(sample.seconds, screening.program->wall_seconds);
  }
  if (sample.input.size() > kLargestDescribed) return true;
  sample.series = judging_.input_model().series_of(sample.input);
  if (has_graph_) sample.graph = graph_in(judging_.input_model(), sample.input);
  return true;
}

bool Survey::start(std::size_t count, double seconds) {
  constexpr double kLimitForExample = 2;
  const problem::InputModel& model = judging_.input_model();
  Sample& example = samples_.front();
  if (model.violation_in("", example.input)) return false;
  has_graph_ = example.input.size() <= kLargestDescribed && graph_in(model, example.input);
  if (model.scaling) own_size_ = model.scaling->size_of(model.cases_in(example.input).back());
  seen_.insert(algo::hash_of(example.input));
  if (!measure(example, kLimitForExample) || example.has_passed) return false;
  take_from(neighbours(), seconds / 4);
  take(count, seconds);
  // A program that writes its answers to a file, say, fails every input here.
  const auto passing = std::ranges::find_if(samples_, &Sample::has_passed);
  const auto fails_ordinarily = [&](const Sample& sample) {
    return diagnose::compare_on({sample.input}, judging_).program.ruling.verdict !=
           judge::Verdict::accepted;
  };
  return passing != samples_.end() || samples_.size() == 1 || !example.output ||
         fails_ordinarily(samples_.back());
}

const Sample* Survey::add(std::string input) {
  Sample sample{std::move(input), Origin::batch};
  return measure(sample, judging_.limits().cpu_seconds) ? &samples_.emplace_back(std::move(sample))
                                                        : nullptr;
}

bool Survey::does_failure_count(const Sample& sample) const {
  const judge::Verdict verdict =
      diagnose::compare_on({sample.input}, judging_).program.ruling.verdict;
  return verdict != judge::Verdict::accepted && verdict != judge::Verdict::judge_error;
}

// The smaller ones have all passed, or the example would be smaller.
std::vector<Survey::Maker> Survey::neighbours() const {
  const problem::InputModel& model = judging_.input_model();
  const std::string& example = samples_.front().input;
  std::vector<Maker> makers;
  if (!model.can_shrink() || example.size() > kLargestWithNeighbours) return makers;
  const problem::Cases cases = model.cases_in(example);
  if (cases.size() > 1) return makers;
  for (const algo::Pass<std::string>& pass : model.smaller(cases.front())) {
    // The last steps of a pass are its least.
    for (std::size_t step = pass.count - std::min(pass.count, kNeighboursFromAPass);
         step < pass.count; ++step) {
      if (const std::optional<std::string> smaller = pass.make(step)) {
        makers.emplace_back([input = model.input_of({&*smaller, 1})] {
          return Sample{input, Origin::changed};
        });
      }
    }
  }
  return makers;
}

std::optional<Sample> Survey::random_sample(std::size_t draw) const {
  const problem::InputModel& model = judging_.input_model();
  const auto& generators = judging_.helpers().generators();
  algo::Random random(kFirstSeed + draw);
  int size = random.pick(kSampleSizes);
  // Where inputs are all as long, a size is that of their values.
  if (random.percent(model.scaling ? 15 : 50)) {
    size = model.scaling ? random.between((own_size_ + 1) / 2, 2 * own_size_)
                         : 1 << random.between(4, 20);
  }
  if (!model.maker && generators.empty()) return std::nullopt;
  std::string input;
  if (!generators.empty() && (!model.maker || random.percent(25))) {
    input = diagnose::quickly_generated_input(*generators[draw % generators.size()],
                                              {.size = std::min(size, 100)}, 1 + draw / 8)
                .text;
    if (input.empty() || (model.maker && model.violation_in("", input))) return std::nullopt;
  } else {
    const diagnose::Slot slot{draw / 2 % model.maker->families,
                              std::clamp(size, model.maker->min_size, model.maker->max_size)};
    input = diagnose::modelled_input(model, slot, kFirstSeed + draw).text;
  }
  if (!model.has_case_count()) return Sample{std::move(input)};
  const problem::Cases cases = model.cases_in(input);
  if (cases.size() > 1 && random.percent(15)) return Sample{std::move(input), Origin::batch};
  return Sample{model.input_of({cases.data(), 1})};
}

Survey::Maker Survey::next_maker() {
  const problem::InputModel& model = judging_.input_model();
  const std::size_t draw = draws_++;
  if (draw % 2 == 0 || !model.mutated) return [this, draw] { return random_sample(draw); };
  // The example has its share, since its neighbours tell the most.
  const Sample* parent = &samples_.front();
  for (int tries = draw % 8 == 1 ? 0 : 20; tries > 0; --tries) {
    const Sample& other = samples_[random_.between(0, static_cast<int>(samples_.size()) - 1)];
    if (other.origin == Origin::batch || other.has_passed != (draw % 8 == 3)) continue;
    parent = &other;
    break;
  }
  return [&model, parent, draw]() -> std::optional<Sample> {
    std::optional<std::string> input = model.mutated(parent->input, {.seed = kFirstSeed + draw});
    return input ? std::optional(Sample{std::move(*input), Origin::changed}) : std::nullopt;
  };
}

void Survey::take(std::size_t count, double seconds) {
  const std::size_t wanted = samples_.size() + count;
  for (int in_vain = 0; samples_.size() < wanted && seconds > 0 && in_vain < 2;) {
    std::vector<Maker> makers(kSamplesAtOnce);
    std::ranges::generate(makers, [&] { return next_maker(); });
    const std::size_t before = samples_.size();
    seconds -= take_from(makers, seconds);
    in_vain = samples_.size() == before ? in_vain + 1 : 0;
  }
}

double Survey::take_from(const std::vector<Maker>& makers, double seconds) {
  const sandbox::Stopwatch clock;
  const Sample& example = samples_.front();
  const std::size_t most_bytes = std::max(kLargestUsualSample, 3 * example.input.size());
  const double limit = 0.4 + 8 * example.seconds;
  std::vector<std::optional<Sample>> made(makers.size());
  std::atomic<std::size_t> taken = 0;
  const auto is_new = [&](const Sample& sample) {
    const std::scoped_lock lock(mutex_);
    return seen_.insert(algo::hash_of(sample.input)).second;
  };
  judging_.workers().run([&] {
    for (std::size_t at = 0; clock.seconds() < seconds && (at = taken++) < makers.size();) {
      std::optional<Sample> sample = makers[at]();
      if (sample && sample->input.size() <= most_bytes && is_new(*sample) &&
          measure(*sample, limit)) {
        made[at] = std::move(sample);
      }
    }
  });
  const double spent = clock.seconds();
  for (std::optional<Sample>& sample : made) {
    if (!sample) continue;
    // A failure that would only be a doubt tells nothing.
    judge::Comparison comparison{judge::trial_of({.output = sample->output.value_or("")}),
                                 judge::trial_of({.output = sample->answer}), true};
    comparison.program.ruling.verdict = judge::Verdict::wrong_answer;
    const bool is_doubted =
        !sample->has_passed &&
        judging_.helpers().doubt_finder().doubts(sandbox::MemoryFile(sample->input), comparison);
    // A program that is merely slow there has not failed as it did on the example.
    const bool may_be_slow =
        !sample->output && example.output && sample->input.size() > 4 * example.input.size();
    if (!is_doubted && !may_be_slow) samples_.push_back(std::move(*sample));
  }
  return spent;
}

std::optional<diagnose::Example> Survey::nearest_passing() const {
  constexpr int kMostChangedWords = 4;
  const std::string& example = samples_.front().input;
  if (example.size() > kLargestWithNeighbours) return std::nullopt;
  // With every word changed, it would be just another input.
  const int most =
      std::clamp(static_cast<int>(text::words_of(example).size()) / 2, 1, kMostChangedWords);
  const Sample* nearest = nullptr;
  std::pair<int, long double> least{most + 1, 0};
  for (const Sample& sample : samples_) {
    if (!sample.has_passed || sample.input.size() > 2 * example.size() + 8) continue;
    const std::pair<int, long double> distance = distance_between(example, sample.input);
    if (distance >= least) continue;
    least = distance;
    nearest = &sample;
  }
  if (nearest == nullptr) return std::nullopt;
  const judge::Comparison comparison = diagnose::compare_on({nearest->input}, judging_);
  judge::Validation* const validation = judging_.helpers().validation();
  const sandbox::MemoryFile file(nearest->input);
  if (comparison.program.ruling.verdict != judge::Verdict::accepted ||
      (validation != nullptr && validation->objection_to(file)) ||
      judging_.helpers().doubt_finder().doubts(file, {})) {
    return std::nullopt;
  }
  return diagnose::Example{nearest->input, comparison.program.outcome.output, "", {}};
}

}  // namespace upsolve::why
