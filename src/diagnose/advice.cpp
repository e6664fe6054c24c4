#include "diagnose/advice.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::diagnose {
namespace {

using language::Syntax;

constexpr double kLargeShare = 0.3;
// No way of reading takes long over less, so a line that reads must then be slow for its other
// work.
constexpr std::size_t kLongInput = 256 << 10;

struct SlowIdiom {
  Syntax syntax;
  // Any of these, between bars, in a hot line or in the name of the function that it calls.
  std::string_view signs;
  // Between bars, what the source must hold, or with "!" must not.
  std::string_view conditions;
  text::Phrase where;
  // {0} stands for the variable that is copied.
  text::Phrase remedy;
  bool is_about_reading = false;
};

constexpr text::Phrase kReading{"reading the input", "입력을 읽는 데"};

constexpr auto kSlowIdioms = std::to_array<SlowIdiom>({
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
     {"Slices are many times faster: {0}[:] copies a flat list, and [row[:] for row in {0}] a list "
      "of "
      "lists.",
      "슬라이스가 훨씬 빠릅니다. 1차원 리스트는 {0}[:], 2차원 리스트는 [row[:] for row in {0}] "
      "꼴로 복사하세요."}},
    {Syntax::python,
     ".pop(0)|.insert(0,",
     "",
     {"changing the front of a list", "리스트의 맨 앞을 바꾸는 데"},
     {"That moves every other item. collections.deque does not.",
      "그때마다 나머지 원소가 모두 움직입니다. collections.deque는 그렇지 않습니다."}},
    {Syntax::python,
     "input()|stdin",
     "!stdin.buffer",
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
     "!sync_with_stdio|!scanf|!printf|!puts|!getchar",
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
     "!define endl",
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

std::vector<std::string_view> between_bars(std::string_view list) {
  std::vector<std::string_view> parts;
  for (; !list.empty(); list = text::after(list, "|")) parts.push_back(text::before(list, "|"));
  return parts;
}

class Profile {
 public:
  Profile(const std::vector<language::HotSpot>& spots, const language::SourceFile& source,
          std::size_t input_bytes)
      : spots_(spots), source_(source), input_bytes_(input_bytes) {}

  [[nodiscard]] double share_of(const SlowIdiom& idiom) const {
    double share = 0;
    for (const language::HotSpot& spot : spots_) share += shows(idiom, spot) ? spot.share : 0;
    return suits(idiom) ? share : 0;
  }

  [[nodiscard]] std::string copied_variable(const SlowIdiom& idiom) const {
    const auto spot = std::ranges::find_if(spots_, std::bind_front(&Profile::shows, this, idiom));
    const std::string line = source_.line(spot->line);
    const std::string_view name = text::before(text::after(line, "deepcopy("), ")");
    return !name.empty() && std::ranges::all_of(name, text::is_word_character) ? std::string(name)
                                                                               : "a";
  }

 private:
  [[nodiscard]] bool suits(const SlowIdiom& idiom) const {
    const auto holds = [&](std::string_view condition) {
      const bool is_negated = condition.starts_with('!');
      return text::contains(source_.code, condition.substr(is_negated ? 1 : 0)) != is_negated;
    };
    return idiom.syntax == source_.syntax &&
           std::ranges::all_of(between_bars(idiom.conditions), holds);
  }

  [[nodiscard]] bool shows(const SlowIdiom& idiom, const language::HotSpot& spot) const {
    // A module's name in the line itself might be a variable's. And in C++, a line whose time is
    // its own is not slow for what it calls.
    const bool trusts_line = !idiom.signs.ends_with('.') &&
                             (!idiom.is_about_reading || input_bytes_ >= kLongInput) &&
                             (idiom.syntax != Syntax::c || !spot.callee.empty());
    const std::string line = trusts_line ? source_.line(spot.line) : "";
    return std::ranges::any_of(between_bars(idiom.signs), [&](std::string_view sign) {
      return spot.callee.starts_with(sign) || text::contains(line, sign);
    });
  }

  const std::vector<language::HotSpot>& spots_;
  const language::SourceFile& source_;
  std::size_t input_bytes_;
};

}  // namespace

std::optional<Advice> advice_for(const std::vector<language::HotSpot>& spots,
                                 const language::SourceFile& source, std::size_t input_bytes) {
  const Profile profile(spots, source, input_bytes);
  const auto share = [&](const SlowIdiom& idiom) { return profile.share_of(idiom); };
  const SlowIdiom& worst = *std::ranges::max_element(kSlowIdioms, {}, share);
  if (share(worst) < kLargeShare) return std::nullopt;
  const std::string name = text::escaped(profile.copied_variable(worst));
  const Message remedy{text::replaced(worst.remedy.english, "{0}", name),
                       text::replaced(worst.remedy.korean, "{0}", name)};
  return Advice{text::say("{}% of the time goes to {}. {}", "시간의 {}%가 {} 쓰입니다. {}",
                          std::lround(100 * share(worst)), worst.where, remedy),
                worst.is_about_reading && share(worst) > 0.5};
}

}  // namespace upsolve::diagnose
