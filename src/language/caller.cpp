#include "language/caller.hpp"

#include <algorithm>
#include <tuple>

#include "embedded/UpsolveCaller.java.hpp"
#include "embedded/caller.hpp.hpp"
#include "embedded/caller.js.hpp"
#include "embedded/caller.py.hpp"
#include "language/functions.hpp"
#include "language/source_file.hpp"
#include "language/syntax_tree.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using text::say;
using Functions = std::vector<Function>;
using Order = std::vector<std::size_t>;

// What LeetCode defines for every source.
struct Supplied {
  std::string_view name;
  std::string_view in_cpp;
  std::string_view in_java;
};

constexpr auto kSupplied = std::to_array<Supplied>({
    {"ListNode",
     "struct ListNode { int val; ListNode* next; "
     "ListNode(int x = 0, ListNode* n = nullptr) : val(x), next(n) {} };",
     "class ListNode { int val; ListNode next; ListNode() {} ListNode(int x) { val = x; } "
     "ListNode(int x, ListNode n) { val = x; next = n; } }"},
    {"TreeNode",
     "struct TreeNode { int val; TreeNode* left; TreeNode* right; TreeNode(int x = 0, "
     "TreeNode* l = nullptr, TreeNode* r = nullptr) : val(x), left(l), right(r) {} };",
     "class TreeNode { int val; TreeNode left, right; TreeNode() {} TreeNode(int x) { val = x; } "
     "TreeNode(int x, TreeNode l, TreeNode r) { val = x; left = l; right = r; } }"},
    {"Pair", "",
     "class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> { "
     "Pair(K key, V value) { super(key, value); } }"},
});

bool mentions(const SourceFile& source, std::string_view name) {
  return std::ranges::count(tokens_of(source.code), name) > 0;
}

bool defines(const SourceFile& source, std::string_view name) {
  const std::vector<std::string_view> tokens = tokens_of(source.code);
  return std::ranges::adjacent_find(tokens, [&](std::string_view word, std::string_view next) {
           return next == name && (word == "class" || word == "struct" || word == "record" ||
                                   word == "function" || word == "var" || word == "const");
         }) != tokens.end();
}

bool reads_input(const SourceFile& source) {
  if (source.syntax == Syntax::python) {
    return text::contains_any(source.code, {"input(", "stdin", "open(", "fileinput"});
  }
  if (source.syntax != Syntax::javascript) return mentions(source, "main");
  return text::contains_any(source.code, {"stdin", "readFileSync", "readline"});
}

[[noreturn]] void refuse_call(const SourceFile& source, const Message& cause) {
  throw InputError(InputError::Kind::malformed, {source.path}, cause);
}

// A type of one problem's own, such as `Node`; empty if it has none. `LL` is only a short name.
std::string_view strange_type_in(const std::string& type) {
  constexpr std::string_view kKnown =
      " TreeNode ListNode String List ArrayList LinkedList Integer Long Double Float Boolean "
      "Character Optional None Tuple Sequence Iterable Set Collection Deque Any Union Array ";
  for (const std::string_view word : tokens_of(type)) {
    const bool is_class = word.size() > 2 && word[0] >= 'A' && word[0] <= 'Z' && word[1] >= 'a';
    if (is_class && !text::contains(kKnown, text::format(" {} ", word))) return word;
  }
  return "";
}

std::string_view strange_type_in(const Function& function) {
  for (const Parameter& parameter : function.parameters) {
    if (!strange_type_in(parameter.type).empty()) return strange_type_in(parameter.type);
  }
  return strange_type_in(function.result_type);
}

// Null if there is none. Helpers are private, or are called by the one that they help.
const Function* entry_among(const Functions& functions, const Call& call) {
  const bool has_class = std::ranges::count(functions, "Solution", &Function::owner) > 0;
  const auto rank = [&](const Function& one) {
    const bool is_eligible = one.owner == (has_class ? "Solution" : "") && one.name != one.owner &&
                             one.name != "main" && !one.name.starts_with('~');
    return std::tuple(!is_eligible, one.name != "solution", !one.is_public,
                      call.arguments && !one.takes(call.arguments->size()), one.is_called);
  };
  const auto best = std::ranges::min_element(functions, {}, rank);
  return best != functions.end() && !std::get<0>(rank(*best)) ? &*best : nullptr;
}

