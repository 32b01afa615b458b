package dev.throng.cli.workers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Writer;
import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A worker's end of the pipe from its parent. The kernel closes the pipe however the parent ends,
 * so a worker that stops at the end of its input is never an orphan.
 */
public final class Lifeline {
  private static final Logger LOG = LoggerFactory.getLogger(Lifeline.class);

  /** Starts the line on which a worker gives its game port and its metrics' URL. */
  static final String STARTED = "Started ";

  private record Started(Runnable stop, Duration limit) {}

  private final Orders orders;
  private volatile @Nullable Started started;

  private Lifeline(Orders orders) {
    this.orders = orders;
  }

  /** Reads the orders, and from then on watches for the end of the input. */
  public static Lifeline open(InputStream input) throws IOException {
    var reader = new BufferedReader(new InputStreamReader(input, UTF_8));
    String line = reader.readLine();
    Lifeline lifeline;
    try {
      lifeline = new Lifeline(Orders.parse(line == null ? "" : line));
    } catch (JacksonException e) {
      throw new IOException("a worker is started only by 'throng serve --workers N'", e);
    }
    Thread.ofPlatform().name("lifeline").daemon().start(() -> lifeline.watch(reader));
    return lifeline;
  }

  public Orders orders() {
    return orders;
  }

  /**
   * Takes note that the worker now has things to save, and gives the line that tells the parent.
   *
   * @param limit how long after {@code stop} the process is ended, whatever it is doing
   */
  public String started(URI game, URI ops, Runnable stop, Duration limit) {
    started = new Started(stop, limit);
    return STARTED + game + " " + ops;
  }

  private void watch(BufferedReader reader) {
    try {
      reader.transferTo(Writer.nullWriter());
    } catch (IOException e) {
      LOG.debug("The pipe from the parent broke", e);
    }
    Started serving = started;
    if (serving != null) {
      serving.stop().run();
      try {
        Thread.sleep(serving.limit());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
    Runtime.getRuntime().halt(1);
  }
}
