// Runs the tests that a grading names, and enters each in the report.
#pragma once

#include <cstddef>
#include <future>
#include <map>
#include <string>

#include "judge/grading.hpp"

namespace upsolve::judge {

class Examiner {
 public:
  // The report has its groups already.
  Examiner(const problem::Task& task, language::Program& program, const Listener& listener,
           Report& report);

  TestGrade examine(const std::string& name);

 private:
  struct Position {
    GroupResult* result;
    std::size_t index;
  };

  TestGrade run(const problem::Test& test, sandbox::MemoryFile input, GroupResult& result);

  const problem::Task& task_;
  language::Program& program_;
  const Listener& listener_;
  Report& report_;
  std::map<std::string, Position> positions_;
  // The next input is made while a test runs.
  const problem::Test* next_test_ = nullptr;
  std::future<sandbox::MemoryFile> next_;
};

}  // namespace upsolve::judge
