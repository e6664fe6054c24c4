// The parts that the reports of `judge` and `stress` share, on a terminal, on a page and in JSON.
#pragma once

#include "app/views/views.hpp"

namespace upsolve::app {

// As it stands it compares words, so that one that was never filled in passes no wrong output.
inline constexpr const char* kStarterChecker = R"(import sys

given, output, answer = (open(name).read().split() for name in sys.argv[1:4])

# Put the statement's rules here. `answer` is one right output, or empty if none is known.
if output != answer:
    sys.exit("the reason why the output is wrong")
)";

// The smallest input, the measurements and the cause. A `report` puts its limits in the plot. Given
// `room`, the input is also drawn.
doc::Blocks findings_of(const diagnose::Diagnosis& diagnosis, const judge::SourceText& source,
                        const judge::Report* report = nullptr,
                        const std::optional<doc::View>& room = {});

// The first of those blocks: the ones that are known before the cause is. As the diagnosis grows,
// more are added at their end.
doc::Blocks first_findings_of(const diagnose::Diagnosis& diagnosis,
                              const judge::Report* report = nullptr,
                              const std::optional<doc::View>& room = {});

// In why_doc.cpp. How it fails and when, and then where; as blocks, and as sentences for JSON and
// editors.
doc::Blocks symptom_blocks(const diagnose::Diagnosis& diagnosis);
doc::Blocks suspect_blocks(const diagnose::Diagnosis& diagnosis, const judge::SourceText& source);
std::vector<Message> symptoms_of(const diagnose::Diagnosis& diagnosis);
std::vector<Message> suspicions_of(const diagnose::Diagnosis& diagnosis);
void add_experiments(const diagnose::Diagnosis& diagnosis, const std::string& file,
                     Language language, Json& fields);

// One after another. Nothing for none.
doc::Blocks paragraph_of(const std::vector<Message>& sentences);

// Its input, and both outputs.
doc::Blocks texts_of(const diagnose::Example& example);

// Why the smallest input has its answer, with what the program printed for it, if the problem can
// draw that.
doc::Blocks pictures_of(const diagnose::Diagnosis& diagnosis, const problem::Problem& problem,
                        const doc::View& view, doc::Depth depth);

// For a failure that has no example to stand for it.
doc::Blocks excerpts_of(const judge::FailedTest& test);

// A test's files, or else a command that prints its input. Empty if it has neither.
std::string way_to(const problem::InputHint& input);

// What was printed for the user's own tests that have no answer.
doc::Blocks unchecked_outputs(const judge::Report& report);

// How a generator makes the input that is shown, if one does.
doc::Blocks origin_blocks(const diagnose::Fault& fault);

// Nothing for an empty command.
doc::Blocks replay_blocks(const std::string& command);

// An input's grids and graphs as pictures: the first few that are small enough to take in.
doc::Blocks blocks_of(const std::vector<problem::Sketch>& sketches, const doc::View& view);

// For a report whose inputs came from it.
doc::Blocks inferred_blocks(const InferredFormat& inferred);

// What a search that found nothing had tried.
doc::Blocks coverage_blocks(const diagnose::SearchReport& report);
// For the search that follows a judging's tests, whatever it found.
doc::Blocks search_blocks(const diagnose::SearchReport& report);
Json coverage_json(const diagnose::SearchReport& report, Language language);

// Failures that may not be the program's fault, and how to settle them. `problem` names it in a
// command, and is empty for `stress`.
doc::Blocks doubt_blocks(const std::vector<judge::Doubt>& doubts, const std::string& problem);
// Adds nothing if there are none.
void add_doubts(const std::vector<judge::Doubt>& doubts, Language language, Json& object);

// Whose fault it is, and the generator's arguments.
void add_origin(const diagnose::Fault& fault, Json& object);
Json to_json(const diagnose::Diagnosis& diagnosis, judge::Verdict verdict, const std::string& file,
             const std::string& replay, Language language);

}  // namespace upsolve::app
