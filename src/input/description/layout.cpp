#include <numeric>

#include "input/description/items.hpp"
#include "input/description/parse.hpp"
#include "input/description/resolver.hpp"
#include "text/characters.hpp"

namespace upsolve::description {
namespace {

using text::say;

// Takes one word that says what kind of graph it is, if one comes next.
bool take_trait(Cursor& cursor, Graph& graph) {
  if (const std::optional<int> first = take_first_number(cursor)) {
    graph.first_vertex = *first;
    return true;
  }
  const Token& word = cursor.peek();
  graph.rules.is_directed |= word.is_any({"directed", "rooted", "dag"});
  graph.rules.is_acyclic |= word.is_any({"acyclic", "dag"});
  graph.rules.is_connected |= word.is("connected");
  graph.rules.is_ordered |= word.is("ordered");
  graph.rules.allows_loops |= word.is("loops");
  graph.rules.allows_parallels |= word.is_any({"multi", "parallel"});
  return cursor.accept_any({"directed", "rooted", "dag", "acyclic", "connected", "ordered", "loops",
                            "multi", "parallel", "undirected", "simple"});
}

// These two words say what a graph is without the others, so they can only be contradicted.
void refuse_contradiction(Cursor line, const Graph& graph) {
  while (!line.at_end()) {
    const Token& word = line.take();
    if ((word.is("undirected") && graph.rules.is_directed) ||
        (word.is("simple") && (graph.rules.allows_loops || graph.rules.allows_parallels))) {
      fail_at(word.place, say("another word on this line says the opposite",
                              "같은 줄에 반대되는 뜻의 단어가 있습니다"));
    }
  }
}

// What the kind of graph demands of its numbers, so that no luck is needed to draw them.
void relate_sizes(const Position& place, const Graph& graph, const Expression& edges,
                  Declarations& declared) {
  const Expression others = graph.vertices.then(Operation::subtract, Expression::of_constant(1));
  declared.relate(place, graph.vertices, Comparison::at_least, Expression::of_constant(1));
  if (graph.is_tree) return;
  if (graph.rules.is_connected) declared.relate(place, edges, Comparison::at_least, others);
  if (graph.rules.is_acyclic && !graph.rules.is_directed) {
    return declared.relate(place, edges, Comparison::at_most, others);
  }
  if (graph.rules.allows_parallels) return;
  Expression most = others.then(Operation::multiply, graph.vertices);
  if (!graph.rules.is_directed || graph.rules.is_acyclic || graph.rules.is_ordered) {
    most = most.then(Operation::divide, Expression::of_constant(2));
  }
  if (graph.rules.allows_loops) most = most.then(Operation::add, graph.vertices);
  declared.relate(place, edges, Comparison::at_most, most);
}

bool is_graph_next(Cursor cursor) {
  if (cursor.peek(1).is(":")) cursor.take();
  cursor.accept(":");
  for (Graph ignored; take_trait(cursor, ignored);) continue;
  return cursor.peek().is_any({"tree", "graph"});
}

// tree N, or graph N M connected; and then what else is on an edge's line.
Node take_graph(Cursor& cursor, Declarations& declared) {
  const Cursor start = cursor;
  const Position place = cursor.peek().place;
  Graph graph;
  while (!cursor.peek().is_any({"tree", "graph"})) {
    if (!take_trait(cursor, graph)) cursor.take();
  }
  graph.is_tree = cursor.take().is("tree");
  cursor.accept_any({"of", "on"});
  graph.vertices = resolve_here(take_formula(cursor), declared);
  if (!graph.is_tree) cursor.accept(",");
  const Expression one = Expression::of_constant(1);
  const Expression edges = graph.is_tree ? graph.vertices.then(Operation::subtract, one)
                                         : resolve_here(take_formula(cursor), declared);
  do {
    cursor.accept_any({",", ":", "with"});
  } while (take_trait(cursor, graph));
  refuse_contradiction(start, graph);
  graph.rules.is_connected |= graph.is_tree;
  graph.rules.is_acyclic |= graph.is_tree;
  graph.rules.allows_loops &= !graph.rules.is_acyclic;
  relate_sizes(place, graph, edges, declared);

  const int repeat = declared.open_repeat(place, edges, "i");
  const Expression first = Expression::of_constant(static_cast<Real>(graph.first_vertex));
  const Expression last = graph.vertices.then(Operation::add, first).then(Operation::subtract, one);
  for (int* end : {&graph.from, &graph.to}) {
    *end = declared.declare({Token::Kind::name, "", place}, Variable::Role::single);
    declared.limit(*end, first, last);
  }
  declared.description.repeats[repeat].graph = graph;
  const Token& more = cursor.peek();
  if (more.is("u") && cursor.peek(cursor.peek(1).is(",") ? 2 : 1).is("v")) {
    fail_at(more.place,
            say("an edge's two ends are there already; name only what follows them, as "
                "in `tree N, W in 1..100`",
                "간선의 양 끝점은 이미 들어 있습니다. `tree N, W in 1..100`처럼 그 뒤에 "
                "오는 값만 쓰세요"));
  }
  if (more.is("weighted")) {
    fail_at(more.place, say("give the weight a name and a range, as in `tree N, W in 1..100`",
                            "가중치는 `tree N, W in 1..100`처럼 이름과 범위로 쓰세요"));
  }
  const Node line =
      take_line(cursor, declared, {{Node::Kind::value, graph.from}, {Node::Kind::value, graph.to}});
  declared.close();
  return {Node::Kind::repeat, repeat, {line}};
}

bool sounds_like_cases(const Count& count) {
  return count.low.is_name() && count.low.names[0].is_any({"t", "tc", "tests", "testcases"});
}

// NOLINTBEGIN(misc-no-recursion): the declarations limit how deep blocks go.
class LayoutParser {
 public:
  LayoutParser(std::span<const Line> lines, Declarations& declared)
      : lines_(lines), declared_(declared) {}

