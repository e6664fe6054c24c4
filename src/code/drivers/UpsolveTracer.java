import java.lang.reflect.Array;

/** Tells each value that a traced program assigns. code/tracing.hpp has the form. */
public final class UpsolveTracer {
  private static final int MOST_STEPS = 1000;
  private static final int MOST_ITEMS = 12;
  private static int steps;

  private UpsolveTracer() {}

  /** Whether there is room for another. */
  public static boolean begin() {
    return steps <= MOST_STEPS && ++steps > 0;
  }

  /** After begin. */
  public static void tell(int line, String name, Object value, Object... indices) {
    StringBuilder step = new StringBuilder("\u001e" + line + "\u001f" + name);
    for (Object index : indices) {
      step.append('[').append(index).append(']');
    }
    System.err.print(step + "\u001f" + shown(value) + "\u001d");
  }

  private static String shown(Object value) {
    if (value instanceof CharSequence) {
      return "\"" + value + "\"";
    }
    if (value == null || !value.getClass().isArray()) {
      String words = String.valueOf(value);
      boolean saysNothing = value != null && words.startsWith(value.getClass().getName());
      return saysNothing ? "(a " + value.getClass().getSimpleName() + ")" : words;
    }
    StringBuilder items = new StringBuilder("[");
    for (int at = 0; at < Math.min(Array.getLength(value), MOST_ITEMS); ++at) {
      items.append(at > 0 ? ", " : "").append(shown(Array.get(value, at)));
    }
    return items + (Array.getLength(value) > MOST_ITEMS ? ", ...]" : "]");
  }
}
