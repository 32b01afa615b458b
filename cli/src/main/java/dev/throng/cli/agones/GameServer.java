package dev.throng.cli.agones;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;

/**
 * This node as Agones sees it.
 *
 * @param address empty until its pod has a machine
 * @param port the one that leads to the game port; 0 if there is none, or no telling which
 * @param surplus whether its Fleet has been changed, or has shrunk, while it was Allocated
 * @param doomed whether its pod is about to be deleted
 */
public record GameServer(
    String name, String state, String address, int port, boolean surplus, boolean doomed) {
  /** The annotation that a Fleet is to name in its {@code allocationOverflow}. */
  public static final String SURPLUS = "throng-surplus";

  /** Agones makes two ports of one whose protocol is TCPUDP, and adds to their names. */
  private static final Set<String> GAME_PORT_NAMES = Set.of("game", "game-tcp");

  private static final Set<String> LAST_STATES = Set.of("Shutdown", "Unhealthy", "Error");

  static GameServer of(JsonNode json) {
    JsonNode meta = json.path("object_meta");
    JsonNode status = json.path("status");
    String state = status.path("state").asText();
    return new GameServer(
        meta.path("name").asText(),
        state,
        status.path("address").asText(),
        gamePortOf(status.path("ports").valueStream().toList()),
        meta.path("annotations").path(SURPLUS).asText().equals("true"),
        LAST_STATES.contains(state) || meta.path("deletion_timestamp").asLong() != 0);
  }

  private static int gamePortOf(List<JsonNode> ports) {
    List<JsonNode> named =
        ports.stream()
            .filter(port -> GAME_PORT_NAMES.contains(port.path("name").asText()))
            .toList();
    List<Integer> numbers =
        (named.isEmpty() ? ports : named)
            .stream().map(port -> port.path("port").asInt()).distinct().toList();
    return numbers.size() == 1 ? numbers.getFirst() : 0;
  }
}
