#include "input/description/items.hpp"

#include <algorithm>

#include "input/description/cells.hpp"
#include "input/description/resolver.hpp"
#include "input/description/unknown_words.hpp"
#include "input/description/words.hpp"
#include "text/characters.hpp"

namespace upsolve::description {
namespace {

using Role = Variable::Role;
using text::say;

Token unnamed(const Position& place) { return {Token::Kind::name, "", place}; }

// In `U, V in 1..N` the range is for both. Gives the cursor at it, if a name shares one so.
std::optional<Cursor> shared_spec(Cursor cursor, std::size_t sides) {
  for (bool is_own = true;; is_own = false) {
    if (cursor.peek().is_any({"in", ":"})) return is_own ? std::nullopt : std::optional(cursor);
    cursor.accept(",");
    if (is_kind(cursor.peek()) || take_modifier(cursor) ||
        cursor.take().kind != Token::Kind::name || take_sides(cursor).size() != sides) {
      return std::nullopt;
    }
  }
}

Spec take_own_or_shared_spec(Cursor& cursor, BareName name, const Declarations& declared) {
  const Token& next = cursor.peek();
  Spec spec;
  spec.sides = take_sides(cursor);
  std::optional<Cursor> shared = shared_spec(cursor, spec.sides.size());
  // In `N S: string N of a-z` it is not.
  if (shared && is_kind(shared->peek(1)) && !cursor.peek().is(",")) shared.reset();
  take_spec(shared ? *shared : cursor, spec);
  name.shares_range = shared.has_value();
  if (is_kind(next)) refuse_word_before(name.token);
  if (&cursor.peek() == &next) refuse_unknown_word(name, declared);
  for (const Modifier& modifier : spec.modifiers) {
    if (!shared || !spec.sides.empty() || modifier.kind > Modifier::Kind::order) continue;
    fail_at(modifier.place,
            say("for several names this could mean two things; write `X != Y` or `X < Y` within a "
                "line, or `distinct X Y` for rows that differ",
                "이름이 여럿이면 뜻이 모호합니다. 한 줄 안에서는 `X != Y`나 `X < Y`, 서로 다른 "
                "줄은 `distinct X Y`로 쓰세요"));
  }
  return spec;
}

void describe(const Spec& spec, int id, Declarations& declared) {
  Variable& variable = declared.variable(id);
  variable.words = spec.listed.words;
  variable.meanings = spec.listed.meanings;
  if (spec.range && spec.range->high) {
    const Expression low = resolve_here(spec.range->low, declared);
    const Expression high = resolve_here(*spec.range->high, declared);
    if (low.mentions(id) || high.mentions(id)) {
      fail_at(variable.place,
              say("this range is also for {0}, and depends on it; give {0} a range of its own",
                  "이 범위는 {0}에도 적용되는데 {0}에 의존합니다. {0}의 범위를 따로 쓰세요",
                  text::escaped(variable.name)));
    }
    declared.limit(id, low, high);
  }
  for (const WrittenQuota& quota : spec.quotas) add_quota(quota, id, declared);
  if (spec.border) require_border(*spec.border, id, declared);
}

// Adds the item to `nodes`, and tells whether it is a grid, which takes lines of its own.
bool take_named(Cursor& cursor, bool follows_rules, Declarations& declared,
                std::vector<Node>& nodes) {
  Token name = is_kind(cursor.peek()) ? unnamed(cursor.peek().place) : cursor.take();
  const Spec spec = take_own_or_shared_spec(cursor, {name, follows_rules, false}, declared);
  if (name.text.empty() && spec.is_grid) name.text = "grid";
  if (spec.sides.size() > (spec.is_grid && spec.is_string ? 1 : 2)) {
    fail_at(name.place, say("an array has at most two sides; put it in a `repeat`",
                            "배열은 2차원까지입니다. `repeat` 안에 넣으세요"));
  }
  const bool has_rows = spec.sides.size() == 2 || spec.is_grid;
  const auto outermost = static_cast<int>(declared.description.repeats.size());

  std::vector<Node>* inner = &nodes;
  const std::size_t depth = spec.sides.size() + (spec.is_string ? 1 : 0);
  // The innermost repeat has the value itself as its child.
  const auto nest = [&](Node::Kind kind, std::size_t side) {
    inner = &inner->back().children;
    if (side + 1 < depth) inner = &inner->emplace_back(Node{kind}).children;
  };
  for (std::size_t side = 0; side < spec.sides.size(); ++side) {
    open_counted(unnamed(name.place), spec.sides[side], side == 0 ? "i" : "j", declared, *inner);
    nest(has_rows && side == 0 ? Node::Kind::line : Node::Kind::group, side);
  }
  const auto word = static_cast<int>(declared.description.repeats.size());
  if (spec.is_string) {
    open_counted(name, spec.length, spec.is_grid ? "j" : "", declared, *inner);
    declared.description.repeats[word].is_word = true;
    nest(Node::Kind::group, depth);
  }
  const int id = declared.declare(name, depth > 0 ? Role::element : Role::single);
  inner->push_back({Node::Kind::value, id});
  const bool is_list_of_words = spec.is_string && !spec.sides.empty() && !spec.is_grid;
  if (depth > 0) declared.variable(id).series = is_list_of_words ? word : outermost;
  declared.variable(id).sides = static_cast<int>(depth);
  describe(spec, id, declared);
  for (const Modifier& modifier : spec.modifiers) {
    if (is_list_of_words && modifier.kind == Modifier::Kind::distinct) {
      require_distinct_rows(modifier.place, word - 1, {id}, declared);
    } else {
      apply(modifier, id, declared);
    }
  }
  for (std::size_t i = 0; i < depth; ++i) declared.close();
  return has_rows;
}

}  // namespace

void open_counted(const Token& name, const std::optional<Count>& count,
                  const std::string& index_name, Declarations& declared, std::vector<Node>& nodes) {
  const bool is_open = !count || count->high;
  Expression times;
  if (is_open) {
    const std::string length_name = name.text.empty() ? "" : '|' + name.text + '|';
    const int length = declared.declare({name.kind, length_name, name.place}, Role::length);
    if (count && count->high) {
      declared.limit(length, resolve_here(count->low, declared),
                     resolve_here(*count->high, declared));
    }
    nodes.push_back({Node::Kind::value, length});
    times = Expression::of_variable(length);
  } else if (count->low.is_name() && count->low.names[0].text == "i") {
    fail_at(count->low.place,
            say("brackets hold a length, so one value needs none; for rows that grow, write "
                "`repeat N as row` and `A[row]`",
                "대괄호에는 길이를 쓰므로 값 하나에는 필요 없습니다. 점점 길어지는 줄은 "
                "`repeat N as row`와 `A[row]`로 쓰세요"));
  } else {
    times = resolve_here(count->low, declared);
  }
  const int repeat = declared.open_repeat(name.place, std::move(times), index_name);
  declared.description.repeats[repeat].is_open = is_open;
  nodes.push_back({Node::Kind::repeat, repeat});
}

Node take_line(Cursor& cursor, Declarations& declared, std::vector<Node> nodes) {
  refuse_unknown_property(cursor, declared);
  bool follows_rules = !nodes.empty() && !cursor.previous().is_any({",", ":", "with"});
  std::optional<Position> grid;
  for (int items = static_cast<int>(nodes.size()); !cursor.at_end(); ++items) {
    const Token& token = cursor.peek();
    if (token.kind == Token::Kind::quoted || token.kind == Token::Kind::number || token.is("-")) {
      nodes.push_back(
          {.kind = Node::Kind::text, .text = take_literal(cursor), .place = token.place});
    } else if (token.is("..")) {
      fail_at(token.place, say("write `A[N]` for N values, or `N in 1..100` for a range",
                               "값 N개는 `A[N]`, 범위는 `N in 1..100`처럼 쓰세요"));
    } else if (token.kind != Token::Kind::name || token.is_any({"in", "of", "to", "with"})) {
      cursor.fail_expecting(say("a name", "이름"));
    } else if (take_named(cursor, follows_rules, declared, nodes)) {
      grid = token.place;
    }
    if (grid && items > 0) {
      fail_at(*grid, say("a grid needs a line of its own", "격자는 따로 한 줄에 써야 합니다"));
    }
    const bool is_bare = &cursor.previous() == &token;
    follows_rules = !cursor.accept_any({",", ";"}) && !is_bare;
  }
  return {grid ? Node::Kind::group : Node::Kind::line, kNone, std::move(nodes)};
}

}  // namespace upsolve::description
