// A judge's report for a script.
#pragma once

#include "cli/console.hpp"
#include "diagnose/diagnosis.hpp"
#include "judge/judge.hpp"

namespace upsolve::cli {

// An integer if it is whole.
Json score_json(double score);

Json to_json(const judge::TestResult& test, Language language);

Json to_json(const problem::Task& task, const language::Builder& builder,
             const judge::Report& report, Language language);

Json to_json(const diagnose::Diagnosis& diagnosis, judge::Verdict verdict, const std::string& file,
             const std::string& replay, Language language);

}  // namespace upsolve::cli
