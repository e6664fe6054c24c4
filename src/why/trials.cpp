#include "why/trials.hpp"

#include <atomic>

namespace upsolve::why {
namespace {

using language::Syntax;

// Each costs a whole compilation.
constexpr int kMostOwnBuilds = 12;
// Where two faults partly make up for each other, mending one breaks some inputs.
constexpr std::size_t kMostBroken = 3;

// A Java method may have only 64 KB of code. A script has no build to wait for.
std::size_t most_in_a_chunk(Syntax syntax) {
  if (syntax == Syntax::c) return 600;
  return syntax == Syntax::java ? 300 : 10'000;
}

}  // namespace

Trials::Trials(const judge::Judging& judging, language::SourceFile source, const code::Hints& hints)
    : judging_(judging),
      source_(std::move(source)),
      tree_(source_.text, source_.syntax),
      original_{judging.program(), source_, tree_.root(), judging.limits()},
      edits_(code::edits_of(source_, hints)) {
  make_chunks();
}

// The workers get a chunk each at a time, and the edits are dealt out between those, so that each
// starts with likely ones.
void Trials::make_chunks() {
  std::vector<const code::Edit*> shared;
  for (const code::Edit& edit : edits_) {
    if (original_.can_share_build(edit)) {
      shared.push_back(&edit);
    } else if (chunks_.size() < kMostOwnBuilds &&
               (edit.mistake != code::Mistake::unnamed || edit.cost <= 2) &&
               edit.mistake != code::Mistake::start_value) {
      chunks_.push_back({{&edit}});
    }
  }
  const std::size_t hands = judging_.workers().count();
  const std::size_t first = chunks_.size();
  for (std::size_t at = 0; at < shared.size(); ++at) {
    const std::size_t chunk =
        first + at / (hands * most_in_a_chunk(source_.syntax)) * hands + at % hands;
    chunks_.resize(std::max(chunks_.size(), chunk + 1));
    chunks_[chunk].edits.push_back(shared[at]);
  }
}

bool Trials::is_done() const {
  return std::ranges::all_of(chunks_,
                             [](const Chunk& chunk) { return chunk.next == chunk.edits.size(); });
}

void Trials::start_again() {
  for (Chunk& chunk : chunks_) chunk.next = 0;
}

// Of its next edit. One that needs a build of its own waits for all the others, unless it has a
// name.
std::size_t Trials::rank_of(const Chunk& chunk) const {
  if (chunk.next == chunk.edits.size()) return SIZE_MAX;
  const code::Edit& edit = *chunk.edits[chunk.next];
  const bool waits = chunk.edits.size() == 1 && edit.mistake == code::Mistake::unnamed;
  return (&edit - edits_.data()) + (waits ? edits_.size() : 0);
}

Trials::Chunk* Trials::take_chunk(std::size_t before_rank) {
  const std::scoped_lock lock(mutex_);
  const auto rank = [&](const Chunk& chunk) { return chunk.is_taken ? SIZE_MAX : rank_of(chunk); };
  const auto first = std::ranges::min_element(chunks_, {}, rank);
  if (first == chunks_.end() || rank(*first) >= before_rank) return nullptr;
  first->is_taken = true;
  return &*first;
}

bool Trials::passes(const Candidate& candidate, const Sample& sample, bool is_hasty) const {
  // Many edits make a loop endless, and waiting for those is most of the cost.
  const bool is_compiled = source_.syntax == Syntax::c;
  const double least = is_compiled ? 0.01 : 0.03;
  const double seconds = (is_hasty ? least : 0.3) + (is_compiled ? 10 : 4) * sample.seconds;
  const std::optional<std::string> output =
      candidate.mutants->run(candidate.number, sample.input, seconds);
  return output && judging_.screen().accepts(sample.input, sample.answer, *output);
}

bool Trials::try_out(Candidate& candidate, Panel& panel) const {
  if (!passes(candidate, *panel.failing.front(), true)) return false;
  for (auto sample = panel.passing.begin(); sample != panel.passing.end(); ++sample) {
    if (passes(candidate, **sample, true)) continue;
    candidate.broken.push_back(*sample);
    std::rotate(panel.passing.begin(), sample, sample + 1);
    if (candidate.broken.size() > kMostBroken) return false;
  }
  candidate.kept = panel.passing.size() - candidate.broken.size();
  candidate.mended = 1;
  for (const Sample* const sample : std::span(panel.failing).subspan(1)) {
    passes(candidate, *sample, true) ? void(++candidate.mended)
                                     : candidate.unmended.push_back(sample);
    // Where nothing passes, a great many edits get one input right by chance.
    if (candidate.unmended.size() >= 4 && candidate.mended == 1 && panel.passing.size() < 3) {
      return false;
    }
  }
  return true;
}

std::vector<Candidate> Trials::screen(const Panel& panel, double seconds) {
  const sandbox::Stopwatch clock;
  std::vector<Candidate> found;
  std::atomic<std::size_t> end_rank = SIZE_MAX;
  judging_.workers().run([&] {
    Panel own = panel;
    for (Chunk* chunk = nullptr;
         clock.seconds() < seconds && (chunk = take_chunk(end_rank)) != nullptr;) {
      if (!chunk->mutants) {
        chunk->mutants = std::make_shared<code::Mutants>(original_, chunk->edits);
      }
      for (; clock.seconds() < seconds && rank_of(*chunk) < end_rank; ++chunk->next) {
        Candidate candidate{rank_of(*chunk), chunk->edits[chunk->next], chunk->mutants,
                            chunk->next};
        if (!chunk->mutants->has_compiled(chunk->next) || !try_out(candidate, own)) continue;
        const std::scoped_lock lock(mutex_);
        if (candidate.is_promising()) end_rank = std::min<std::size_t>(end_rank, candidate.rank);
        found.push_back(std::move(candidate));
      }
      const std::scoped_lock lock(mutex_);

      chunk->is_taken = false;
    }
  });
  std::ranges::sort(found, {}, &Candidate::rank);
  return found;
}

bool Trials::count(Candidate& candidate, const Panel& panel) const {
  const std::size_t passing = panel.passing.size();
  std::vector<char> has_passed(passing + panel.failing.size());
  std::atomic<std::size_t> taken = 0;
  std::atomic<bool> is_refuted = false;
  judging_.workers().run([&] {
    for (std::size_t at = 0; !is_refuted && (at = taken++) < has_passed.size();) {
      has_passed[at] =
          passes(candidate, at < passing ? *panel.passing[at] : *panel.failing[at - passing], false)
              ? 1
              : 0;
      if (at < passing && has_passed[at] == 0) is_refuted = true;
    }
  });
  if (is_refuted) {
    candidate.broken = {panel.passing[std::ranges::find(has_passed, 0) - has_passed.begin()]};
    return false;
  }
  candidate.kept = passing;
  candidate.unmended.clear();
  for (std::size_t at = 0; at < panel.failing.size(); ++at) {
    if (has_passed[passing + at] == 0) candidate.unmended.push_back(panel.failing[at]);
  }
  candidate.mended = panel.failing.size() - candidate.unmended.size();
  return true;
}

}  // namespace upsolve::why
