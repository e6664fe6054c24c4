// verdict: WA
// mistake: count-mismatch
// fault: Counts only the crosses that cover a new star, but prints them all.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        char[][] map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = br.readLine().toCharArray();
        boolean[][] seen = new boolean[n][m];
        StringBuilder sb = new StringBuilder();
        int count = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (map[i][j] != '*') continue;
                int max = Math.min(Math.min(i, n - 1 - i), Math.min(j, m - 1 - j));
                int size = 0;
                for (int s = 1; s <= max; s++) {
                    if (map[i - s][j] == '.' || map[i + s][j] == '.' || map[i][j - s] == '.' || map[i][j + s] == '.') break;
                    size = s;
                }
                if (size == 0) continue;
                boolean useful = false;
                for (int d = -size; d <= size; d++) {
                    if (!seen[i + d][j] || !seen[i][j + d]) useful = true;
                    seen[i + d][j] = true;
                    seen[i][j + d] = true;
                }
                if (useful) count++;
                sb.append(i + 1).append(' ').append(j + 1).append(' ').append(size).append('\n');
            }
        }
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (map[i][j] == '*' && !seen[i][j]) {
                    System.out.println(-1);
                    return;
                }
            }
        }
        System.out.println(count);
        System.out.print(sb);
    }
}
