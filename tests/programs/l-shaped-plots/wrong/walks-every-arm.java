// verdict: TLE
// mistake: none
// fault: Walks both arms cell by cell for every corner, direction and length.
// line: 18
import java.io.*;

class Solution {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int[][] grid;
    static int[][] DIRS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static int next() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    static boolean good(int r, int c, int[] d, int len) {
        for (int k = 0; k < len; k++) if (grid[r + k * d[0]][c + k * d[1]] == 0) return false;
        return true;
    }

    public static void main(String[] args) throws IOException {
        int T = next();
        for (int t = 1; t <= T; t++) {
            int R = next(), C = next();
            grid = new int[R + 2][C + 2];
            for (int r = 1; r <= R; r++)
                for (int c = 1; c <= C; c++) grid[r][c] = next();
            long count = 0;
            for (int r = 1; r <= R; r++)
                for (int c = 1; c <= C; c++)
                    for (int d = 0; d < 4; d++)
                        for (int turn = 1; turn <= 3; turn += 2)
                            for (int len = 2; len <= Math.min(R, C); len++)
                                if (good(r, c, DIRS[d], len) && good(r, c, DIRS[(d + turn) % 4], 2 * len)) count++;
            System.out.println("Case #" + t + ": " + count);
        }
    }
}
