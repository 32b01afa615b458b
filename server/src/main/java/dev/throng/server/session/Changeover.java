package dev.throng.server.session;

import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.map.Outcome;
import dev.throng.server.zone.ScriptLoader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Puts a new version of the game into all of a node's zones, or into none. */
final class Changeover {
  private final Wiring wiring;
  private final Zones zones;
  private final Game next;
  private final ScriptLoader scripts;

  Changeover(Wiring wiring, Zones zones, Game next) {
    this.wiring = wiring;
    this.zones = zones;
    this.next = next;
    scripts = wiring.services().scripts();
  }

  /** Gives the realms in which a zone has failed meanwhile. */
  CompletableFuture<List<String>> run() {
    List<Hosted> early = staying();
    // With no zone to load them for, broken scripts must still be refused.
    List<Game> games = early.isEmpty() ? List.of(next) : early.stream().map(this::gameOf).toList();
    return scripts.loadEach(games).thenComposeAsync(hooks -> swapIn(early, hooks), wiring.thread());
  }

  /** Zones start on this thread too, so each either starts with the game or is handed it. */
  private CompletableFuture<List<String>> swapIn(List<Hosted> early, List<Hooks> hooks) {
    wiring.running().set(next);
    zones.closeThoseWithNoMap();
    Map<Hosted, CompletableFuture<Outcome>> swaps = new LinkedHashMap<>();
    for (int i = 0; i < early.size(); i++) {
      swaps.put(early.get(i), swap(early.get(i), hooks.get(i)));
    }
    hooks.subList(early.size(), hooks.size()).forEach(scripts::discard);
    for (Hosted hosted : staying()) {
      swaps.computeIfAbsent(
          hosted,
          late ->
              scripts
                  .loadEach(List.of(gameOf(late)))
                  .thenCompose(loaded -> swap(late, loaded.getFirst())));
    }
    return CompletableFuture.allOf(swaps.values().toArray(CompletableFuture[]::new))
        .handle(
            (_, _) ->
                swaps.keySet().stream()
                    .filter(hosted -> hosted.zone.hasFailed())
                    .map(hosted -> hosted.id.realm())
                    .distinct()
                    .toList());
  }

  private CompletableFuture<Outcome> swap(Hosted hosted, Hooks hooks) {
    return hosted.zone.reload(gameOf(hosted), hooks);
  }

  private List<Hosted> staying() {
    return zones.all().stream()
        .filter(hosted -> hosted.takesPlayers() && next.on(hosted.id.map()).isPresent())
        .toList();
  }

  private Game gameOf(Hosted hosted) {
    return next.on(hosted.id.map()).orElseThrow();
  }
}
