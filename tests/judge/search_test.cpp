// The search and the shrinker, on a fake sandbox. The problem is to sum each case's numbers.
#include <gmock/gmock.h>

#include <csignal>
#include <numeric>
#include <set>
#include <sstream>

#include "app/judge.hpp"
#include "app/stress.hpp"
#include "catalogue/find.hpp"
#include "judge/fake_sandbox.hpp"
#include "judge/scratch_settings.hpp"

namespace upsolve::testing {
namespace {

using judge::Party;
using judge::Verdict;
using sandbox::Ending;
using ::testing::HasSubstr;
using Row = std::vector<int>;

constexpr std::string_view kSums = "T in 1..20\ncases T:\n  N in 1..50\n  A[N] in 0..999\n";

std::vector<Row> rows_in(const std::string& input) {
  std::istringstream words(input);
  const auto next = [&] { return *std::istream_iterator<int>(words); };
  std::vector<Row> rows(next());
  for (Row& row : rows) {
    row.resize(next());
    std::ranges::generate(row, next);
  }
  return rows;
}

int sum_of(const Row& row) { return std::accumulate(row.begin(), row.end(), 0); }

bool has_large(const Row& row) { return std::ranges::max(row) > 700; }

// `answer` is also given the sum of the case before, or 0.
FakeProgram answering(const std::function<int(const Row&, int)>& answer) {
  return [answer](const std::string& input, const sandbox::Words& /*arguments*/) {
    std::string output;
    int before = 0;
    for (int number = 0; const Row& row : rows_in(input)) {
      output += text::format("Case #{}: {}\n", ++number, answer(row, before));
      before = sum_of(row);
    }
    return printing(output);
  };
}

FakeProgram summing() {
  return answering([](const Row& row, int /*before*/) { return sum_of(row); });
}

FakeProgram wrong_if(const std::function<bool(const Row&)>& is_wrong) {
  return answering(
      [=](const Row& row, int /*before*/) { return sum_of(row) + (is_wrong(row) ? 1 : 0); });
}

FakeProgram ending_if(const std::function<bool(const Row&)>& fails, Ending ending, int code = 0) {
  return [=](const std::string& input, const sandbox::Words& arguments) {
    return std::ranges::any_of(rows_in(input), fails) ? ending_with(ending, code)
                                                      : summing()(input, arguments);
  };
}

class OnAFakeSandbox : public WithScratchSettings {
 protected:
  // With no compiler to look for.
  OnAFakeSandbox() {
    save("config/upsolve/languages.yaml", "python:\n  compile:\n  run: ['{folder}/{source}']\n");
  }

  app::StressRequest request_for(FakeProgram program, FakeProgram reference = summing()) {
    return {.submission = {host.source_for(std::move(program))},
            .programs = {host.source_for(std::move(reference))},
            .format = save("format.txt", kSums),
            .runs = 300,
            .diagnosis_seconds = 60};
  }

  diagnose::SearchReport search(const app::StressRequest& request) const {
    return app::stress_program(app::prepare_stress_test(request), host).report;
  }

  static diagnose::Fault fault_in(const diagnose::SearchReport& report) {
    return report.fault.value_or(diagnose::Fault{Party::checker});
  }

  static diagnose::Example example_in(const diagnose::SearchReport& report) {
    return fault_in(report).diagnosis.example.value_or(diagnose::Example{});
  }

  // What the shrinker makes of one failing input.
  diagnose::Example shrunk(const std::string& input, FakeProgram program) {
    app::StressRequest request = request_for(std::move(program));
    request.input = save("given.in", input);
    return example_in(search(request));
  }

