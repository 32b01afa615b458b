package dev.throng.cli.workers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.cli.process.Jvm;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A worker's process. It writes its log itself, so its last words outlive a parent that dies. */
final class WorkerProcess implements Worker {
  private static final Logger LOG = LoggerFactory.getLogger(WorkerProcess.class);
  private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(1);

  private final int number;
  private final Process process;
  private final HttpClient http;
  private volatile Workers.@Nullable Listing listing;

  private WorkerProcess(int number, Process process, HttpClient http) {
    this.number = number;
    this.process = process;
    this.http = http;
  }

  static WorkerProcess launch(
      Orders orders, List<String> jvmFlags, List<String> arguments, HttpClient http)
      throws IOException {
    byte[] line = orders.toLine().getBytes(UTF_8);
    Process process = Jvm.throng(-1, jvmFlags, arguments).redirectError(Redirect.INHERIT).start();
    var worker = new WorkerProcess(orders.number(), process, http);
    Thread.ofPlatform().name("worker-" + orders.number()).daemon().start(() -> worker.talk(line));
    return worker;
  }

  /** Only once it has started. */
  Workers.Listing listing() {
    return Objects.requireNonNull(listing);
  }

  @Override
  public boolean hasStarted() {
    return listing != null;
  }

  @Override
  public CompletableFuture<Boolean> checkHealth() {
    var request = HttpRequest.newBuilder(listing().ops().resolve("/health"));
    return http.sendAsync(request.timeout(TIME_TO_ANSWER).build(), BodyHandlers.discarding())
        .orTimeout(2 * TIME_TO_ANSWER.toMillis(), TimeUnit.MILLISECONDS) // The body has no other.
        .handle((answer, failure) -> failure == null && answer.statusCode() == 200);
  }

  @Override
  public OptionalInt exitStatus() {
    return process.isAlive() ? OptionalInt.empty() : OptionalInt.of(process.exitValue());
  }

  @Override
  public void stop() {
    process.toHandle().destroy();
  }

  @Override
  public void kill() {
    process.toHandle().destroyForcibly();
  }

  /** Leaves the worker's input open, as its {@link Lifeline}. */
  private void talk(byte[] orders) {
    try (BufferedReader output = process.inputReader(UTF_8)) {
      process.getOutputStream().write(orders);
      process.getOutputStream().flush();
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        if (listing == null && line.startsWith(Lifeline.STARTED)) {
          String[] words = line.split(" ", -1);
          listing = new Workers.Listing(number, URI.create(words[1]), URI.create(words[2]));
          LOG.info("Worker {} has started, as process {}", number, process.pid());
        } else {
          LOG.info("Worker {} printed: {}", number, line);
        }
      }
    } catch (IOException e) {
      LOG.debug("The pipes of worker {} broke", number, e);
    }
  }
}
