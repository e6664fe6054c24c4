// Searches depth first from every top corner, going straight on or turning clockwise.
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

  static final int[] ROW_STEP = {1, 1, -1, -1};
  static final int[] COLUMN_STEP = {1, -1, -1, 1};
  static final boolean[] seen = new boolean[101];
  static int[][] kind;
  static int n;
  static int top;
  static int topColumn;

  static int search(int i, int j, int side, int length) {
    if (side == 3 && i == top && j == topColumn) return length;
    if (i < top || i >= n || j < 0 || j >= n || seen[kind[i][j]]) return -1;
    seen[kind[i][j]] = true;
    int best = search(i + ROW_STEP[side], j + COLUMN_STEP[side], side, length + 1);
    if (length > 0 && side < 3) {
      int turn = side + 1;
      best = Math.max(best, search(i + ROW_STEP[turn], j + COLUMN_STEP[turn], turn, length + 1));
    }
    seen[kind[i][j]] = false;
    return best;
  }

  public static void main(String[] args) throws IOException {
    int cases = nextInt();
    for (int t = 1; t <= cases; t++) {
      n = nextInt();
      kind = new int[n][n];
      for (int[] row : kind) {
        for (int j = 0; j < n; j++) row[j] = nextInt();
      }
      int best = -1;
      for (top = 0; top < n; top++) {
        for (topColumn = 0; topColumn < n; topColumn++) {
          best = Math.max(best, search(top, topColumn, 0, 0));
        }
      }
      System.out.println("#" + t + " " + best);
    }
  }
}
