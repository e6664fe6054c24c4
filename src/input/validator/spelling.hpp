// Draws the letters of a word.
#pragma once

#include <string>

#include "input/validator/habits.hpp"
#include "input/validator/pattern.hpp"
#include "input/validator/plan.hpp"

namespace upsolve::validator {

// Of the letters that the site has been seen to take. An empty word is left out, as is a space at
// either end, since a validator often allows what its statement did not.
std::string word_in_order(const Pattern& pattern, const Habit& habit, algo::Odometer& odometer);

// For one site.
class Speller {
 public:
  // One that ignores the habits takes whatever its pattern names, and not only what has been seen.
  Speller(const Habit& habit, bool ignores_habits, Dice& dice)
      : habit_(habit), ignores_habits_(ignores_habits), favourite_(dice.bits()) {}

  // Of about this length, or of any if it is negative.
  std::string spell(const Pattern& pattern, Number length, Manner manner, Dice& dice);
  // Puts in some of the marks that its block still lacks, which has so many more words.
  void mark(std::string& word, bool starts_block, Number words_left, Dice& dice);

 private:
  const std::string& letters_of(const Pattern::Piece& piece);
  void add_letters(const Pattern::Piece& piece, Number count, Manner manner, Dice& dice,
                   std::string& word);
  [[nodiscard]] std::string borrowed(Number length, Dice& dice) const;

  const Habit& habit_;
  bool ignores_habits_;
  std::uint64_t favourite_;
  const Pattern::Piece* last_piece_ = nullptr;
  std::string letters_;
  std::string marks_left_;
};

}  // namespace upsolve::validator
