#include "code/tracing.hpp"

#include <algorithm>
#include <map>

#include "code/edits/editor.hpp"
#include "embedded/UpsolveTracer.java.hpp"
#include "embedded/tracer.h.hpp"
#include "embedded/tracer.py.hpp"

namespace upsolve::code {
namespace {

constexpr std::string_view kPythonTracer = "__import__('upsolve_tracer')";

// Working it out a second time changes nothing, and gives the same.
bool is_repeatable(const Node& target) {
  const Node* const base = target.base();
  return std::ranges::none_of(target.all(), [&](const Node& one) {
    return one.is({Kind::update, Kind::assignment, Kind::call, Kind::string}) ||
           one.type == "slice" ||
           (one.kind == Kind::name && &one != base && one.text == base->text);
  });
}

// The `a` of a.push_back(x), sort(a.begin(), a.end()) and heappush(a, x).
const Node* changed_by(const Node& call) {
  const std::string_view name = call.callee();
  const Node* const function = call.child("function");
  const Node* owner = call.child("object");
  if (function != nullptr && function->kind == Kind::member) owner = function->children.front();
  if (text::contains_any(name, {"sort", "reverse", "heap", "fill", "swap"}) &&
      !call.arguments().empty() && call.arguments().front()->type != "keyword_argument") {
    const Node* const first = call.arguments().front();
    return first->kind == Kind::call ? first->children.front()->base() : first;
  }
  const bool changes =
      text::contains_any(name, {"push", "pop", "append", "add", "put", "insert", "erase", "remove",
                                "clear", "sort", "reverse", "emplace", "offer", "extend"});
  return changes ? owner : nullptr;
}

class Tracer {
 public:
  Tracer(const language::SourceFile& source, const Node& root)
      : source_(source), variables_(root, source.syntax) {
    for (const Node& node : root.all().subspan(1)) {
      if (node.is({Kind::plain_statement, Kind::declaration})) follow_statement(node);
      if (node.is_loop() || node.kind == Kind::function) enter_body(node);
    }
  }

  [[nodiscard]] std::string text() const {
    std::string whole = source_.text;
    for (const auto& [place, words] : additions_) whole.insert(place.first, words);
    return whole;
  }

 private:
  [[nodiscard]] bool is_python() const { return source_.syntax == Syntax::python; }

  // At one place, what closes an inner part comes before what follows an outer one.
  void open(const Node& node, const std::string& words) { additions_[{node.start, 1}] += words; }
  void close(std::size_t end, const std::string& words) { additions_[{end, 0}].insert(0, words); }

  [[nodiscard]] std::string telling(const Node& whole_target, int line) const {
    const Node& target = is_repeatable(whole_target) ? whole_target : *whole_target.base();
    std::vector<std::string_view> indices;
    const Node* name = &target;
    for (; name->kind == Kind::subscript; name = name->children.front()) {
      const Node& index = *name->named_children().back();
      const bool has_brackets = index.type == "subscript_argument_list";
      indices.insert(indices.begin(),
                     has_brackets ? index.text.substr(1, index.text.size() - 2) : index.text);
    }
    if (text::contains(target.text, "\n")) return "";
    std::string more;
    for (const std::string_view index : indices) {
      more += source_.syntax == Syntax::c ? text::format("upsolve_index(({})), ", index)
                                          : text::format(", {}", index);
    }
    if (is_python()) {
      return text::format("{}.tell({}, '{}', {}{}); ", kPythonTracer, line, name->text, target.text,
                          more);
    }
    if (source_.syntax == Syntax::java) {
      return text::format(R"( if (UpsolveTracer.begin()) UpsolveTracer.tell({}, "{}", {}{});)",
                          line, name->text, target.text, more);
    }
    return text::format(R"( if (upsolve_begin({}, "{}")) {}upsolve_end(({}));)", line, name->text,
                        more, target.text);
  }

  // What it assigns, reads into or changes, other than in a function or a comprehension of its own.
  [[nodiscard]] std::string telling_of_targets(const Node& part, int line) const {
    std::string words;
    for (const Node* node = &part; part.holds(*node); ++node) {
      if (node->kind == Kind::function ||
          text::contains_any(node->type,
                             {"comprehension", "generator", "conditional", "ternary"})) {
        node += node->descendants;
        continue;
      }
      const Node* const target = target_at(*node);
      if (target != nullptr) words += telling(*target, line);
    }
    return words;
  }

  [[nodiscard]] const Node* target_at(const Node& node) const {
    const Node* target = node.kind == Kind::call ? changed_by(node) : nullptr;
    if (node.is({Kind::name, Kind::subscript, Kind::member}) && is_written(node)) target = &node;
    if (node.kind == Kind::name && node.parent->kind == Kind::declarator && node.field != "value" &&
        node.parent->child("value") != nullptr) {
      return &node;
    }
    const Node* const base = target != nullptr ? target->base() : nullptr;
    return base != nullptr && variables_.used_by(*base) != nullptr ? target : nullptr;
  }

