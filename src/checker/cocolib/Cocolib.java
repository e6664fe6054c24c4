package upsolve;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.StringTokenizer;
import java.util.function.Predicate;

/**
 * Stands in for cocolib, which the newest of Google's checkers import and Google did not publish.
 * It has only the names that they use, and does what their use of each implies.
 */
public final class Cocolib {
  private Cocolib() {}

  public static class WrongAnswerException extends Exception {
    private static final long serialVersionUID = 1;

    public WrongAnswerException(String message) {
      super(message);
    }
  }

  public static class JudgeErrorException extends Exception {
    private static final long serialVersionUID = 1;

    public JudgeErrorException(String message) {
      super(message);
    }
  }

  /** A package of the real library, and so in lower case. */
  public static final class constraints {
    public interface StringConstraint extends Predicate<String> {
      static StringConstraint alphabet(String letters) {
        return word -> word.chars().allMatch(letter -> letters.indexOf(letter) >= 0);
      }

      static StringConstraint length(int length) {
        return word -> word.length() == length;
      }
    }
  }

  /** Reads words, and throws IOException for one that is missing or of the wrong form. */
  public static final class Reader {
    private final StringTokenizer words;

    Reader(String file) throws IOException {
      byte[] bytes = Files.readAllBytes(Paths.get(file));
      words = new StringTokenizer(new String(bytes, StandardCharsets.ISO_8859_1));
    }

    public String readString() throws IOException {
      if (!words.hasMoreTokens()) throw new IOException("the output ends too soon");
      return words.nextToken();
    }

    public String readString(String name, constraints.StringConstraint... rules)
        throws IOException {
      String word = readString();
      for (constraints.StringConstraint rule : rules) {
        if (!rule.test(word)) throw new IOException("not a valid " + name + ": " + word);
      }
      return word;
    }

    public int readStringOneOf(String name, String[] choices) throws IOException {
      String word = readString();
      for (int i = 0; i < choices.length; i++) {
        if (choices[i].equalsIgnoreCase(word)) return i;
      }
      throw new IOException("expected " + String.join(" or ", choices) + ", found " + word);
    }

    public long readLong() throws IOException {
      String word = readString();
      try {
        return Long.parseLong(word);
      } catch (NumberFormatException error) {
        throw new IOException("expected an integer, found " + word, error);
      }
    }

    public int readInt() throws IOException {
      long value = readLong();
      if (value != (int) value) throw new IOException(value + " is out of range");
      return (int) value;
    }

    public int[] readIntArray(int count) throws IOException {
      int[] values = new int[count];
      for (int i = 0; i < count; i++) values[i] = readInt();
      return values;
    }

    void readLabel(int number) throws IOException {
      readStringOneOf("label", new String[] {"Case"});
      readStringOneOf("label", new String[] {"#" + number + ":"});
    }
  }

  public interface CustomJudgeInterface<I, O> {
    static void wrongAnswer(String format, Object... values) throws WrongAnswerException {
      throw new WrongAnswerException(String.format(format, values));
    }

    static void judgeError(String format, Object... values) throws JudgeErrorException {
      throw new JudgeErrorException(String.format(format, values));
    }

    I readCaseInput(Reader reader) throws IOException;

    void judgeCase(I input, O answer, O attempt) throws WrongAnswerException, JudgeErrorException;

    /** A checker has either the next two, or the one after them. */
    default O readCaseOutput(I input, Reader reader) throws IOException, WrongAnswerException {
      throw new UnsupportedOperationException("the checker reads no output");
    }

    default void verifyCaseOutput(I input, O output) throws WrongAnswerException {}

    default O readAndVerifyCaseOutput(I input, Reader reader)
        throws IOException, WrongAnswerException {
      O output = readCaseOutput(input, reader);
      verifyCaseOutput(input, output);
      return output;
    }

    /** The files are the input, the attempt, the answer, and the one for the status. */
    default void runCustomJudgeMultipleCases(String[] files) {
      try {
        String fault =
            faultIn(this, new Reader(files[0]), new Reader(files[1]), new Reader(files[2]));
        String status =
            fault == null ? "status: VALID" : "status: INVALID\nstatus_message: '" + fault + "'";
        Files.write(Paths.get(files[3]), status.getBytes(StandardCharsets.ISO_8859_1));
      } catch (IOException | WrongAnswerException | JudgeErrorException error) {
        System.err.println("JUDGE_ERROR " + error.getMessage());
        System.exit(2);
      }
    }
  }

  /** Null if the attempt is right. Throws for a fault in the package's own files. */
  private static <I, O> String faultIn(
      CustomJudgeInterface<I, O> judge, Reader inputs, Reader attempts, Reader answers)
      throws IOException, WrongAnswerException, JudgeErrorException {
    for (int number = 1, cases = inputs.readInt(); number <= cases; number++) {
      I input = judge.readCaseInput(inputs);
      answers.readLabel(number);
      O answer = judge.readAndVerifyCaseOutput(input, answers);
      try {
        attempts.readLabel(number);
        judge.judgeCase(input, answer, judge.readAndVerifyCaseOutput(input, attempts));
      } catch (IOException | WrongAnswerException error) {
        return "Case #" + number + ": " + error.getMessage();
      }
    }
    return attempts.words.hasMoreTokens() ? "more follows the last case" : null;
  }
}
