// Makes tests of the files in a folder.
#pragma once

#include <string>
#include <vector>

#include "catalogue/package.hpp"

namespace upsolve::catalogue {

// N.in with N.ans, in the order of their names. Where one of the two is missing, the test has a
// fault, unless it is a sample that only shows a dialogue. Their names start with `prefix`.
std::vector<TestFiles> tests_in(const Path& folder, const std::string& prefix);

struct PlainTests {
  // 2 before 10.
  std::vector<TestFiles> tests;
  // Of tests with more than one answer, the one that is used and those that are not.
  std::vector<Path> preferred;
  std::vector<Path> passed_over;
  // Files such as output.txt and 7.txt, which may well be no test's.
  std::vector<Path> strays;
};

// Under any of the usual names. `files` are relative to `folder`.
PlainTests plain_tests_among(const Path& folder, const std::vector<Path>& files);
// Of the folder's own files.
std::vector<TestFiles> plain_tests_in(const Path& folder);

// The answer in the input's own folder; an empty path if there is none.
Path answer_beside(const Path& input);

}  // namespace upsolve::catalogue
