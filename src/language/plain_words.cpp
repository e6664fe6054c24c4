#include "language/plain_words.hpp"

#include <set>

#include "language/syntax_tree.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using text::after;
using text::before;
using text::say;

// 100,000.
std::string with_commas(std::string_view digits) {
  std::string number(digits);
  for (std::size_t at = number.size(); at > 3;) number.insert(at -= 3, ",");
  return number;
}

struct Access {
  // The `a[i]` of `a[i][j]`, if the last subscript is the one at fault.
  std::string array;
  bool is_write;
};

// If the line subscripts only one array with so many dimensions left, in one way.
std::optional<Access> only_access_on(int line, std::ptrdiff_t dimensions,
                                     const SourceFile& source) {
  const SyntaxTree tree(source.text, source.syntax);
  std::set<std::pair<std::string_view, bool>> found;
  for (const Node& node : tree.root().all()) {
    if (node.line != line || node.kind != Node::Kind::subscript) continue;
    const Node* whole = &node;
    std::ptrdiff_t left = 1;
    for (; whole->parent->kind == Node::Kind::subscript; whole = whole->parent) ++left;
    const Node& user = *whole->parent;
    const bool is_write = (user.kind == Node::Kind::assignment && whole->field == "left") ||
                          user.kind == Node::Kind::update || user.text.starts_with('&') ||
                          text::contains(user.text, "cin");
    if (left == dimensions) found.emplace(node.children.front()->text, is_write);
  }
  if (found.empty() || found.begin()->first != found.rbegin()->first) return std::nullopt;
  return Access{text::escaped(text::shortened(found.begin()->first, 40)), found.begin()->second};
}

// index 100000 out of bounds for type 'int [100000]'
Message for_bad_index(std::string_view heading, const SourceFile& source, int line) {
  const std::string index = text::escaped(before(after(heading, "index "), " "));
  const std::string_view type = after(heading, "for type '");
  const std::string size = with_commas(text::escaped(before(after(type, "["), "]")));
  if (size == "*") {
    return say("the index {} is outside its array", "인덱스 {}가 배열의 범위 밖입니다", index);
  }
  const std::optional<Access> access =
      only_access_on(line, std::ranges::count(before(type, "'"), '['), source);
  if (!access) {
    return say("an array of {} elements is given the index {}",
               "원소가 {}개인 배열에 인덱스 {}로 접근합니다", size, index);
  }
  return say("`{0}` has {1} elements, and this line {2} `{0}[{3}]`",
             "`{0}`의 원소는 {1}개인데, 이 줄은 `{0}[{3}]`에 {2}", access->array, size,
             access->is_write ? say("writes", "값을 씁니다") : say("uses", "접근합니다"), index);
}

// ASan says `WRITE of size 4`, and later names the variable whose end is nearest.
Message for_overrun(std::string_view heading, std::string_view report) {
  const Message verb =
      text::contains(report, "WRITE of size") ? say("writes", "씁니다") : say("reads", "읽습니다");
  if (heading.starts_with("heap")) {
    return say("it {} outside the memory that new, malloc or a vector gave it",
               "new, malloc, vector로 얻은 메모리의 바깥을 {}", verb);
  }
  const std::string_view global = before(after(report, "to the right of global variable '"), "'");
  const std::string_view above = before(report, "<== Memory access");
  const std::string_view local = before(after(above.substr(above.rfind('\n') + 1), "'"), "'");
  const std::string name = text::escaped(above.size() < report.size() ? local : global);
  if (name.empty()) return say("it {} outside an array", "배열의 바깥을 {}", verb);
  return say("it {} outside `{}`", "`{1}`의 바깥을 {0}", verb, name);
}

}  // namespace

Message in_plain_words(std::string_view heading, std::string_view report, const SourceFile& source,
                       int line) {
  if (heading.starts_with("index ") && text::contains(heading, "out of bounds")) {
    return for_bad_index(heading, source, line);
  }
  if (heading.ends_with("buffer-overflow") || heading.ends_with("buffer-underflow")) {
    return for_overrun(heading, report);
  }
  if (heading.starts_with("signed integer overflow: ")) {
    return say("integer overflow: {} does not fit in `{}`",
               "정수 오버플로: {}의 값이 `{}`의 범위를 넘습니다",
               text::escaped(before(after(heading, ": "), " cannot")),
               text::escaped(before(after(heading, "type '"), "'")));
  }
  if (heading == "index out of range") {
    return say("index out of range for a vector or a string",
               "vector나 string의 인덱스가 범위 밖입니다");
  }
  if (heading == "the container is empty") {
    return say("it takes an item from a container that is empty",
               "비어 있는 컨테이너에서 원소를 꺼냅니다");
  }
  if (heading == "heap-use-after-free") {
    return say(
        "it uses memory that was freed, as happens to a reference into a vector that has grown",
        "해제된 메모리를 씁니다. vector가 커지면 그 원소의 참조도 무효가 됩니다");
  }
  if (heading.starts_with("execution reached the end of a value-returning")) {
    return say("the function ends without returning a value", "함수가 값을 반환하지 않고 끝납니다");
  }
  if (heading == "division by zero") return say("division by zero", "0으로 나눕니다");
  const std::string own = text::escaped(text::shortened(heading, 160));
  return {own, own};
}

}  // namespace upsolve::language
