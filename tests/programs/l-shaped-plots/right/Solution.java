// Sweeps the grid from each of its corners, counting the Ls whose arms point back to that corner.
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

  static long sweep(boolean[][] grid, boolean flipRows, boolean flipColumns) {
    int rows = grid.length;
    int columns = grid[0].length;
    int[] vertical = new int[columns];
    long total = 0;
    for (int i = 0; i < rows; i++) {
      boolean[] row = grid[flipRows ? rows - 1 - i : i];
      int horizontal = 0;
      for (int j = 0; j < columns; j++) {
        boolean one = row[flipColumns ? columns - 1 - j : j];
        horizontal = one ? horizontal + 1 : 0;
        vertical[j] = one ? vertical[j] + 1 : 0;
        total += Math.max(0, Math.min(horizontal, vertical[j] / 2) - 1);
        total += Math.max(0, Math.min(vertical[j], horizontal / 2) - 1);
      }
    }
    return total;
  }

  public static void main(String[] args) throws IOException {
    int cases = nextInt();
    for (int t = 1; t <= cases; t++) {
      int rows = nextInt();
      int columns = nextInt();
      boolean[][] grid = new boolean[rows][columns];
      for (boolean[] row : grid) {
        for (int j = 0; j < columns; j++) row[j] = nextInt() == 1;
      }
      long total = 0;
      for (int corner = 0; corner < 4; corner++) total += sweep(grid, corner < 2, corner % 2 == 0);
      System.out.println("Case #" + t + ": " + total);
    }
  }
}
