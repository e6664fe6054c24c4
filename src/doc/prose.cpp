#include "doc/prose.hpp"

#include <algorithm>
#include <utility>

namespace upsolve::doc {

void Prose::add(Kind kind, std::string_view text) {
  if (kind == Kind::text && !pieces_.empty() && pieces_.back().kind == kind) {
    pieces_.back().text += text;
  } else {
    pieces_.push_back({kind, std::string(text)});
  }
}

void Prose::start(Element element, std::string_view text) {
  open_.push_back(element);
  pieces_.push_back({Kind::start, std::string(text), element});
}

void Prose::end_innermost() {
  pieces_.push_back({Kind::end, "", open_.back()});
  open_.pop_back();
}

bool Prose::is_within(Element element) const {
  return std::ranges::find(open_.rbegin(), open_.rend(), element) != open_.rend();
}

void Prose::end(Element element) {
  if (!is_within(element)) return;
  while (!is_in(element)) end_innermost();
  end_innermost();
}

void Prose::restart(Element element) {
  if (is_in(element)) end_innermost();
  start(element);
}

Pieces Prose::pieces() && {
  while (!open_.empty()) end_innermost();
  return std::move(pieces_);
}

}  // namespace upsolve::doc
