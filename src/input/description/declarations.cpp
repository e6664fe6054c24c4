#include "input/description/declarations.hpp"

#include <algorithm>

#include "algo/edit_distance.hpp"
#include "text/characters.hpp"

namespace upsolve::description {
namespace {

using Role = Variable::Role;
using text::say;

constexpr int kMostVariables = 200;
constexpr std::size_t kMostRules = 1000;
constexpr std::size_t kDeepestScope = 8;
constexpr std::size_t kLongestName = 60;

}  // namespace

bool is_inside(const Scope& inner, std::span<const int> outer) {
  return inner.size() >= outer.size() && std::equal(outer.begin(), outer.end(), inner.begin());
}

std::vector<Spelling> spellings_of(const std::string& name) {
  std::vector<Spelling> spellings{{name, ""}};
  for (const std::string_view ending :
       {"_ij", "ij", "_i", "_j", "i", "j", "_ji", "ji", "_ii", "ii"}) {
    if (name.size() <= ending.size() || !name.ends_with(ending)) continue;
    spellings.push_back({name.substr(0, name.size() - ending.size()),
                         std::string(ending.substr(ending.starts_with('_') ? 1 : 0))});
  }
  return spellings;
}

int innermost_repeat(const Scope& scope, std::size_t depth) {
  while (depth-- > 0) {
    if (scope[depth] >= 0) return scope[depth];
  }
  return kNone;
}

int Declarations::declare(const Token& name, Role role) {
  if (variable_count() == kMostVariables || name.text.size() > kLongestName) {
    fail_at(name.place,
            say("expected at most {} names of {} bytes",
                "이름은 {}개 이하, {}바이트 이하여야 합니다", kMostVariables, kLongestName));
  }
  const int earlier = in_view(name.text, here());
  if (earlier != kNone && role != Role::index && variable(earlier).role != Role::index) {
    fail_at(name.place,
            say("{0} is already on line {1}; to limit it there, write `1 <= {0} <= 100`",
                "{1}번째 줄에 이미 있는 이름입니다. 범위는 `1 <= {0} <= 100`처럼 쓰세요",
                text::escaped(name.text), variable(earlier).place.line));
  }
  description.variables.push_back(
      {name.text, name.place, role, scope_, innermost_repeat(scope_, scope_.size())});
  return variable_count() - 1;
}

void Declarations::enter(const Position& place, int block) {
  if (scope_.size() == kDeepestScope) {
    fail_at(place, say("expected at most {} levels", "{}겹 이하여야 합니다", kDeepestScope));
  }
  scope_.push_back(block);
}

int Declarations::open_repeat(const Position& place, Expression count,
                              const std::string& index_name) {
  const auto id = static_cast<int>(description.repeats.size());
  enter(place, id);
  const int index = declare({Token::Kind::name, index_name, place}, Role::index);
  description.repeats.push_back({place, std::move(count), index});
  return id;
}

void Declarations::open_alternative(const Position& place) {
  enter(place, kNone - ++alternatives_);
}

void Declarations::add(Rule rule) {
  if (rules.size() == kMostRules) {
    fail_at(rule.place, say("there are too many constraints", "제한이 너무 많습니다"));
  }
  rules.push_back(std::move(rule));
}

void Declarations::relate(const Position& place, Expression left, Comparison comparison,
                          Expression right) {
  add({place, {std::move(left), comparison, std::move(right)}});
}

void Declarations::limit(int id, const Expression& low, const Expression& high) {
  relate(variable(id).place, Expression::of_variable(id), Comparison::at_least, low);
  relate(variable(id).place, Expression::of_variable(id), Comparison::at_most, high);
}

Viewpoint Declarations::before(int repeat) const {
  Viewpoint outside = at(description.repeats[repeat].index);
  outside.scope.pop_back();
  return outside;
}

int Declarations::in_view(const std::string& name, const Viewpoint& from) const {
  int index = kNone;
  for (int id = from.last; id >= 0 && !name.empty(); --id) {
    const Variable& candidate = description.variables[id];
    if (candidate.name != name || !is_inside(from.scope, candidate.scope)) continue;
    // A name of the user's own goes before an i.
    if (candidate.role != Role::index) return id;
    if (index == kNone) index = id;
  }
  return index;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as subscripts are written.
void Declarations::require_names(const Formula& formula) const {
  for (const Name& name : formula.names) {
    if (name.kind == Token::Kind::quoted || name.text == "i" || name.text == "j") continue;
    static_cast<void>(all_named(name));
    for (const Formula& subscript : name.subscripts) {
      if (!subscript.is_name() || !subscript.names[0].is_any({"i", "j", "k"})) {
        require_names(subscript);
      }
    }
  }
}

bool Declarations::is_used_again(const Token& name) const {
  const auto found = uses_.find(name.text);
  return found != uses_.end() && found->second > 1;
}

void Declarations::note_names(const Tokens& tokens) {
  for (const Token& token : tokens) {
    if (token.kind != Token::Kind::name) continue;
    for (const Spelling& spelling : spellings_of(token.text)) ++uses_[spelling.name];
  }
}

std::vector<int> Declarations::all_named(const Token& name) const {
  for (const Spelling& spelling : spellings_of(name.text)) {
    std::vector<int> ids;
    for (int id = 0; id < variable_count(); ++id) {
      if (description.variables[id].name == spelling.name) ids.push_back(id);
    }
    if (!ids.empty()) return ids;
  }
  const std::string lower = text::lower_case(name.text.substr(0, kLongestName));
  for (const Variable& other : description.variables) {
    const int slips = algo::edit_distance(text::lower_case(other.name), lower);
    if (slips > (lower.size() > 3 ? 1 : 0)) continue;
    fail_at(name.place,
            say("unknown name {}; did you mean {}?", "알 수 없는 이름 {}. 혹시 {}인가요?",
                text::quoted(name.text), text::escaped(other.name)));
  }
  fail_at(name.place,
          say("unknown name {}; a value must be on a line of the input before it is used, as in "
              "`N in 1..100`",
              "알 수 없는 이름 {}. 값은 `N in 1..100`처럼 입력의 줄에 먼저 나와야 합니다",
              text::quoted(name.text)));
}

}  // namespace upsolve::description
