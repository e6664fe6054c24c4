// Takes the tallest cell from a priority queue and raises its neighbours to one below it.
import java.io.IOException;
import java.util.PriorityQueue;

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

  static final int[] ROW_STEP = {1, -1, 0, 0};
  static final int[] COLUMN_STEP = {0, 0, 1, -1};

  static long solve(int rows, int columns, int[] height) {
    int tallest = 0;
    for (int h : height) tallest = Math.max(tallest, h);
    PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> b[0] - a[0]);
    for (int cell = 0; cell < height.length; cell++) {
      // The tallest cell alone raises anything lower than this.
      if (height[cell] > tallest - rows - columns) queue.add(new int[] {height[cell], cell});
    }
    long added = 0;
    while (!queue.isEmpty()) {
      int[] top = queue.poll();
      if (top[0] != height[top[1]]) continue;
      for (int d = 0; d < 4; d++) {
        int i = top[1] / columns + ROW_STEP[d];
        int j = top[1] % columns + COLUMN_STEP[d];
        int cell = i * columns + j;
        if (i < 0 || i >= rows || j < 0 || j >= columns || height[cell] >= top[0] - 1) continue;
        added += top[0] - 1 - height[cell];
        height[cell] = top[0] - 1;
        queue.add(new int[] {height[cell], cell});
      }
    }
    return added;
  }

  public static void main(String[] args) throws IOException {
    int cases = nextInt();
    for (int t = 1; t <= cases; t++) {
      int rows = nextInt();
      int columns = nextInt();
      int[] height = new int[rows * columns];
      for (int cell = 0; cell < height.length; cell++) height[cell] = nextInt();
      System.out.println("Case #" + t + ": " + solve(rows, columns, height));
    }
  }
}
