#include "code/edits/editor.hpp"
#include "text/characters.hpp"

namespace upsolve::code {
namespace {

std::string spelled_in_quotes(std::string_view word, char quote) {
  const std::string mark(1, quote);
  return text::replaced(text::replaced(word, "\\", "\\\\"), mark, "\\" + mark);
}

// "Case 1:" may have been meant as "Case #1:".
void change_marks(std::size_t start, std::string_view inside, char quote, Editor& editor) {
  constexpr std::size_t kLongestRespelled = 60;
  if (inside.size() > kLongestRespelled) return;
  std::string marks = " ";
  for (const char mark : text::joined(editor.hints.words, "")) {
    if (text::is_visible(mark) && !text::is_word_character(mark) &&
        marks.find(mark) == std::string::npos) {
      marks += mark;
    }
  }
  for (std::size_t at = 0; at <= inside.size(); ++at) {
    const std::size_t place = start + at;
    const bool is_mark = at < inside.size() && !text::is_word_character(inside[at]);
    if (is_mark) editor.replace(place, place + 1, "", 5);
    if (at > 0 && !is_mark && at < inside.size() && text::is_word_character(inside[at - 1])) {
      continue;
    }
    for (const char mark : marks.substr(0, 5)) {
      editor.replace(place, place, spelled_in_quotes({&mark, 1}, quote), 6);
    }
  }
}

void change_formats(std::size_t start, std::string_view inside, Editor& editor) {
  for (std::size_t at = 0; at + 2 < inside.size(); ++at) {
    if (inside[at] != '.' || !text::is_digit(inside[at + 1]) ||
        !text::contains("fl", inside.substr(at + 2, 1))) {
      continue;
    }
    for (const char* const digits : {"0", "1", "2", "3", "4", "6", "9"}) {
      editor.replace(start + at + 1, start + at + 2, digits, 3);
    }
  }
  if (!editor.is(Syntax::c)) return;
  for (std::size_t at = 0; (at = inside.find('%', at)) != std::string_view::npos; ++at) {
    const std::string_view rest = inside.substr(at + 1);
    if (rest.starts_with('d')) {
      editor.replace(start + at, start + at + 1, "%ll", 3, Mistake::overflow);
    }
    if (rest.starts_with('f')) editor.replace(start + at, start + at + 1, "%l", 3);
    if (rest.starts_with('c')) {
      editor.replace(start + at, start + at + 1, " %", 3, Mistake::kept_newline);
    }
  }
}

}  // namespace

void change_string(const Node& node, Editor& editor) {
  const std::vector<std::string>& words = editor.hints.words;
  if ((node.kind == Kind::number || node.kind == Kind::name) && is_printed(node) &&
      !editor.is(Syntax::c)) {
    for (const std::string& word : words) {
      editor.replace(node, "\"" + spelled_in_quotes(word, '"') + "\"", 7);
    }
  }
  if (node.kind != Kind::string || node.text.size() < 2 || node.parent->text.starts_with('#')) {
    return;
  }
  const char quote = node.text.back();
  const std::size_t opening = node.text.find(quote) + 1;
  if (opening >= node.text.size() || text::contains(node.text, "\n")) return;
  const std::size_t start = node.start + opening;
  const std::string_view inside = node.text.substr(opening, node.text.size() - 1 - opening);
  const auto put = [&](std::string other, int cost) {
    editor.replace(start, start + inside.size(), std::move(other), cost);
  };
  const std::string ending = inside.ends_with("\\n") ? "\\n" : "";
  for (const std::string& word : words) {
    const std::string spelled = spelled_in_quotes(word, quote);
    // "yes" for "YES" is likelier than another word altogether.
    const bool is_recased = text::lower_case(spelled + ending) == text::lower_case(inside);
    put(spelled + ending, is_recased ? 1 : 3);
    for (const std::string_view own : text::words_of(inside)) {
      if (own.size() < inside.size()) put(text::replaced(inside, own, spelled), 5);
    }
  }
  if (node.type.starts_with("char")) return;
  put(ending.empty() ? text::format("{}\\n", inside)
                     : std::string(inside.substr(0, inside.size() - 2)),
      3);
  put(inside == " " ? "\\n" : " ", 5);
  put("", 5);
  change_formats(start, inside, editor);
  change_marks(start, inside, quote, editor);
}

}  // namespace upsolve::code