// "tree", "list" for a linked one, "[tree" for a list of trees; empty for what JSON has.
std::string kind_of(const Parameter& parameter, const SourceFile& source) {
  std::string type = parameter.type;
  // In a source without types, the names are LeetCode's.
  if (type.empty() && parameter.name.starts_with("root") && mentions(source, "left")) {
    type = "TreeNode";
  }
  if (type.empty() && parameter.name.starts_with("head") && mentions(source, "next")) {
    type = "ListNode";
  }
  if (!text::contains_any(type, {"TreeNode", "ListNode"})) return "";
  return text::format("{}{}", text::contains_any(type, {"List[", "list[", "[]"}) ? "[" : "",
                      text::contains(type, "TreeNode") ? "tree" : "list");
}

// Some of Programmers' tables have `works, n` where the site calls `solution(n, works)`. Gives each
// parameter's place among the arguments, or nothing if they go in order.
Order order_of(const Function& entry, const Call& call) {
  constexpr std::size_t kMostDigits = 10;
  const Words names = call.arguments.value_or(Words());
  if (entry.name != "solution" || names.size() > kMostDigits ||
      !std::ranges::is_permutation(entry.parameters, names, {}, &Parameter::name)) {
    return {};
  }
  Order order;
  for (const Parameter& one : entry.parameters) {
    order.push_back(std::ranges::find(names, one.name) - names.begin());
  }
  return std::ranges::is_sorted(order) ? Order() : order;
}

class CallerWriter {
 public:
  // `entry` is null for a class with its list of calls.
  CallerWriter(const SourceFile& source, const Function* entry, std::string owner, Functions called,
               Order order = {})
      : source_(source),
        entry_(entry),
        owner_(std::move(owner)),
        called_(std::move(called)),
        order_(std::move(order)) {}

  [[nodiscard]] Caller write() const {
    if (source_.syntax == Syntax::c) return in_cpp();
    return source_.syntax == Syntax::java ? in_java() : in_script();
  }

 private:
  [[nodiscard]] bool is_leetcodes() const {
    return entry_ == nullptr || (entry_->name != "solution" && !owner_.empty());
  }

  [[nodiscard]] std::string order_text(std::string_view between) const {
    Words places(order_.size());
    std::ranges::transform(order_, places.begin(),
                           [](std::size_t at) { return std::to_string(at); });
    return text::joined(places, between);
  }

  [[nodiscard]] std::string supplied(std::string_view Supplied::*text) const {
    std::string all;
    for (const Supplied& one : kSupplied) {
      if (mentions(source_, one.name) && !defines(source_, one.name)) all.append(one.*text) += '\n';
    }
    return all;
  }

  [[nodiscard]] std::string cpp_call_of(const Function& function) const {
    Words types;
    for (const Parameter& one : function.parameters) {
      if (!one.is_optional) types.push_back(one.type);
    }
    Words given{"upsolve_arguments..."};
    if (!order_.empty()) given.clear();
    for (std::size_t at = 0; at < order_.size(); ++at) {
      types.resize(order_.size());
      types[order_[at]] = function.parameters[at].type;
      given.push_back(text::format("std::get<{}>(std::tie(upsolve_arguments...))", order_[at]));
    }
    std::string call = text::format("return {}{}({})", owner_.empty() ? "::" : "upsolve_object->",
                                    function.name, text::joined(given, ", "));
    if (function.name == owner_) {
      call = text::format("upsolve_object = new {}(upsolve_arguments...)", owner_);
    }
    return text::format(
        "  upsolve_calls.offer<void({})>(\"{}\", [&](auto&... upsolve_arguments) {{ {}; }});\n",
        text::joined(types, ", "), function.name, call);
  }

  [[nodiscard]] Caller in_cpp() const {
    const std::string header = text::format("{}.hpp", kCallerName);
    Caller caller{.files = {{header, std::string(embedded::kCallerHpp)}},
                  .flags = {"-include", header, "-Dmain=upsolve_users_main"}};
    if (is_leetcodes()) {
      caller.flags.insert(caller.flags.begin(), {"-include", "bits/stdc++.h"});
      caller.files[0].second += "using namespace std;\n" + supplied(&Supplied::in_cpp);
    }
    std::string& main = caller.suffix;
    main = text::format(
        "\n#undef main\n#line 1 \"{0}\"\nsigned main() {{\n  {0}::Calls upsolve_calls(\"{1}\");\n",
        kCallerName, entry_ != nullptr ? entry_->name : "");
    const bool has_constructor = std::ranges::count(called_, owner_, &Function::name) > 0;
    if (!owner_.empty()) {
      main += text::format("  {}* upsolve_object = {};\n", owner_,
                           entry_ != nullptr ? "new Solution()" : "nullptr");
    }
    main += "  while (upsolve_calls.next()) {\n";
    if (entry_ == nullptr && !has_constructor) main += cpp_call_of({owner_, owner_});
    for (const Function& function : called_) main += cpp_call_of(function);
    main += "  }\n}\n";
    return caller;
  }