  void follow_statement(const Node& statement) {
    const bool is_in_case =
        text::contains_any(statement.parent->type, {"case_statement", "switch_block_statement"});
    if (!statement.is_statement() && !is_in_case) return;
    const std::string words = telling_of_targets(statement, statement.line);
    if (words.empty()) return;
    if (is_python()) return close(statement.end(), "; " + words.substr(0, words.size() - 2));
    const bool needs_braces = statement.parent->kind != Kind::block && !is_in_case;
    if (needs_braces) open(statement, "{ ");
    close(statement.end(), words + (needs_braces ? " }" : ""));
  }

  // A loop's own variables, and a function's parameters.
  void enter_body(const Node& owner) {
    const Node* const body = owner.child("body");
    if (body == nullptr || owner.type == "do_statement") return;
    if (is_python() && owner.kind == Kind::each_loop && owner.child("right") != nullptr) {
      open(*owner.child("right"),
           text::format("{}.each({}, '{}', (", kPythonTracer, owner.line,
                        text::joined(text::words_of(owner.text_of("left")), " ")));
      return close(owner.child("right")->end(), "))");
    }
    const std::string words = telling_of_heading(owner, *body);
    if (words.empty()) return;
    if (!is_python()) {
      if (body->kind != Kind::block && owner.kind == Kind::function) return;
      open(*body, "{" + words);
      return close(body->end(), " }");
    }
    // A line of its own would change the numbers, so it goes into the first statement.
    const Node* const first = body->kind == Kind::block ? body->children.front() : nullptr;
    if (first != nullptr && first->kind == Kind::branch) {
      open(*first->child("condition"), "[" + text::replaced(words, "); ", "), ") + "] and (");
      close(first->child("condition")->end(), ")");
    } else if (first != nullptr && first->child("body") == nullptr) {
      open(*first, words);
    }
  }

  [[nodiscard]] std::string telling_of_heading(const Node& owner, const Node& body) const {
    std::string words;
    for (const Variable& variable : variables_.all()) {
      const bool is_in_heading =
          owner.holds(*variable.name) && variable.name < &body && !variable.is_function;
      if (is_in_heading && !text::contains(variable.type_class, "[]") &&
          !owner.text.starts_with("int main")) {
        words += telling(*variable.name, owner.line);
      }
    }
    for (const std::string_view field : {"condition", "update"}) {
      const Node* const part = owner.child(field);
      if (part != nullptr && words.empty()) words += telling_of_targets(*part, owner.line);
    }
    return words;
  }

  const language::SourceFile& source_;
  Variables variables_;
  // The last comes first, so that putting one in moves none of the others.
  std::map<std::pair<std::size_t, int>, std::string, std::greater<>> additions_;
};

}  // namespace

std::optional<TracedSource> traced(const language::SourceFile& source) {
  const language::SyntaxTree tree(source.text, source.syntax);
  if (tree.root().children.empty() || source.syntax == Syntax::javascript ||
      source.language_id == "python2") {
    return std::nullopt;
  }
  TracedSource result{Tracer(source, tree.root()).text(), {}};
  const sandbox::Path& home = source.local.home.place;
  if (source.syntax == Syntax::python) {
    result.variant.files = {{home / "upsolve_tracer.py", embedded::kTracerPy}};
  } else if (source.syntax == Syntax::java) {
    result.variant = {{"UpsolveTracer.java"},
                      {{"UpsolveTracer.java", embedded::kUpsolveTracerJava}}};
  } else {
    result.variant = {{"-O0", "-w", "-include", "upsolve-tracer.h"},
                      {{"upsolve-tracer.h", embedded::kTracerH}}};
  }
  return result;
}

std::string StepReader::read(std::string_view piece) {
  constexpr std::size_t kLongestValue = 200;
  std::string rest;
  for (const char byte : piece) {
    if (byte == '\x1e') {
      unfinished_.emplace();
    } else if (!unfinished_) {
      rest += byte;
    } else if (byte != '\x1d') {
      if (unfinished_->size() < 4 * kLongestValue) *unfinished_ += byte;
    } else {
      const std::string_view named = text::after(*unfinished_, "\x1f");
      if (steps_.size() <= kMostSteps) {
        steps_.push_back({text::leading_number(*unfinished_).value_or(0),
                          std::string(text::before(named, "\x1f")),
                          text::shortened(text::after(named, "\x1f"), kLongestValue)});
      }
      unfinished_.reset();
    }
  }
  return rest;
}

}  // namespace upsolve::code
