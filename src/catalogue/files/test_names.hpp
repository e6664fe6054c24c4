// Tells inputs from answers and pairs them, by their names alone. It opens no file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sandbox/files.hpp"

namespace upsolve::catalogue {

using sandbox::Path;

// In any letter case. Words that say what a file is, such as "input" and "txt", are left out:
// {"big", "2"} for "Big_input2.txt".
std::vector<std::string> other_words_in(std::string_view name);

// "1.in" for "1.in.part03".
Path whole_of(const Path& file);

struct NamedTest {
  Path input;
  // The likeliest first: 1.ans before 1.out, which may be what a program printed.
  std::vector<Path> answers{};

  // The input's path less the extensions that only say what it is: "big/2" for big/2.in.txt.
  [[nodiscard]] std::string name() const;
};

struct Pairing {
  std::vector<NamedTest> tests;
  // Answers that no input was found for, and files such as 7.txt, which may be either.
  std::vector<Path> strays;

  [[nodiscard]] bool has_pair() const;
};

// The paths are relative, since a folder such as `input` also says what its files are.
Pairing paired(const std::vector<Path>& files);

}  // namespace upsolve::catalogue
