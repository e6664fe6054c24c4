// Each result as `blocks_of` for a person, and as `to_json` for a script.
#pragma once

#include "app/check.hpp"
#include "app/collection.hpp"
#include "app/doctor.hpp"
#include "app/history.hpp"
#include "app/import.hpp"
#include "app/judge.hpp"
#include "app/list.hpp"
#include "app/own_parts.hpp"
#include "app/own_tests.hpp"
#include "app/run.hpp"
#include "app/show.hpp"
#include "app/stress.hpp"
#include "app/study_group.hpp"
#include "app/verify.hpp"
#include "app/views/json.hpp"

namespace upsolve::app {

// A finished judging as one page. report_text.hpp tells of one while it runs.
doc::Doc page_of(const JudgeResult& result, const problem::Problem& problem);
// Two of its parts: the verdict and its cause; and what was run.
doc::Blocks outcome_of(const JudgeResult& result);
doc::Blocks particulars_of(const JudgeResult& result);
Json to_json(const JudgeResult& result, Language language);
Json to_json(const judge::TestResult& test, Language language);
// The XML that CI systems read: a suite for each test set.
std::string junit_report(const JudgeResult& judged, Language language);

doc::Blocks blocks_of(const GroupResults& results);
Json to_json(const GroupResults& results, Language language);

doc::Blocks blocks_of(const StressResult& result);
// The first of those, as far as they are known, where the program has failed.
doc::Blocks opening_of(const StressResult& result);
Json to_json(const StressResult& result, Language language);

// What follows the program's own output.
doc::Blocks blocks_of(const RunResult& result);
Json to_json(const RunResult& result, Language language);

doc::Blocks blocks_of(const Checkup& checkup);
Json to_json(const Checkup& checkup, Language language);

doc::Blocks blocks_of(const ProblemList& list);
Json to_json(const ProblemList& list, Language language);

doc::Blocks blocks_of(const ShowResult& shown);
// Its parts: a section as plain text; and the limits, the examples and the tests.
doc::Blocks blocks_of(const problem::Section& section);
doc::Blocks particulars_of(const ShowResult& shown);
bool misses_reference(const ShowResult& shown);
Json to_json(const ShowResult& shown, Language language);

doc::Blocks blocks_of(const CollectionResult& result);
Json to_json(const CollectionResult& result, Language language);

doc::Blocks blocks_of(const Imported& imported);
Json to_json(const Imported& imported, Language language);

doc::Blocks blocks_of(const VerifiedFolder& folder);
// The totals alone.
doc::Blocks blocks_of(const std::vector<VerifiedFolder>& folders);
Json to_json(const std::vector<VerifiedFolder>& folders, Language language);

doc::Blocks blocks_of(const OwnTests& result);
Json to_json(const OwnTests& result, Language language);

doc::Blocks blocks_of(const OwnParts& result);
Json to_json(const OwnParts& result, Language language);
doc::Table table_of_parts(const history::Parts& parts);
Json json_of_parts(const history::Parts& parts);

doc::Blocks blocks_of(const HistoryReport& past);
Json to_json(const HistoryReport& past, Language language);
Json to_json(const OldSource& source, Language language);
doc::Blocks blocks_of(const Forgotten& forgotten);
Json to_json(const Forgotten& forgotten, Language language);

// A file for --format, with the guesses as comments.
std::string file_of(const InferredFormat& inferred, Language language);
Json to_json(const InferredFormat& inferred, Language language);

struct ValidatedInput {
  std::string problem_name;
  Validation validation;
};

doc::Blocks blocks_of(const ValidatedInput& input);
Json to_json(const ValidatedInput& input, Language language);

doc::Blocks blocks_of(const OutputVerdict& verdict);
Json to_json(const OutputVerdict& verdict, Language language);

// Without the witness, which may be too large to hold.
Json to_json(const std::string& problem_name, const Explanation& explanation,
             const DrawOptions& options);

}  // namespace upsolve::app
