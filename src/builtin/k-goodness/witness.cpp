#include "builtin/k-goodness/witness.hpp"

#include <cstdlib>
#include <utility>

namespace upsolve::k_goodness {
namespace {

// Too high a score falls where a pair is made to agree, and too low a one rises where it is split.
void change_letters(Findings& findings) {
  const bool lowers = findings.score > findings.puzzle.goal;
  findings.changed = findings.puzzle.letters;
  for (int pair = 0; std::ssize(findings.mended) < findings.answer; ++pair) {
    if (findings.differs(pair) != lowers) continue;
    const char front = findings.puzzle.letters[pair];
    const char another = front == 'Z' ? 'A' : static_cast<char>(front + 1);
    findings.changed[findings.mirror_of(pair)] = lowers ? front : another;
    findings.mended.push_back(pair);
  }
}

}  // namespace

Witness witness_of(const Findings& findings) {
  Witness witness{.numbers = {{"score", findings.score}, {"goal", findings.puzzle.goal}}};
  Witness::List& pairs = witness.lists["differing_pairs"] = builtin::list_of({"front", "back"});
  for (int pair = 0; pair < findings.length() / 2; ++pair) {
    if (findings.differs(pair)) builtin::add(pairs, {pair + 1, findings.mirror_of(pair) + 1});
  }
  Witness::List& changes = witness.lists["changes"] = builtin::list_of({"position", "letter"});
  for (const char letter : kLetter.symbols) changes.fields.back().symbols.emplace_back(1, letter);
  for (const int pair : findings.mended) {
    const int back = findings.mirror_of(pair);
    builtin::add(changes, {back + 1, findings.changed[back] - 'A'});
  }
  return witness;
}

builtin::Explainer KGoodness::explain(Case puzzle) {
  Findings findings{std::move(puzzle)};
  for (int pair = 0; pair < findings.length() / 2; ++pair) {
    if (findings.differs(pair)) ++findings.score;
  }
  findings.answer = std::abs(findings.score - findings.puzzle.goal);
  change_letters(findings);
  return builtin::explainer_of(std::move(findings));
}

}  // namespace upsolve::k_goodness