  Node all() {
    Node root{Node::Kind::group};
    const int indent = lines_.front().indent;
    while (!lines_.empty()) root.children.push_back(next_statement(indent));
    return root;
  }

 private:
  Node next_statement(int indent) {
    const Line& line = lines_.front();
    lines_ = lines_.subspan(1);
    if (line.indent != indent) {
      fail_at(line.tokens.front().place,
              say("this line is not indented like those before it; only the lines under `repeat` "
                  "or `one of` go further in",
                  "들여쓰기가 앞줄과 맞지 않습니다. `repeat`나 `one of` 아래의 줄만 들여 씁니다"));
    }
    Cursor cursor(line.tokens);
    return statement(cursor, indent);
  }

  Node statement(Cursor& cursor, int indent) {
    if (cursor.peek().is_any({"repeat", "cases"})) return repeat(cursor, indent);
    if (cursor.peek().is("one") && cursor.peek(1).is("of")) return choice(cursor, indent);
    return is_graph_next(cursor) ? take_graph(cursor, declared_) : take_line(cursor, declared_);
  }

  [[nodiscard]] bool has_line_under(int indent) const {
    return !lines_.empty() && lines_.front().indent > indent;
  }

  [[nodiscard]] int indent_under(const Token& head, int indent) const {
    if (has_line_under(indent)) return lines_.front().indent;
    fail_at(head.place,
            say("indent the lines that belong to this", "여기에 딸린 줄을 들여 쓰세요"));
  }

  Node repeat(Cursor& cursor, int indent) {
    const Token& head = cursor.take();
    const Count count = take_count(cursor);
    if (cursor.peek().is("in") || (head.is("cases") && count.high)) {
      fail_at(count.low.place, say("a count that is in the input has a line of its own: `T in "
                                   "1..100`, and then `cases T:`",
                                   "입력에 있는 개수는 따로 한 줄에 씁니다. `T in 1..100` 다음 "
                                   "줄에 `cases T:`를 쓰세요"));
    }
    const bool has_cases = cursor.accept("cases") || head.is("cases") ||
                           (sounds_like_cases(count) && declared_.variable_count() == 1);
    cursor.accept_any({"times", "lines", "rows"});
    const bool names_index = cursor.accept("as");
    if (names_index && cursor.peek().kind != Token::Kind::name) {
      cursor.fail_expecting(say("a name", "이름"));
    }
    const std::string index_name = names_index ? cursor.take().text : "i";
    const Position rule = cursor.peek().place;
    const bool is_distinct = cursor.accept_any({"distinct", "unique"});
    if (!cursor.at_end()) cursor.expect(":");

    Node group{Node::Kind::group};
    open_counted({Token::Kind::name, "", head.place}, count, index_name, declared_, group.children);
    const int id = group.children.back().id;
    const int first = declared_.variable_count();
    const int alternatives = declared_.alternative_count();
    declared_.description.repeats[id].is_called_cases = has_cases && !is_distinct;
    Node& body = group.children.back().children.emplace_back(Node{Node::Kind::group});
    if (!cursor.at_end()) {
      body.children.push_back(statement(cursor, indent));
    } else {
      for (const int inner = indent_under(head, indent); has_line_under(indent);) {
        body.children.push_back(next_statement(inner));
      }
    }
    declared_.close();
    if (is_distinct) {
      // The lines of a `one of` differ in more than their values, or in less.
      const bool has_choice = declared_.alternative_count() > alternatives;
      std::vector<int> variables(has_choice ? 0 : declared_.variable_count() - first);
      std::iota(variables.begin(), variables.end(), first);
      require_distinct_rows(rule, id, std::move(variables), declared_);
    }
    return group;
  }

  Node choice(Cursor& cursor, int indent) {
    const Token& head = cursor.take();
    cursor.take();
    cursor.accept(":");
    cursor.expect_end();
    Node node{.kind = Node::Kind::choice, .place = head.place};
    for (const int inner = indent_under(head, indent); has_line_under(indent); declared_.close()) {
      declared_.open_alternative(head.place);
      node.children.push_back(next_statement(inner));
    }
    return node;
  }

  std::span<const Line> lines_;
  Declarations& declared_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

void add_layout(std::span<const Line> lines, Declarations& declared) {
  if (lines.empty()) {
    fail_at({}, say("no line of the input is described; the first might be `N in 1..100`",
                    "입력의 줄이 하나도 없습니다. 첫 줄은 `N in 1..100`처럼 쓰세요"));
  }
  declared.description.root = LayoutParser(lines, declared).all();
}

}  // namespace upsolve::description
