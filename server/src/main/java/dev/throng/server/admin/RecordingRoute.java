package dev.throng.server.admin;

import static io.javalin.http.HandlerType.POST;

import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.http.Route;
import dev.throng.server.recording.Recordings;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Writes out each zone's recording, and says where. */
public final class RecordingRoute {
  private static final int PATIENCE_SECONDS = 60;

  record Saved(boolean success, Map<String, String> files) {}

  private RecordingRoute() {}

  public static Route of(Recordings recordings) {
    return Route.json(POST, "/admin/recordings", _ -> save(recordings));
  }

  private static Saved save(Recordings recordings) {
    if (!recordings.isOn()) {
      throw new Refusal(
          Code.NOT_APPLIED, "Nothing is being recorded. Set recording.mode to ring or always.");
    }
    var files = new TreeMap<String, String>();
    recordings.save().forEach((zone, file) -> files.put(zone, await(zone, file).toString()));
    return new Saved(true, files);
  }

  private static Path await(String zone, CompletableFuture<Path> file) {
    try {
      return file.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    } catch (CompletionException e) {
      String why =
          e.getCause() instanceof TimeoutException
              ? "the disk has not caught up in %d s".formatted(PATIENCE_SECONDS)
              : String.valueOf(e.getCause());
      throw new Refusal(
          Code.NOT_APPLIED, "The recording of %s was not written: %s".formatted(zone, why));
    }
  }
}
