#include "input/tree/graphs.hpp"

#include <numeric>
#include <span>

namespace upsolve::tree {
namespace {

constexpr std::uint64_t kMostShuffledVertices = 2'000'000;
// No input has the edges to make a graph of more vertices dense.
constexpr std::uint64_t kMostDenseVertices = 3000;
constexpr int kTriesForAnEdge = 30;

Number parent_in(TreeShape shape, Number vertex, Dice& dice) {
  if (shape == TreeShape::path) return vertex - 1;
  if (shape == TreeShape::star) return 0;
  if (shape == TreeShape::binary) return (vertex - 1) / 2;
  return dice.in({shape == TreeShape::thin ? std::max<Number>(0, vertex - 3) : 0, vertex - 1});
}

Edge lower_first(const Edge& edge) { return std::minmax(edge.first, edge.second); }

}  // namespace

// Exact for vertices below 2^32.
std::uint64_t EdgeSet::key_of(Edge edge) const {
  if (!rules_.is_directed) edge = lower_first(edge);
  return std::rotl(static_cast<std::uint64_t>(edge.first), 32) ^ edge.second;
}

bool EdgeSet::allows(const Edge& edge) const {
  return (edge.first != edge.second || rules_.allows_loops) && !keys_.contains(key_of(edge));
}

bool EdgeSet::try_add(const Edge& edge) {
  if (edge.first == edge.second && !rules_.allows_loops) return false;
  return rules_.allows_parallels || keys_.insert(key_of(edge)).second;
}

EdgeMaker::EdgeMaker(const GraphRules& rules, Range vertices, std::optional<TreeShape> shape,
                     Numbering numbering, Dice& dice)
    : rules_(rules), vertices_(vertices), shape_(shape), numbering_(numbering), taken_(rules) {
  if (numbering < Numbering::shuffled_but_root || vertices.width() > kMostShuffledVertices) return;
  names_.resize(vertices.width() + 1);
  std::iota(names_.begin(), names_.end(), vertices.low);
  std::span<Number> moved = std::span(names_).subspan(numbering == Numbering::shuffled ? 0 : 1);
  dice.shuffle(moved);
}

Number EdgeMaker::name_of(Number vertex) const {
  if (!names_.empty()) return names_[vertex];
  return numbering_ == Numbering::falling ? vertices_.below_high(vertex)
                                          : vertices_.above_low(vertex);
}

std::optional<Edge> EdgeMaker::next_spare(Dice& dice) {
  if (!spare_) {
    spare_.emplace();
    const bool goes_any_way = rules_.is_directed && !rules_.is_acyclic && !rules_.is_ordered;
    const auto last = static_cast<Number>(std::min(vertices_.width(), kMostDenseVertices));
    for (Number from = 0; from <= last; ++from) {
      for (Number to = goes_any_way ? 0 : from; to <= last; ++to) {
        if (taken_.allows({from, to})) spare_->emplace_back(from, to);
      }
    }
    dice.shuffle(*spare_);
  }
  if (spare_->empty()) return std::nullopt;
  const Edge edge = spare_->back();
  spare_->pop_back();
  return edge;
}

std::optional<Edge> EdgeMaker::next_unnamed(Dice& dice, bool is_widest) {
  const Range all{0, static_cast<Number>(std::min<std::uint64_t>(
                         vertices_.width(), std::numeric_limits<Number>::max()))};
  if (shape_ && tree_edges_ < all.high) {
    ++tree_edges_;
    const Edge edge{parent_in(*shape_, tree_edges_, dice), tree_edges_};
    taken_.try_add(edge);
    return edge;
  }
  for (int tries = 0; tries < kTriesForAnEdge && !spare_; ++tries) {
    Edge edge{all.low, all.high};
    if (tries > 0 || !is_widest) edge = {dice.in(all), dice.in(all)};
    if (rules_.is_acyclic || rules_.is_ordered) edge = lower_first(edge);
    if (taken_.try_add(edge)) return edge;
  }
  return next_spare(dice);
}

std::optional<Edge> EdgeMaker::next(Dice& dice, bool is_widest) {
  const std::optional<Edge> edge = next_unnamed(dice, is_widest);
  if (!edge) return std::nullopt;
  const Edge named{name_of(edge->first), name_of(edge->second)};
  return rules_.is_ordered ? lower_first(named) : named;
}

}  // namespace upsolve::tree
