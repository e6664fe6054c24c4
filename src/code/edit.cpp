#include "code/edit.hpp"

#include <algorithm>
#include <set>

#include "code/edits/editor.hpp"

namespace upsolve::code {
namespace {

// Each is shown every node.
constexpr std::array kProposers{
    change_operator, change_number, shift_value,   change_variable, swap_operands,    change_call,
    wrap_value,      mend_script,   change_string, drop_statement,  move_statement,   add_statement,
    reset_in_loop,   change_branch, widen_types,   lengthen_array,  complete_function};

}  // namespace

std::string Edit::applied_to(std::string_view source) const {
  const std::size_t first = source.substr(0, start).rfind('\n') + 1;
  const std::size_t last = std::min(source.find('\n', end), source.size() - 1) + 1;
  const std::string lines = std::string(source.substr(first, start - first))
                                .append(text)
                                .append(source.substr(end, last - end));
  return std::string(source.substr(0, first))
      .append(text::trimmed(lines).empty() ? "" : lines)
      .append(source.substr(last));
}

int Edit::line_in(std::string_view source) const {
  const std::string_view old = source.substr(start, end - start);
  const std::size_t same = std::ranges::mismatch(old, text).in1 - old.begin();
  // What is put in at the start of a line belongs to that line.
  return 1 + static_cast<int>(std::ranges::count(source.substr(0, start + same), '\n'));
}

std::vector<Edit> edits_of(const language::SourceFile& source, const Hints& hints) {
  const language::SyntaxTree tree(source.text, source.syntax);
  Editor editor(source, tree.root(), hints);
  for (const Node& node : tree.root().all().subspan(1)) {
    if (!node.is_named || node.type.ends_with("comment")) continue;
    for (const auto propose : kProposers) propose(node, editor);
  }
  std::vector<Edit> edits = std::move(editor).edits();
  const auto rank = [](const Edit& edit) {
    return std::tuple(edit.cost, edit.mistake == Mistake::unnamed, edit.start, edit.end,
                      std::string_view(edit.text));
  };
  std::ranges::sort(edits, {}, rank);
  std::set<std::tuple<std::size_t, std::size_t, std::string>> seen;
  std::erase_if(edits, [&](const Edit& edit) {
    return source.text.compare(edit.start, edit.end - edit.start, edit.text) == 0 ||
           !seen.emplace(edit.start, edit.end, edit.text).second;
  });
  return edits;
}

}  // namespace upsolve::code