  std::stop_source cancel;
  FakeHost host{cancel.get_token()};
};

using TheSearch = OnAFakeSandbox;
using TheShrinker = OnAFakeSandbox;

TEST_F(TheSearch, TriesDifferentLegalInputsAsOftenAsAsked) {
  std::set<std::string> inputs;
  const diagnose::SearchReport report =
      search(request_for([&](const std::string& input, const sandbox::Words& arguments) {
        inputs.insert(input);
        for (const Row& row : rows_in(input)) {
          EXPECT_THAT(row, ::testing::SizeIs(::testing::Le(50)));
          EXPECT_THAT(row, ::testing::Each(::testing::AllOf(::testing::Ge(0), ::testing::Le(999))));
        }
        return summing()(input, arguments);
      }));
  EXPECT_EQ(report.verdict, Verdict::accepted);
  EXPECT_EQ(report.compared.inputs, 300);
  EXPECT_EQ(inputs.size(), 300);
  // A few are run again, to be watched.
  EXPECT_THAT(host.runs(), ::testing::AllOf(::testing::Ge(600), ::testing::Lt(660)));
}

TEST_F(TheSearch, FindsAFaultThatNeedsALongCase) {
  const diagnose::SearchReport report =
      search(request_for(wrong_if([](const Row& row) { return row.size() > 9; })));
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(example_in(report).input, "1\n10\n0 0 0 0 0 0 0 0 0 0\n");
}

TEST_F(TheSearch, BlamesAReferenceThatCrashes) {
  const diagnose::SearchReport report =
      search(request_for(summing(), ending_if(has_large, Ending::exited, 3)));
  EXPECT_EQ(report.verdict, Verdict::judge_error);
  EXPECT_EQ(fault_in(report).party, Party::reference);
  EXPECT_EQ(example_in(report).input, "1\n1\n701\n");
}

TEST_F(TheSearch, SkipsWhatIsTooMuchForTheReference) {
  const auto is_long = [](const Row& row) { return row.size() > 5; };
  const diagnose::SearchReport report =
      search(request_for(wrong_if(is_long), ending_if(is_long, Ending::cpu_limit)));
  EXPECT_EQ(report.verdict, Verdict::accepted);
  EXPECT_GT(report.skipped, 0);
  EXPECT_THAT(report.warnings.at(0).english, HasSubstr("were skipped"));
}

TEST_F(TheSearch, AsksAGeneratorForAShorterInput) {
  app::StressRequest request = request_for(wrong_if([](const Row& row) { return row.size() > 3; }));
  request.format.reset();
  request.programs.generator =
      host.source_for([](const std::string& /*input*/, const sandbox::Words& words) {
        const int size = std::stoi(words.at(1));
        const std::string value = std::stoi(words.at(0)) % 7 == 0 ? "1" : "100";
        return printing(
            text::format("1\n{}\n{}\n", size, text::joined(sandbox::Words(size, value), " ")));
      });
  const diagnose::SearchReport report = search(request);
  EXPECT_EQ(example_in(report).input, "1\n4\n1 1 1 1\n");
  EXPECT_EQ(fault_in(report).size, 4);
  EXPECT_EQ(fault_in(report).seed.value_or(1) % 7, 0);
}

TEST_F(TheSearch, KeepsItsCountWhenItIsCancelled) {
  int calls = 0;
  const diagnose::SearchReport report =
      search(request_for([&](const std::string& input, const sandbox::Words& arguments) {
        if (++calls == 120) cancel.request_stop();
        return summing()(input, arguments);
      }));
  EXPECT_EQ(report.verdict, Verdict::accepted);
  // Those of the last batch are lost.
  EXPECT_THAT(report.compared.inputs, ::testing::AllOf(::testing::Gt(70), ::testing::Le(120)));
}

TEST_F(TheShrinker, DropsCasesAndValuesAndLowersTheRest) {
  const diagnose::Example example = shrunk("3\n2\n5 6\n4\n12 950 3 8\n1\n7\n", wrong_if(has_large));
  EXPECT_EQ(example.input, "1\n1\n701\n");
  EXPECT_EQ(example.expected, "Case #1: 701\n");
  EXPECT_EQ(example.got, "Case #1: 702\n");
  EXPECT_TRUE(example.is_settled);
}

TEST_F(TheShrinker, KeepsTwoCasesThatFailOnlyTogether) {
  const diagnose::Example example =
      shrunk("3\n1\n0\n2\n40 2\n3\n1 2 3\n",
             answering([](const Row& row, int before) { return sum_of(row) + before; }));
  EXPECT_EQ(example.input, "2\n1\n1\n1\n0\n");
  EXPECT_EQ(example.failing_case, 2);
}

TEST_F(TheShrinker, DoesNotSlipToAnotherCrash) {
  const auto has_three = [](const Row& row) { return row.size() >= 3; };
  const diagnose::Example example =
      shrunk("1\n5\n9 8 7 6 5\n", [&](const std::string& input, const sandbox::Words& /*words*/) {
        return ending_with(Ending::signalled,
                           std::ranges::any_of(rows_in(input), has_three) ? SIGSEGV : SIGFPE);
      });
  EXPECT_EQ(example.input, "1\n3\n0 0 0\n");
  EXPECT_THAT(example.fault.english, HasSubstr("SIGSEGV"));
}

TEST_F(TheShrinker, HandsOverItsBestWhenItIsCancelled) {
  int calls = 0;
  const std::string given = "2\n3\n1 2 3\n4\n12 950 3 8\n";
  const diagnose::Example example =
      shrunk(given, [&](const std::string& input, const sandbox::Words& arguments) {
        if (++calls == 12) cancel.request_stop();
        return ending_if(has_large, Ending::exited, 1)(input, arguments);
      });
  EXPECT_FALSE(example.is_settled);
  EXPECT_LT(example.input.size(), given.size());
  EXPECT_EQ(example.expected, summing()(example.input, {}).output);
}

TEST_F(TheShrinker, ShowsNoWrongAnswerThatOnlyTheQuickPathHasSeen) {
  int calls = 0;
  const std::string given = "2\n3\n1 2 3\n4\n12 950 3 8\n";
  const diagnose::Example example =
      shrunk(given, [&](const std::string& input, const sandbox::Words& arguments) {
        if (++calls == 6) cancel.request_stop();
        return wrong_if(has_large)(input, arguments);
      });
  EXPECT_FALSE(example.is_settled);
  EXPECT_EQ(example.input, given);
}

TEST_F(TheShrinker, CutsAStoredTestOnlyBetweenItsCases) {
  const std::string input = "3\n2\n5 6\n4\n12 950 3 8\n1\n7\n";
  save("sums/1.in", input);
  save("sums/1.ans", summing()(input, {}).output);
  const problem::Problem problem = app::problem_to_judge(
      {.problem = scratch.path() / "sums", .format = save("format.txt", kSums)});
  const app::JudgeResult result =
      app::judge_program(problem, {{host.source_for(wrong_if(has_large))}}, host);
  EXPECT_EQ(result.diagnosis.example.value_or(diagnose::Example{}).input, "1\n4\n12 950 3 8\n");
}

using TheDetectors = OnAFakeSandbox;

FakeProgram relabelling(const std::string& label, const std::string& instead) {
  return [=](const std::string& input, const sandbox::Words& arguments) {
    return printing(text::replaced(summing()(input, arguments).output, label, instead));
  };
}

TEST_F(TheDetectors, NameAWrongLabelOnAnyProblem) {
  const auto found = [&](const std::string& label, const std::string& instead) {
    return fault_in(search(request_for(relabelling(label, instead)))).diagnosis;
  };
  EXPECT_EQ(found("Case #", "Test ").mistake, "wrong-label");
  EXPECT_EQ(found("#1:", "#0:").mistake, "case-from-zero");
  const diagnose::Diagnosis second = found("#2:", "#1:");
  EXPECT_EQ(second.mistake, "wrong-label");
  EXPECT_THAT(second.explanation.back().english, HasSubstr("line 2 must start with"));
}

TEST_F(TheDetectors, NameKeptStateOnlyIfTheEarlierCaseMatters) {
  const auto mistake_of = [&](const std::function<int(const Row&, int)>& answer) {
    return fault_in(search(request_for(answering(answer)))).diagnosis.mistake;
  };
  EXPECT_EQ(mistake_of([](const Row& row, int before) { return sum_of(row) + before; }),
            "state-kept");
  const FakeProgram by_place = relabelling("#2: ", "#2: 1");
  EXPECT_EQ(fault_in(search(request_for(by_place))).diagnosis.mistake, "");
}

TEST_F(OnAFakeSandbox, TwoFoldersOfOneNameHaveTwoIds) {
  for (const char* file : {"x/A/1.in", "x/A/1.ans", "y/A/1.in", "y/A/1.ans"}) save(file, "1\n");
  const auto open = [&](const char* path) {
    return catalogue::open_problem(scratch.path() / path);
  };
  EXPECT_EQ(open("x/A").name, open("y/A").name);
  EXPECT_NE(open("x/A").id, open("y/A").id);
  EXPECT_EQ(open("x/A").id, open("y/../x/A/").id);
}

}  // namespace
}  // namespace upsolve::testing
