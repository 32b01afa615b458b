package dev.throng.cli.process;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * One entry of {@code GET /admin/nodes}.
 *
 * @param players by realm
 * @param zones its layers
 */
public record ListedNode(
    long id,
    String name,
    String state,
    String content,
    double busy,
    Map<String, Integer> players,
    List<String> zones,
    int instances) {
  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  public int allPlayers() {
    return players.values().stream().mapToInt(Integer::intValue).sum();
  }

  static List<ListedNode> parse(String answer) throws IOException {
    return List.of(JSON.treeToValue(JSON.readTree(answer).path("nodes"), ListedNode[].class));
  }
}
