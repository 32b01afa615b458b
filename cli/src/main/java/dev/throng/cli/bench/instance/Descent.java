package dev.throng.cli.bench.instance;

import dev.throng.client.core.ClientCore;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Has each player ask the game's script for its party's dungeon, and travel there. */
public final class Descent {
  /** A journey is a login, so no more are under way than when a swarm enters. */
  private static final int TRAVELLING_AT_ONCE = 150;

  private static final int POLL_MS = 20;
  private static final int MAX_STALL_MS = 60_000;

  private Descent() {}

  /** Returns once all are inside. {@code games} are everyone's, by index. */
  public static void lead(List<GameClient> games) throws IOException, InterruptedException {
    var refusal = new CompletableFuture<String>();
    List<GameClient> travelling = new ArrayList<>();
    double progressMs = Network.nowMs();
    for (int sent = 0; sent < games.size() || !travelling.isEmpty(); ) {
      for (; sent < games.size() && travelling.size() < TRAVELLING_AT_ONCE; sent++) {
        send(games.get(sent), sent / Dungeons.PARTY_SIZE, refusal);
        travelling.add(games.get(sent));
      }
      Thread.sleep(POLL_MS);
      if (travelling.removeIf(Descent::isInside)) {
        progressMs = Network.nowMs();
      }
      if (refusal.isDone() || Network.nowMs() - progressMs > MAX_STALL_MS) {
        throw new IOException(
            "only %s of %s players got into their instances: %s"
                .formatted(
                    sent - travelling.size(), games.size(), refusal.getNow("the rest never came")));
      }
    }
  }

  public static boolean isInside(GameClient game) {
    return game.read(
        core ->
            core.state() == ClientCore.State.PLAYING
                && core.entered().getMap().getName().equals(Dungeons.MAP));
  }

  private static void send(GameClient game, int party, CompletableFuture<String> refusal) {
    game.travel().onRefusal(why -> refusal.complete(why.code() + ": " + why.message()));
    var _ = game.story().send(Dungeons.DESCEND, Map.of("party", party));
  }
}