  [[nodiscard]] Caller in_java() const {
    const std::string& package = source_.java.package;
    const std::string name = text::format("{}.java", kCallerName);
    Caller caller{.suffix = '\n' + supplied(&Supplied::in_java),
                  .files = {{name, text::with_constants(
                                       std::string(embedded::kUpsolveCallerJava),
                                       {{"class", package + (package.empty() ? "" : ".") + owner_},
                                        {"function", entry_ != nullptr ? entry_->name : ""},
                                        {"order", order_text("")}})}},
                  .flags = {name}};
    if (!is_leetcodes()) return caller;
    caller.prefix_offset = package.empty() ? 0 : source_.code.find(';') + 1;
    caller.prefix =
        "import java.util.*; import java.util.function.*; import java.util.stream.*; "
        "import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; ";
    return caller;
  }

  [[nodiscard]] Caller in_script() const {
    const bool is_python = source_.syntax == Syntax::python;
    Words kinds;
    for (const Function& function : called_) {
      Words own;
      for (const Parameter& one : function.parameters) own.push_back(kind_of(one, source_));
      kinds.push_back(text::format(R"("{}": "{}")", function.name, text::joined(own, " ")));
    }
    std::string text(is_python ? embedded::kCallerPy : embedded::kCallerJs);
    if (is_python && is_leetcodes()) {
      text += text::format("supply_names(\"{}\")\n", slow_modules());
    }
    const bool is_in_place = entry_ != nullptr && !entry_->returns_value &&
                             entry_->name != "solution" &&
                             (entry_->result_type.empty() || entry_->result_type == "None");
    text += text::format("call(\"{}\", \"{}\", \"{}\", {{{}}}, {}, [{}])\n", source_.copy_name,
                         owner_, entry_ != nullptr ? entry_->name : "", text::joined(kinds, ", "),
                         is_in_place ? 1 : 0, order_text(", "));
    const std::string script =
        source_.local.home.place / text::format("{}.{}", kCallerName, is_python ? "py" : "cjs");
    return {.files = {{script, text}}, .script = script};
  }

  // They take longer to import than most programs take to run.
  [[nodiscard]] std::string slow_modules() const {
    const std::string& code = source_.code;
    return text::format(
        "{}{}{}{}", text::contains_any(code, {"rand", "choice", "shuffle"}) ? "random " : "",
        text::contains_any(code, {"date", "timedelta"}) ? "datetime " : "",
        text::contains_any(code, {"statistics", "mean(", "median(", "mode("}) ? "statistics " : "",
        text::contains_any(code, {"SortedList", "SortedDict", "SortedSet"}) ? "sortedcontainers"
                                                                            : "");
  }

  const SourceFile& source_;
  const Function* entry_;
  std::string owner_;
  Functions called_;
  Order order_;
};

void require_callable_language(const SourceFile& source) {
  const bool is_known = source.syntax == Syntax::python || source.syntax == Syntax::java ||
                        source.syntax == Syntax::javascript || source.syntax == Syntax::c;
  if (!is_known || source.language_id == "c" || source.language_id == "python2") {
    refuse_call(source, say("a function can be called in Python 3, Java, C++ and JavaScript, and "
                            "not in the language {}",
                            "함수는 Python 3, Java, C++, JavaScript에서만 호출할 수 있습니다. 이 "
                            "파일의 언어: {}",
                            source.language_id));
  }
  for (const std::string_view name : {"PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"}) {
    if (source.syntax != Syntax::javascript || !mentions(source, name) || defines(source, name)) {
      continue;
    }
    refuse_call(source, say("upsolve does not supply LeetCode's {}",
                            "upsolve는 LeetCode의 {} 클래스를 제공하지 않습니다", name));
  }
}

