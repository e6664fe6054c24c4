// verdict: TLE
// mistake: none
// fault: Scans all the remaining cells for the dearest at every step.
// line: 32
import java.io.*;
import java.util.*;

class Solution {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int ni() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int T = ni();
        for (int t = 1; t <= T; t++) {
            int n = ni();
            for (int i = 0; i < n * n; i++) ni();
            List<int[]> cells = new ArrayList<>();
            for (int i = 0; i < n * n; i++) {
                int cost = ni();
                if (cost > 0) cells.add(new int[] {i / n, n + i % n, cost});
            }
            for (int i = 0; i < 2 * n; i++) ni();
            int[] group = new int[2 * n];
            for (int i = 0; i < 2 * n; i++) group[i] = i;
            long hours = 0;
            while (!cells.isEmpty()) {
                int best = 0;
                for (int i = 1; i < cells.size(); i++) if (cells.get(i)[2] > cells.get(best)[2]) best = i;
                int[] cell = cells.remove(best);
                int a = group[cell[0]], b = group[cell[1]];
                if (a == b) {
                    hours += cell[2];
                } else {
                    for (int i = 0; i < 2 * n; i++) if (group[i] == a) group[i] = b;
                }
            }
            System.out.println("Case #" + t + ": " + hours);
        }
    }
}
