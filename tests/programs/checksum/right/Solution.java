// Boruvka on rows and columns: buys every lost cell outside a maximum spanning forest.
import java.io.IOException;

public class Solution {
  static final byte[] buffer = new byte[1 << 16];
  static int position;
  static int filled;

  static int nextByte() throws IOException {
    if (position >= filled) {
      filled = System.in.read(buffer);
      position = 0;
    }
    return filled > 0 ? buffer[position++] : -1;
  }

  static int nextInt() throws IOException {
    int c = nextByte();
    while (c != -1 && c <= ' ') c = nextByte();
    int sign = c == '-' ? -1 : 1;
    if (c == '-') c = nextByte();
    int value = 0;
    for (; c >= '0'; c = nextByte()) value = value * 10 + c - '0';
    return sign * value;
  }

  static int find(int[] parent, int v) {
    while (parent[v] != v) v = parent[v] = parent[parent[v]];
    return v;
  }

  static long heaviestForest(int n, int[] cost) {
    int[] parent = new int[2 * n];
    for (int v = 0; v < 2 * n; v++) parent[v] = v;
    long total = 0;
    for (boolean joined = true; joined; ) {
      // Each tree's dearest way out, as cost and then cell, so that no two edges tie.
      long[] best = new long[2 * n];
      for (int cell = 0; cell < n * n; cell++) {
        if (cost[cell] == 0) continue;
        int a = find(parent, cell / n);
        int b = find(parent, n + cell % n);
        if (a == b) continue;
        long key = (long) cost[cell] << 32 | cell;
        best[a] = Math.max(best[a], key);
        best[b] = Math.max(best[b], key);
      }
      joined = false;
      for (long key : best) {
        if (key == 0) continue;
        int cell = (int) key;
        int a = find(parent, cell / n);
        int b = find(parent, n + cell % n);
        if (a == b) continue;
        parent[a] = b;
        total += cost[cell];
        joined = true;
      }
    }
    return total;
  }

  public static void main(String[] args) throws IOException {
    int cases = nextInt();
    for (int t = 1; t <= cases; t++) {
      int n = nextInt();
      for (int cell = 0; cell < n * n; cell++) nextInt();
      int[] cost = new int[n * n];
      long total = 0;
      for (int cell = 0; cell < n * n; cell++) {
        cost[cell] = nextInt();
        total += cost[cell];
      }
      for (int i = 0; i < 2 * n; i++) nextInt();
      System.out.println("Case #" + t + ": " + (total - heaviestForest(n, cost)));
    }
  }
}
