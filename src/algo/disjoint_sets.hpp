// Union-find over 0 ... count - 1, by size with path halving: nearly O(1) a call.
// Tested against relabelling every member.
#pragma once

#include <numeric>
#include <utility>
#include <vector>

namespace upsolve::algo {

class DisjointSets {
 public:
  explicit DisjointSets(int count) : parent_(count), size_(count, 1) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  // The member that stands for the whole set.
  int leader(int member) {
    while (parent_[member] != member) {
      parent_[member] = parent_[parent_[member]];
      member = parent_[member];
    }
    return member;
  }

  // False if the two were in one set already.
  bool unite(int first, int second) {
    int larger = leader(first);
    int smaller = leader(second);
    if (larger == smaller) return false;
    if (size_[larger] < size_[smaller]) std::swap(larger, smaller);
    parent_[smaller] = larger;
    size_[larger] += size_[smaller];
    return true;
  }

 private:
  std::vector<int> parent_;
  std::vector<int> size_;
};

}  // namespace upsolve::algo
