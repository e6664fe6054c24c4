#include "code/switched.hpp"

#include <algorithm>
#include <map>

#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::code {
namespace {

// It includes no header, and has no `int`, which is often a macro. 2 is ITIMER_PROF.
constexpr std::string_view kChooserInC = R"(
long upsolve_atol(const char*) __asm__("atol");
signed upsolve_setitimer(signed, const void*, void*) __asm__("setitimer");
static long upsolve_site, upsolve_edit;
__attribute__((constructor(101))) static void upsolve_choose(signed upsolve_count, char** upsolve_words) {
  long upsolve_time[4] = {0, 0, 0, 0};
  upsolve_site = upsolve_atol(upsolve_words[1]);
  upsolve_edit = upsolve_atol(upsolve_words[2]);
  upsolve_time[2] = upsolve_atol(upsolve_words[3]) / 1000;
  upsolve_time[3] = upsolve_atol(upsolve_words[3]) % 1000 * 1000;
  upsolve_setitimer(2, upsolve_time, 0);
}
)";
// Fields are set before `main` is given its arguments. The server takes this error for an exit.
constexpr std::string_view kChooserInJava = R"(
final class Upsolve {
  static final String[] WORDS = System.getProperty("sun.java.command").split(" ");
  static final int SITE = Integer.parseInt(WORDS[1]), EDIT = Integer.parseInt(WORDS[2]);
  static void exit(int status) { throw new Error("exit " + status); }
}
)";

bool is_condition(const Node& node) {
  const auto declares = [](const Node& one) { return one.kind == Kind::declaration; };
  // A compiler knows that `while (true)` does not end, and may rely on it.
  return node.field == "condition" &&
         (node.parent->is_loop() || node.parent->kind == Kind::branch) && node.text != "(true)" &&
         std::ranges::none_of(node.all(), declares);
}

bool is_first_value(const Node& node, const language::SourceFile& source) {
  const Node& declarator = *node.parent;
  if (node.field != "value" || declarator.kind != Kind::declarator ||
      declarator.children.size() != 3 || declarator.children.front()->kind != Kind::name ||
      node.text.starts_with('{')) {
    return false;
  }
  const Node& declaration = *declarator.parent;
  const Node* const type = declaration.child("type");
  const bool is_global_in_c =
      source.language_id == "c" && node.enclosing(Kind::function) == nullptr;
  return type != nullptr && !is_global_in_c && !text::contains(declaration.text, "const") &&
         (text::contains_any(type->type,
                             {"primitive", "sized", "integral", "floating", "boolean"}) ||
          type->text == "ll");
}

bool is_whole_statement(const Node& node) {
  const bool is_body = node.kind == Kind::block && node.parent->kind == Kind::function;
  return is_body || (node.is_statement() && node.kind != Kind::declaration &&
                     node.enclosing(Kind::function) != nullptr);
}

// The text round the unedited site, round each alternative, and round the last of them.
struct Frame {
  std::string opening;
  std::string middle;
  std::string test;
  std::string before;
  std::string after;
  std::string between;
  std::string closing;
};

Frame frame_for(const Node& site, bool is_java) {
  const std::string other_site =
      text::format("{} != {}", is_java ? "Upsolve.SITE" : "upsolve_site", site.start);
  const char* const edit = is_java ? "Upsolve.EDIT" : "upsolve_edit";
  if (site.field != "condition" && site.field != "value") {
    return {text::format("{{ if ({}) {{ ", other_site),
            " } else",
            text::format("if ({} == #)", edit),
            " { ",
            " }",
            " else",
            " }"};
  }
  const bool is_test = site.field == "condition";
  const std::string before =
      is_test ? "((" : text::format("({})((", site.parent->parent->text_of("type"));
  const std::string after = is_test && !is_java ? ") ? 1 : 0)" : "))";
  return {text::format("({} ? {}", other_site, before),
          after + " :",
          text::format("{} == # ? ", edit),
          before,
          after,
          " :",
          ")"};
}

class Writer {
 public:
  explicit Writer(const language::SourceFile& source) : source_(source) {}

  void copy_up_to(std::size_t end) {
    add(std::string_view(source_.text).substr(copied_, end - copied_));
    copied_ = end;
  }

  void add(std::string_view more) {
    text_ += more;
    line_ += static_cast<int>(std::ranges::count(more, '\n'));
  }

  // Each gets lines of its own, so that an error names it.
  void close(const Node& site, const std::vector<Alternative*>& alternatives) {
    const Frame frame = frame_for(site, source_.syntax == Syntax::java);
    copy_up_to(site.end());
    add(frame.middle);
    for (Alternative* const one : alternatives) {
      const bool is_last = one == alternatives.back();
      std::string edited(site.text);
      edited.replace(one->edit->start - site.start, one->edit->end - one->edit->start,
                     one->edit->text);
      add("\n");
      one->first_line = line_;
      if (!is_last) add(text::replaced(frame.test, "#", std::to_string(one->number)));
      add(frame.before + edited + frame.after + (is_last ? "" : frame.between));
      one->last_line = line_;
    }
    add("\n" + frame.closing);
  }

  std::string text() && { return std::move(text_); }

 private:
  const language::SourceFile& source_;
  std::string text_;
  std::size_t copied_ = 0;
  int line_ = 1;
};

}  // namespace

const Node* site_of(const Edit& edit, const Node& root, const language::SourceFile& source) {
  const Node* site = nullptr;
  for (const Node& node : root.all().subspan(1)) {
    if (node.start > edit.start || node.end() < edit.end) continue;
    if (is_condition(node) || is_first_value(node, source) || is_whole_statement(node)) {
      site = &node;
    }
  }
  return site;
}

std::string switched(const language::SourceFile& source, const Node& root,
                     std::span<Alternative> alternatives) {
  const bool is_java = source.syntax == Syntax::java;
  std::map<const Node*, std::vector<Alternative*>> sites;
  for (Alternative& one : alternatives) sites[one.site].push_back(&one);
  Writer writer(source);
  // After the first headers, which may be precompiled.
  const auto first = std::ranges::find_if(
      root.children, [](const Node* one) { return !one->text.starts_with('#'); });
  if (!is_java && first != root.children.end()) {
    writer.copy_up_to(
        std::min((*first)->start, sites.empty() ? SIZE_MAX : sites.begin()->first->start));
    writer.add(kChooserInC);
  }
  std::vector<const Node*> open;
  const auto close_up_to = [&](const Node* next) {
    for (; !open.empty() && (next == nullptr || !open.back()->holds(*next)); open.pop_back()) {
      writer.close(*open.back(), sites[open.back()]);
    }
  };
  for (const auto& entry : sites) {
    close_up_to(entry.first);
    writer.copy_up_to(entry.first->start);
    writer.add(frame_for(*entry.first, is_java).opening);
    open.push_back(entry.first);
  }
  close_up_to(nullptr);
  writer.copy_up_to(source.text.size());
  if (!is_java) return std::move(writer).text();
  return text::replaced(std::move(writer).text(), "System.exit(", "Upsolve.exit(")
      .append(kChooserInJava);
}

}  // namespace upsolve::code
