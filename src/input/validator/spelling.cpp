#include "input/validator/spelling.hpp"

#include "text/strings.hpp"

namespace upsolve::validator {
namespace {

// A set of more is "anything", with the real alphabet in an `ensure` or only in the statement.
constexpr std::size_t kLargestAlphabet = 96;

bool is_among(char letter, std::string_view letters) {
  return text::contains(letters, {&letter, 1});
}

}  // namespace

std::string word_in_order(const Pattern& pattern, const Habit& habit, algo::Odometer& odometer) {
  std::string word;
  if (pattern.choices().empty()) return word;
  for (const Pattern::Piece& piece :
       pattern.choices()[odometer.choose(pattern.choices().size() - 1)]) {
    std::string letters = habit.letters;
    std::erase_if(letters, [&](char letter) { return !piece.has(letter) || letter <= ' '; });
    if (piece.letters.count() == 1 && piece.has(' ')) letters.assign(1, ' ');
    const int fewest = std::max(piece.fewest, pattern.shortest() == 0 && word.empty() ? 1 : 0);
    odometer.is_partial |= letters.size() != piece.letters.count() || fewest != piece.fewest;
    if (letters.empty() || fewest > piece.most) continue;
    for (Number count = odometer.choose_between(fewest, piece.most); count > 0; --count) {
      word += letters[odometer.choose(letters.size() - 1)];
    }
  }
  return word;
}

const std::string& Speller::letters_of(const Pattern::Piece& piece) {
  if (std::exchange(last_piece_, &piece) == &piece) return letters_;
  const bool is_open = piece.letters.count() > kLargestAlphabet;
  std::string named;
  for (char letter = ' '; letter <= '~'; ++letter) {
    if (piece.has(letter) && (!is_open || (letter >= 'a' && letter <= 'z'))) named += letter;
  }
  letters_.clear();
  if (is_open || !ignores_habits_) letters_ = habit_.letters;
  std::erase_if(letters_, [&](char letter) {
    // Part of a character would be no text.
    return !piece.has(letter) || is_among(letter, habit_.marks) || (letter & 0x80) != 0;
  });
  if (letters_.empty()) letters_ = named.empty() ? "?" : named;
  return letters_;
}

void Speller::add_letters(const Pattern::Piece& piece, Number count, Manner manner, Dice& dice,
                          std::string& word) {
  const std::string& letters = letters_of(piece);
  const std::size_t kinds = letters.size();
  // One that must not start a word, such as a space, is a poor one to fill it with.
  const std::size_t first = kinds > 1 && letters[0] == ' ' ? 1 : 0;
  for (Number i = 0; i < count; ++i) {
    const std::size_t share = count > 1 ? i * kinds / count : dice.up_to(kinds - 1);
    const auto index = [&]() -> std::size_t {
      switch (manner) {
        case Manner::bottom:
          return first;
        case Manner::top:
          return kinds - 1;
        case Manner::same:
          return std::max(first, favourite_ % kinds);
        case Manner::rising:
          return share;
        case Manner::falling:
          return kinds - 1 - share;
        case Manner::near:
          return dice.up_to(std::min<std::size_t>(kinds - 1, 2));
        case Manner::ends:
          return dice.one_in(2) ? first : kinds - 1;
        case Manner::scattered:
          return dice.one_in(5) ? dice.up_to(kinds - 1) : favourite_ % kinds;
        default:
          return dice.up_to(kinds - 1);
      }
    }();
    word += letters[index];
  }
}

// Known words one after another keep what letters drawn alone would not, such as balanced brackets.
std::string Speller::borrowed(Number length, Dice& dice) const {
  if (length < 0) return dice.pick(habit_.pool);
  std::string word;
  for (int misses = 0; std::ssize(word) < length && misses < 50;) {
    const std::string part = dice.pick(habit_.pool);
    const bool fits = !part.empty() && std::ssize(word) + std::ssize(part) <= length;
    fits ? void(word += part) : void(++misses);
  }
  return word.empty() ? dice.pick(habit_.pool) : word;
}

std::string Speller::spell(const Pattern& pattern, Number length, Manner manner, Dice& dice) {
  if (manner == Manner::borrowed && !habit_.pool.empty()) return borrowed(length, dice);
  const std::vector<Pattern::Choice>& choices = pattern.choices();
  if (choices.empty()) return "";
  std::size_t which = dice.up_to(choices.size() - 1);
  if (manner == Manner::same) which = favourite_ % choices.size();
  // Choices of one length each are keywords, and one is as good as another.
  const auto is_fixed = [](const Pattern::Choice& one) {
    return Pattern::shortest_of(one) == Pattern::longest_of(one);
  };
  for (std::size_t tries = std::ranges::all_of(choices, is_fixed) ? 0 : choices.size();
       tries > 0 && Pattern::longest_of(choices[which]) < length; --tries) {
    which = (which + 1) % choices.size();
  }
  const Pattern::Choice& choice = choices[which];
  Number spare = std::max<Number>(0, length - Pattern::shortest_of(choice));
  Number room = Number{Pattern::longest_of(choice)} - Pattern::shortest_of(choice);
  std::string word;
  for (const Pattern::Piece& piece : choice) {
    const Number own = Number{piece.most} - piece.fewest;
    room = piece.most == Pattern::kUnbounded || &piece == &choice.back() ? 0 : room - own;
    const Number most = std::min(spare, own);
    const Number more = dice.in({std::clamp<Number>(spare - room, 0, most), most});
    spare -= more;
    add_letters(piece, piece.fewest + more, manner, dice, word);
  }
  if (ignores_habits_ || word.empty() || choice.size() > 1 || habit_.first_letters.empty()) {
    return word;
  }
  if (!is_among(word.back(), habit_.last_letters)) word.back() = dice.pick(habit_.last_letters);
  if (!is_among(word.front(), habit_.first_letters)) word.front() = dice.pick(habit_.first_letters);
  return word;
}

void Speller::mark(std::string& word, bool starts_block, Number words_left, Dice& dice) {
  if (starts_block) marks_left_ = habit_.marks;
  std::erase_if(marks_left_, [&](char mark) {
    if (is_among(mark, word) && std::ranges::count(habit_.marks, mark) == 1) return true;
    if (word.empty() || !dice.one_in(words_left)) return false;
    for (std::size_t tries = 0, at = dice.up_to(word.size() - 1); tries < word.size(); ++tries) {
      char& letter = word[(at + tries) % word.size()];
      if (is_among(letter, habit_.marks)) continue;
      letter = mark;
      return true;
    }
    return false;
  });
}

}  // namespace upsolve::validator
