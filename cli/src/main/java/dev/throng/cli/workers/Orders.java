package dev.throng.cli.workers;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.server.settings.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * What a worker is told, as the first line of its standard input, since anyone can read a command
 * line and settings hold secrets.
 *
 * @param family how its name in the cluster starts, and its siblings' too
 * @param settings each as for {@code --set}, to go on top of its variables and its file
 */
public record Orders(int number, String family, List<String> settings) {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The workers' admin ports would otherwise run into the port of the metrics. */
  private static final int ADMIN_GAP = 100;

  /**
   * The orders of one worker.
   *
   * @param number from 1
   * @param given what the parent was given on top of its file
   * @param name the parent's, which is the same each time that it starts
   */
  public static Orders of(
      int number, Settings parent, List<String> given, String name, String adminToken) {
    String family = name + "-w";
    List<String> settings = new ArrayList<>(given);
    settings.addAll(
        List.of(
            "roles=zone",
            "workers.count=0",
            "files.regions=[]",
            "cluster.name=" + family + number,
            "adminToken=" + adminToken,
            "data=" + parent.data().resolve("worker-" + number),
            "game.port=" + shifted(parent.game().port(), number - 1),
            "admin.port=" + shifted(parent.admin().port(), ADMIN_GAP + number),
            "ops.port=" + shifted(parent.ops().port(), number),
            "advertisedPort="
                + (parent.advertisedPort() == null ? "" : parent.advertisedPort() + number - 1)));
    return new Orders(number, family, List.copyOf(settings));
  }

  public boolean isKin(String nodeName) {
    return nodeName.startsWith(family) && nodeName.substring(family.length()).matches("\\d+");
  }

  static Orders parse(String line) throws IOException {
    return Objects.requireNonNull(JSON.readValue(line, Orders.class));
  }

  String toLine() throws IOException {
    return JSON.writeValueAsString(this) + "\n";
  }

  @Override
  public String toString() {
    return "the orders of worker " + number;
  }

  private static int shifted(int port, int by) {
    return port == 0 ? 0 : port + by;
  }
}
