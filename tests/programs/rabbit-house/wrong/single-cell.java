// verdict: RE
// mistake: none
// fault: Takes the maximum of the neighbours, of which a 1 x 1 grid has none.
// line: 24
import java.io.*;
import java.util.*;

class Solution {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int[][] h;
    static int rows, cols;

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int raise(int r, int c) {
        List<Integer> around = new ArrayList<>();
        if (r > 0) around.add(h[r - 1][c]);
        if (c > 0) around.add(h[r][c - 1]);
        if (r + 1 < rows) around.add(h[r + 1][c]);
        if (c + 1 < cols) around.add(h[r][c + 1]);
        int boxes = Math.max(0, Collections.max(around) - 1 - h[r][c]);
        h[r][c] += boxes;
        return boxes;
    }

    public static void main(String[] args) throws IOException {
        int tests = nextInt();
        for (int t = 1; t <= tests; t++) {
            rows = nextInt();
            cols = nextInt();
            h = new int[rows][cols];
            for (int[] row : h)
                for (int c = 0; c < cols; c++) row[c] = nextInt();
            long total = 0;
            for (int p = 0; p < rows * cols; p++) total += raise(p / cols, p % cols);
            for (int p = rows * cols - 1; p >= 0; p--) total += raise(p / cols, p % cols);
            System.out.println("Case #" + t + ": " + total);
        }
    }
}
