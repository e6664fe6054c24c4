// A statement as the sentences that may tell of its input, with its mathematics spelt in one way.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/statement.hpp"

namespace upsolve::inference {

enum class Part { story, input, limits, test_set };

struct Sentence {
  // Names are like `A` or `A_i_j`, numbers are all digits, and signs are among ≤ ≥ < > ≠ = + - * /
  // ^.
  std::string text;
  // For quoting.
  std::string as_written;
  Part part;
  // It is a line of a format block, and nothing but names and dots.
  bool is_format = false;
};

struct Sentences {
  std::vector<Sentence> all;
  // A browser copies 10⁵ as 105, and some such number was taken for a power.
  bool has_mended_powers = false;
};

// Of these two, only the first 64 kB are read.
Sentences sentences_of(const problem::Passages& statement);
// Every part but the samples, as it is worded.
std::string whole_text_of(const problem::Passages& statement);

std::vector<std::string> sentences_in(std::string_view line);
// For those that a browser has flattened, where a limit stands: "≤ 105", "109 이하", "231-1".
std::string with_powers_raised(std::string_view plain);

// A_i and 10^5 for the letters and numbers that were put on lines of their own, and one copy of
// each formula that is there twice. Other text stays as it is.
std::string with_whole_formulas(std::string_view pasted);

}  // namespace upsolve::inference
