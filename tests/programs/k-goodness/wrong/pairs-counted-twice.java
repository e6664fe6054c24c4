// verdict: WA
// mistake: pairs-counted-twice
// fault: Compares the whole string with its reverse, which meets each pair twice.
import java.util.Scanner;

class Solution {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        for (int x = 1; x <= t; x++) {
            int n = in.nextInt();
            int k = in.nextInt();
            String s = in.next();
            String reversed = new StringBuilder(s).reverse().toString();
            int score = 0;
            for (int i = 0; i < n; i++) {
                if (s.charAt(i) != reversed.charAt(i)) score++;
            }
            System.out.println("Case #" + x + ": " + Math.abs(k - score));
        }
    }
}
