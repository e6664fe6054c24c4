/** Runs the class that is named, and prints the stack of each busy thread every few milliseconds. */
final class UpsolveSampler {
  private static final int MOST_FRAMES = 40;

  private UpsolveSampler() {}

  // Names are spelled out in full, since the program may define a class of any simple name.
  public static void main(java.lang.String[] words) throws java.lang.Exception {
    java.io.PrintStream report = java.lang.System.out;
    java.lang.System.setOut(new java.io.PrintStream(new java.io.FileOutputStream("/dev/null")));
    java.lang.Thread sampler = new java.lang.Thread(() -> sample(report));
    sampler.setDaemon(true);
    java.lang.reflect.Method main =
        java.lang.Class.forName(words[0], false, UpsolveSampler.class.getClassLoader())
            .getDeclaredMethod("main", java.lang.String[].class);
    main.setAccessible(true);
    sampler.start();
    main.invoke(null, (java.lang.Object) new java.lang.String[0]);
  }

  private static void sample(java.io.PrintStream report) {
    while (true) {
      java.util.concurrent.locks.LockSupport.parkNanos(4_000_000);
      java.lang.StringBuilder lines = new java.lang.StringBuilder();
      java.lang.Thread.getAllStackTraces().forEach((thread, frames) -> {
        if (thread.isDaemon() || thread.getState() != java.lang.Thread.State.RUNNABLE) {
          return;
        }
        for (int i = 0; i < frames.length && i < MOST_FRAMES; i++) {
          lines.append(frames[i].getClassName()).append('.').append(frames[i].getMethodName());
          lines.append(' ').append(frames[i].getFileName()).append(':');
          lines.append(frames[i].getLineNumber()).append('\n');
        }
        lines.append('\n');
      });
      report.print(lines);
      report.flush();
    }
  }
}