void require_callable(const Function& entry, const Call& call, const SourceFile& source) {
  if (const std::string_view type = strange_type_in(entry); !type.empty()) {
    refuse_call(source,
                say("{} has the type {} in its signature; upsolve supports numbers, strings, "
                    "booleans, lists, TreeNode and ListNode",
                    "{} 함수가 {} 자료형을 씁니다. upsolve는 수, 문자열, 불리언, 리스트, TreeNode, "
                    "ListNode만 지원합니다",
                    text::escaped(entry.name), text::escaped(type)));
  }
  // JavaScript passes over any that it has no name for.
  if (!call.arguments || entry.takes(call.arguments->size()) ||
      (source.syntax == Syntax::javascript && entry.parameters.size() < call.arguments->size())) {
    return;
  }
  refuse_call(
      source,
      say("{} takes {}, and the problem's examples give {}",
          "{} 함수는 {}를 받는데, 문제의 예제에는 {}개가 있습니다", text::escaped(entry.name),
          text::counted(std::ssize(entry.parameters), "parameter", "parameters", "매개변수"),
          call.arguments->size()));
}

Caller caller_of_class(const SourceFile& source, const std::string& name, Functions functions) {
  if (!defines(source, name)) {
    refuse_call(source, say("the problem calls the class {}, which this source does not define",
                            "문제는 {} 클래스를 호출하는데, 이 소스에는 그 클래스가 없습니다",
                            text::escaped(name)));
  }
  std::erase_if(functions, [&](const Function& one) {
    return (one.owner != name && one.name != name) || !one.is_public || one.name.starts_with('~') ||
           one.name.starts_with("operator") || !strange_type_in(one).empty();
  });
  return CallerWriter(source, nullptr, name, std::move(functions)).write();
}

}  // namespace

std::string Caller::hidden_in(std::string_view words) const {
  std::string rest;
  bool is_callers = false;
  for (const std::string_view line : text::lines_of(words)) {
    // GCC quotes the source under its message, as in `  12 | f(x);`.
    const bool is_quoted = line.starts_with(' ') && text::contains(line.substr(0, 8), " |");
    is_callers = (is_callers && is_quoted) ||
                 text::contains_any(line, {kCallerName, "upsolve_call", ".reflect.",
                                           "node:internal", "from <command-line>"});
    if (!is_callers) {
      rest.append(prefix.empty() ? std::string(line) : text::replaced(line, prefix, "")) += '\n';
    }
  }
  return rest;
}

std::optional<Caller> caller_for(const SourceFile& source, const Call& call) {
  const Functions functions = functions_in(source.text, source.syntax);
  const Function* const entry = entry_among(functions, call);
  const bool is_named = call.class_name.empty() ? entry != nullptr && (entry->name == "solution" ||
                                                                       !entry->owner.empty())
                                                : defines(source, call.class_name);
  // A learner's own `main` only tries the function out. A script's input() would run all the same.
  const bool is_script = source.syntax == Syntax::python || source.syntax == Syntax::javascript;
  const bool is_guarded = !is_script || text::contains(source.code, "__name__");
  if (reads_input(source) && !(is_named && is_guarded)) return std::nullopt;
  require_callable_language(source);
  if (!call.class_name.empty()) return caller_of_class(source, call.class_name, functions);
  // Then the compiler says what is wrong.
  const bool is_broken = !SyntaxTree(source.text, source.syntax).is_clean();
  const Function unknown{mentions(source, "Solution") ? "Solution" : "", "unknown"};
  if (entry == nullptr && is_broken) {
    return CallerWriter(source, &unknown, unknown.owner, {}).write();
  }
  if (entry == nullptr) {
    refuse_call(source, say("the problem calls a function, and this source has no `solution` and "
                            "no method in `class Solution`",
                            "함수를 호출하는 문제인데, 이 소스에는 `solution` 함수도 `class "
                            "Solution`의 메서드도 없습니다"));
  }
  if (!is_broken) require_callable(*entry, call, source);
  Caller caller =
      CallerWriter(source, entry, entry->owner, {*entry}, order_of(*entry, call)).write();
  caller.returns_int = source.syntax != Syntax::python &&
                       !text::contains(entry->result_type, "long") &&
                       text::contains_any(entry->result_type, {"int", "Integer"});
  return caller;
}

std::optional<Words> parameters_if_only_function(const SourceFile& source) {
  const bool has_comment =
      source.syntax == Syntax::javascript && text::contains(source.text, "@param {");
  if (!has_comment && !text::contains(source.code, "olution")) return std::nullopt;
  const Functions functions = functions_in(source.text, source.syntax);
  const Function* const entry = entry_among(functions, {});
  if (entry == nullptr || entry->parameters.empty() || reads_input(source) ||
      (entry->name != "solution" && entry->owner.empty() && !has_comment)) {
    return std::nullopt;
  }
  Words names;
  for (const Parameter& one : entry->parameters) {
    if (!one.is_optional) names.push_back(one.name);
  }
  return names;
}

}  // namespace upsolve::language
