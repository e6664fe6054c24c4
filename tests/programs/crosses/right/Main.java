// Grows a cross from every star for as long as it fits, then looks for an uncovered star.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
  static char[][] grid;

  static boolean star(int i, int j) {
    return i >= 0 && i < grid.length && j >= 0 && j < grid[i].length && grid[i][j] == '*';
  }

  static boolean tips(int i, int j, int s) {
    return star(i - s, j) && star(i + s, j) && star(i, j - s) && star(i, j + s);
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer sizes = new StringTokenizer(in.readLine());
    int n = Integer.parseInt(sizes.nextToken());
    int m = Integer.parseInt(sizes.nextToken());
    grid = new char[n][];
    for (int i = 0; i < n; i++) grid[i] = in.readLine().toCharArray();
    boolean[][] covered = new boolean[n][m];
    StringBuilder out = new StringBuilder();
    int count = 0;
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < m; j++) {
        if (!star(i, j)) continue;
        int size = 0;
        while (tips(i, j, size + 1)) size++;
        if (size == 0) continue;
        for (int d = -size; d <= size; d++) covered[i + d][j] = covered[i][j + d] = true;
        count++;
        out.append(i + 1).append(' ').append(j + 1).append(' ').append(size).append('\n');
      }
    }
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < m; j++) {
        if (star(i, j) && !covered[i][j]) {
          System.out.println(-1);
          return;
        }
      }
    }
    System.out.println(count);
    System.out.print(out);
  }
}
