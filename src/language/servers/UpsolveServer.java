import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Runs the class that is named after its folder, with fresh classes for each input.
 * sandbox/server.hpp has the protocol.
 */
public final class UpsolveServer {
  private static final int READY = 7777;
  private static final int[] COUNTERS = new int[512];
  private static volatile int status = READY;

  private UpsolveServer() {}

  public static void main(String[] words) throws IOException, InterruptedException {
    FileInputStream calls = new FileInputStream(FileDescriptor.err);
    FileOutputStream replies = new FileOutputStream(FileDescriptor.err);
    System.setErr(new PrintStream(new FileOutputStream("/dev/null")));
    System.getProperties().put("upsolve.counters", COUNTERS);
    Thread.setDefaultUncaughtExceptionHandler(new Thread.UncaughtExceptionHandler() {
      @Override
      public void uncaughtException(Thread thread, Throwable error) {
        status = statusAfter(error);
      }
    });
    // Programs close their streams, which the next input needs.
    FileInputStream in = new FileInputStream(FileDescriptor.in) {
      @Override
      public void close() {}
    };
    FileOutputStream out = new FileOutputStream(FileDescriptor.out) {
      @Override
      public void close() {}
    };
    URL[] folder = {new File(words[0]).toURI().toURL()};
    ByteBuffer reply = ByteBuffer.allocate(4 + 4 * COUNTERS.length).order(ByteOrder.nativeOrder());
    while (true) {
      reply.asIntBuffer().put(status).put(COUNTERS);
      replies.write(reply.array());
      byte[] call = new byte[1024];
      if (calls.read(call) < 0) {
        return;
      }
      String[] arguments = Arrays.copyOf(new String(call).split("\0"), words.length - 2);
      System.setProperty("sun.java.command", words[1] + " " + String.join(" ", arguments));
      status = 0;
      Arrays.fill(COUNTERS, 0);
      System.setIn(new BufferedInputStream(in));
      System.setOut(new PrintStream(new BufferedOutputStream(out), true));
      run(folder, words[1], arguments);
    }
  }

  private static void run(URL[] folder, String name, String[] arguments)
      throws IOException, InterruptedException {
    ClassLoader library = ClassLoader.getSystemClassLoader().getParent();
    try (URLClassLoader loader = new URLClassLoader(folder, library)) {
      Method main = loader.loadClass(name).getDeclaredMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) arguments);
      awaitThreads();
    } catch (ReflectiveOperationException | LinkageError error) {
      status = statusAfter(error.getCause());
      awaitThreads();
    }
  }

  // In a source with many edits, this error stands for System.exit(0).
  private static int statusAfter(Throwable error) {
    return error != null && "exit 0".equals(error.getMessage()) ? 0 : 1;
  }

  // Many programs do their work on a thread, for the sake of a larger stack.
  private static void awaitThreads() throws InterruptedException {
    Thread[] threads = new Thread[Thread.activeCount() + 1];
    for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
      if (thread != Thread.currentThread() && !thread.isDaemon()) {
        thread.join();
      }
    }
  }
}
