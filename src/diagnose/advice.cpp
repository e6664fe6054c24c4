#include "diagnose/advice.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::diagnose {
namespace {

using language::Syntax;

constexpr double kLargeShare = 0.3;

struct Habit {
  Syntax syntax;
  // Any of these, between bars, in a hot line or in the name of the function that it calls.
  std::string_view signs;
  // What the source must hold, or with "!" must not.
  std::string_view condition;
  text::Phrase where;
  text::Phrase remedy;
  bool is_about_reading = false;
};

constexpr text::Phrase kReading{"reading the input", "입력을 읽는 데"};

constexpr auto kHabits = std::to_array<Habit>({
    {Syntax::python,
     "queue.",
     "PriorityQueue",
     {"the lines that call queue.PriorityQueue", "queue.PriorityQueue를 부르는 줄에"},
     {"It is made for threads, and takes a lock on every call. heapq does the same job and takes "
      "no locks.",
      "스레드용이라 부를 때마다 락을 잡습니다. heapq는 락 없이 같은 일을 합니다."}},
    {Syntax::python,
     "queue.",
     "!PriorityQueue",
     {"the lines that call queue.Queue", "queue.Queue를 부르는 줄에"},
     {"It is made for threads, and takes a lock on every call. collections.deque takes none.",
      "스레드용이라 부를 때마다 락을 잡습니다. collections.deque는 락을 잡지 않습니다."}},
    {Syntax::python,
     "copy.deepcopy",
     "",
     {"copy.deepcopy", "copy.deepcopy에"},
     {"[row[:] for row in grid] copies a grid many times faster.",
      "격자는 [row[:] for row in grid]로 복사하면 훨씬 빠릅니다."}},
    {Syntax::python,
     ".pop(0)|.insert(0,",
     "",
     {"changing the front of a list", "리스트의 맨 앞을 바꾸는 데"},
     {"That moves every other item. collections.deque does not.",
      "그때마다 나머지 원소가 모두 움직입니다. collections.deque는 그렇지 않습니다."}},
    {Syntax::python,
     "input()|stdin",
     "",
     kReading,
     {"Read with sys.stdin.buffer, and do not convert values that are never used.",
      "sys.stdin.buffer로 읽고, 쓰지 않는 값은 변환하지 마세요."},
     true},
    {Syntax::java,
     "java.util.Scanner",
     "",
     kReading,
     {"Scanner matches a regular expression for every value. BufferedReader with StringTokenizer, "
      "or StreamTokenizer, is several times faster.",
      "Scanner는 값마다 정규식을 씁니다. BufferedReader와 StringTokenizer, 또는 StreamTokenizer가 "
      "몇 배 빠릅니다."},
     true},
    {Syntax::java,
     "java.io.PrintStream",
     "",
     {"printing", "출력에"},
     {"System.out writes each line by itself. Collect the output in a StringBuilder.",
      "System.out은 한 줄마다 따로 씁니다. StringBuilder에 모아서 출력하세요."}},
    {Syntax::c,
     "std::istream|std::operator>>",
     "!sync_with_stdio",
     kReading,
     {"cin is slow while it keeps in step with C's stdio. Start main with "
      "ios::sync_with_stdio(false); cin.tie(nullptr);",
      "cin은 C의 stdio와 동기화하는 동안 느립니다. main을 ios::sync_with_stdio(false); "
      "cin.tie(nullptr);로 시작하세요."},
     true},
    {Syntax::c,
     "scanf|std::istream|std::operator>>",
     "",
     kReading,
     {"Reading large blocks with fread, and parsing the numbers yourself, is several times faster.",
      "fread로 크게 읽어서 숫자를 직접 파싱하면 몇 배 빠릅니다."},
     true},
    {Syntax::c,
     "endl",
     "",
     {"the lines that print endl", "endl을 출력하는 줄에"},
     {"endl flushes the output each time. '\\n' does not.",
      "endl은 매번 출력을 비웁니다. '\\n'은 그렇지 않습니다."}},
    {Syntax::c,
     "std::set::|std::map::|std::multiset::",
     "",
     {"std::set and std::map", "std::set과 std::map에"},
     {"They allocate and chase a pointer for every item. An array or a priority_queue is far "
      "cheaper where it will do.",
      "원소마다 메모리를 할당하고 포인터를 따라갑니다. 배열이나 priority_queue로 충분하다면 그쪽이 "
      "훨씬 빠릅니다."}},
});

double share_of(const Habit& habit, const std::vector<language::HotSpot>& spots,
                const language::SourceFile& source) {
  const bool is_negated = habit.condition.starts_with('!');
  if (habit.syntax != source.syntax ||
      text::contains(source.code, habit.condition.substr(is_negated ? 1 : 0)) == is_negated) {
    return 0;
  }
  double share = 0;
  for (const language::HotSpot& spot : spots) {
    // A module's name in the line itself might be a variable's.
    const std::string line = habit.signs.ends_with('.') ? "" : source.line(spot.line);
    bool shows = false;
    for (std::string_view signs = habit.signs; !signs.empty(); signs = text::after(signs, "|")) {
      const std::string_view sign = text::before(signs, "|");
      shows |= spot.callee.starts_with(sign) || text::contains(line, sign);
    }
    share += shows ? spot.share : 0;
  }
  return share;
}

}  // namespace

std::optional<Advice> advice_for(const std::vector<language::HotSpot>& spots,
                                 const language::SourceFile& source) {
  const auto share = [&](const Habit& habit) { return share_of(habit, spots, source); };
  const Habit& worst = *std::ranges::max_element(kHabits, {}, share);
  if (share(worst) < kLargeShare) return std::nullopt;
  return Advice{text::say("{}% of the time goes to {}. {}", "시간의 {}%가 {} 쓰입니다. {}",
                          std::lround(100 * share(worst)), worst.where, worst.remedy),
                worst.is_about_reading && share(worst) > 0.5};
}

}  // namespace upsolve::diagnose
