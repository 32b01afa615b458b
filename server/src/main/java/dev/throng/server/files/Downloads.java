package dev.throng.server.files;

import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.settings.FilesSettings;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Counts the downloads under way, so that they cannot take every connection from logins. */
final class Downloads {
  private final FilesSettings.Limits limits;
  private final Map<String, Integer> byAddress = new HashMap<>();
  private int count;

  Downloads(FilesSettings.Limits limits) {
    this.limits = limits;
  }

  /** Takes a place, which {@link #end} gives back, or refuses the request. */
  synchronized void begin(String address) {
    if (count >= limits.downloads()) {
      throw busy("The server");
    }
    if (byAddress.getOrDefault(address, 0) >= limits.downloadsPerAddress()) {
      throw busy("This address");
    }
    count++;
    byAddress.merge(address, 1, Integer::sum);
  }

  synchronized void end(String address) {
    count--;
    byAddress.computeIfPresent(address, (_, held) -> held == 1 ? null : held - 1);
  }

  synchronized int count() {
    return count;
  }

  private static Refusal busy(String who) {
    return new Refusal(
        Code.BUSY, who + " has too many downloads. Try again shortly.", Duration.ofSeconds(1));
  }
}
