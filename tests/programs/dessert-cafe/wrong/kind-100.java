// verdict: RE
// mistake: kind-100
// fault: Marks the kinds in an array of 100, which has no place for kind 100.
// line: 17
import java.util.Scanner;

class Solution {
    static int[][] map;
    static int[] dx = {1, 1, -1, -1}, dy = {1, -1, -1, 1};

    static boolean check(int x, int y, int a, int b) {
        boolean[] dessert = new boolean[100];
        for (int d = 0; d < 4; d++) {
            for (int k = 0; k < (d % 2 == 0 ? a : b); k++) {
                x += dx[d];
                y += dy[d];
                if (dessert[map[x][y]]) return false;
                dessert[map[x][y]] = true;
            }
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        for (int tc = 1; tc <= T; tc++) {
            int n = sc.nextInt();
            map = new int[n][n];
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) map[i][j] = sc.nextInt();
            int max = -1;
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    for (int a = 1; j + a < n; a++)
                        for (int b = 1; b <= j && i + a + b < n; b++)
                            if (check(i, j, a, b)) max = Math.max(max, 2 * (a + b));
            System.out.println("#" + tc + " " + max);
        }
    }
}
