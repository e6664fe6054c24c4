#include "web/throttle.hpp"

#include <gmock/gmock.h>

#include <future>
#include <vector>

namespace upsolve::web {
namespace {

TEST(AThrottle, SendsTheFirstAtOnceAndOfThoseInAPauseTheLast) {
  std::vector<std::string> sent;
  {
    std::promise<void> first;
    Throttle throttle(std::chrono::hours(1), [&](const std::string& step) {
      sent.push_back(step);
      if (sent.size() == 1) first.set_value();
    });
    throttle.offer("compiling");
    first.get_future().wait();
    for (const char* step : {"comparing: 1", "comparing: 2", ""}) throttle.offer(step);
  }
  EXPECT_THAT(sent, ::testing::ElementsAre("compiling", ""));
}

TEST(AThrottle, SendsWhatWaitedOnceThePauseIsOver) {
  std::promise<void> last;
  Throttle throttle(std::chrono::milliseconds(1), [&](const std::string& step) {
    if (step == "999") last.set_value();
  });
  for (int step = 0; step < 1000; ++step) throttle.offer(std::to_string(step));
  EXPECT_EQ(last.get_future().wait_for(std::chrono::minutes(1)), std::future_status::ready);
}

}  // namespace
}  // namespace upsolve::web
