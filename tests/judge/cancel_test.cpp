// Two judgings of one problem at once, in real sandboxes.
#include <gtest/gtest.h>

#include <future>
#include <latch>

#include "app/judge.hpp"
#include "app/views/views.hpp"
#include "judge/scratch_settings.hpp"

namespace upsolve::testing {
namespace {

using TwoJudgings = WithScratchSettings;

TEST_F(TwoJudgings, RunAtOnceAndOneIsCancelledAlone) {
  for (const std::string name : {"echo/1", "echo/2"}) {
    save(name + ".in", name.substr(5));
    save(name + ".ans", name.substr(5));
  }
  // Its first test passes. The second would last an hour, for all that the judge knows.
  const app::JudgeRequest stuck{
      {.source =
           save("stuck.py", "import time\nn = input()\nprint(n)\ntime.sleep(3600 * (n > '1'))"),
       .seconds = 3600}};
  const app::JudgeRequest right{{save("right.py", "print(input())")}};
  std::optional<problem::Problem> problem = app::problem_to_judge({scratch.path() / "echo"});

  std::stop_source cancel;
  std::latch is_under_way(1);
  std::future<void> first = std::async(std::launch::async, [&] {
    app::judge_program(*problem, stuck, *sandbox::native_host(cancel.get_token()),
                       {.on_test = [&](const judge::TestResult&) { is_under_way.count_down(); }});
  });
  const auto cancel_the_other = [&](const judge::TestResult& test) {
    if (test.name != "1") return;
    is_under_way.wait();
    cancel.request_stop();
    EXPECT_THROW(first.get(), sandbox::Cancelled);
  };
  const app::JudgeResult second =
      app::judge_program(*problem, right, *sandbox::native_host(std::stop_source().get_token()),
                         {.on_test = cancel_the_other});

  // The result stands by itself.
  problem.reset();
  EXPECT_TRUE(cancel.stop_requested());
  const app::Json fields = to_json(second, Language::english);
  EXPECT_EQ(fields["verdict"], "AC");
  EXPECT_EQ(fields["tests"].size(), 2);
}

}  // namespace
}  // namespace upsolve::testing
