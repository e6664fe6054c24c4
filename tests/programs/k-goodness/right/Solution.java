// Moves two pointers inwards to count the differing pairs; the answer is the distance to K.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Solution {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int cases = Integer.parseInt(in.readLine().trim());
    for (int t = 1; t <= cases; t++) {
      int k = Integer.parseInt(in.readLine().trim().split(" ")[1]);
      String text = in.readLine().trim();
      int score = 0;
      for (int i = 0, j = text.length() - 1; i < j; i++, j--) {
        if (text.charAt(i) != text.charAt(j)) score++;
      }
      System.out.println("Case #" + t + ": " + Math.abs(score - k));
    }
  }
}
