// verdict: WA
// mistake: none
// fault: Marks the covered cells of a row in one long, so columns 64 apart share a bit.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        char[][] map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = br.readLine().toCharArray();
        long[] seen = new long[n];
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
                for (int d = -size; d <= size; d++) {
                    seen[i + d] |= 1L << j;
                    seen[i] |= 1L << (j + d);
                }
                count++;
                sb.append(i + 1).append(' ').append(j + 1).append(' ').append(size).append('\n');
            }
        }
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (map[i][j] == '*' && (seen[i] >> j & 1) == 0) {
                    System.out.println(-1);
                    return;
                }
            }
        }
        System.out.println(count);
        System.out.print(sb);
    }
}
