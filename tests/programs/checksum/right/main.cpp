// Kruskal on rows and columns, dearest cell first: a cell that closes a cycle must be bought.
#include <algorithm>
#include <cstdio>

namespace {

struct Edge {
  int cost;
  int row;
  int column;
};

constexpr int kMax = 500;
Edge edges[kMax * kMax];
int edge_count;
int parent[2 * kMax];

int read_int() {
  int c = getchar_unlocked();
  while (c == ' ' || c == '\n' || c == '\r' || c == '-') c = getchar_unlocked();
  int magnitude = 0;
  for (; c >= '0'; c = getchar_unlocked()) magnitude = magnitude * 10 + (c - '0');
  return magnitude;
}

int find(int v) {
  while (parent[v] != v) {
    parent[v] = parent[parent[v]];
    v = parent[v];
  }
  return v;
}

}  // namespace

int main() {
  const int cases = read_int();
  for (int t = 1; t <= cases; t++) {
    const int n = read_int();
    // The costs alone say which cells are lost, and the XORs do not affect the answer.
    for (int i = 0; i < n * n; i++) read_int();
    edge_count = 0;
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        const int cost = read_int();
        if (cost > 0) edges[edge_count++] = {cost, i, j};
      }
    }
    for (int i = 0; i < 2 * n; i++) read_int();
    std::sort(edges, edges + edge_count, [](Edge a, Edge b) { return a.cost > b.cost; });
    for (int v = 0; v < 2 * n; v++) parent[v] = v;
    long long bought = 0;
    for (int e = 0; e < edge_count; e++) {
      const int a = find(edges[e].row);
      const int b = find(n + edges[e].column);
      if (a == b) bought += edges[e].cost;
      parent[a] = b;
    }
    std::printf("Case #%d: %lld\n", t, bought);
  }
}
