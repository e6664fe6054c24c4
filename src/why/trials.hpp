// Runs the edits of one source on samples, the likeliest edits first.
#pragma once

#include "code/mutants.hpp"
#include "why/survey.hpp"

namespace upsolve::why {

// Samples by how the source does on them.
struct Panel {
  std::vector<const Sample*> failing;
  std::vector<const Sample*> passing;
};

// An edit that makes the first failing sample pass, and few fail that passed.
struct Candidate {
  std::size_t rank;
  const code::Edit* edit;
  std::shared_ptr<const code::Mutants> mutants;
  std::size_t number;
  // Of the failing samples that it was tried on.
  std::size_t mended = 0;
  std::vector<const Sample*> unmended{};
  // Of the passing ones.
  std::size_t kept = 0;
  std::vector<const Sample*> broken{};

  [[nodiscard]] bool is_promising() const { return broken.empty() && share() >= 0.75; }
  [[nodiscard]] double share() const {
    return static_cast<double>(mended) / static_cast<double>(mended + unmended.size());
  }
};

class Trials {
 public:
  // The source is an edited copy of the judged one, or that itself.
  Trials(const judge::Judging& judging, language::SourceFile source, const code::Hints& hints);

  [[nodiscard]] const language::SourceFile& source() const { return source_; }
  [[nodiscard]] bool is_done() const;

  // Goes on until the time is up, or some edit mends most of the panel and all likelier ones have
  // been tried. Returns the candidates that it has come upon.
  std::vector<Candidate> screen(const Panel& panel, double seconds);
  // For a panel that starts with another sample.
  void start_again();
  // Counts anew, on a larger panel. False if it makes a passing sample fail.
  bool count(Candidate& candidate, const Panel& panel) const;

 private:
  // Edits that are built together.
  struct Chunk {
    std::vector<const code::Edit*> edits{};
    std::shared_ptr<const code::Mutants> mutants{};
    std::size_t next = 0;
    bool is_taken = false;
  };

  void make_chunks();
  [[nodiscard]] std::size_t rank_of(const Chunk& chunk) const;
  Chunk* take_chunk(std::size_t before_rank);
  [[nodiscard]] bool passes(const Candidate& candidate, const Sample& sample, bool is_hasty) const;
  // It moves a passing sample that it breaks to the front, since others will break that too.
  bool try_out(Candidate& candidate, Panel& panel) const;

  const judge::Judging& judging_;
  language::SourceFile source_;
  language::SyntaxTree tree_;
  code::Original original_;
  std::vector<code::Edit> edits_;
  std::deque<Chunk> chunks_;
  std::mutex mutex_;
};

}  // namespace upsolve::why
