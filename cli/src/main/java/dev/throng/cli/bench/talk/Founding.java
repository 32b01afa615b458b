package dev.throng.cli.bench.talk;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.client.play.Result;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;

/** Puts the players in their parties and guilds, by invitation, as people would. */
public final class Founding {
  private static final int GROUPS_AT_ONCE = 100;
  private static final int RETRY_MS = 500;
  private static final int PATIENCE_MS = 120_000;
  private static final Set<String> PASSING = Set.of("TOO_OFTEN", "BUSY", "UNCERTAIN");

  private Founding() {}

  /** {@code games} are everyone's, by index. */
  public static void gather(Town town, List<GameClient> games)
      throws IOException, InterruptedException {
    ExecutorService threads =
        Executors.newFixedThreadPool(GROUPS_AT_ONCE, Thread.ofVirtual().factory());
    try {
      List<Future<?>> groups = new ArrayList<>();
      for (int number = 0; number < town.groups(Town.GUILD_SIZE); number++) {
        List<GameClient> members = group(town, games, number, Town.GUILD_SIZE);
        String name = Town.guildName(number);
        groups.add(threads.submit(() -> formGuild(name, members)));
      }
      for (int number = 0; number < town.groups(Town.PARTY_SIZE); number++) {
        List<GameClient> members = group(town, games, number, Town.PARTY_SIZE);
        groups.add(threads.submit(() -> formParty(members)));
      }
      for (Future<?> group : groups) {
        group.get();
      }
    } catch (ExecutionException e) {
      throw new IOException("the players could not form their groups: " + e.getCause(), e);
    } finally {
      threads.shutdownNow();
    }
  }

  private static List<GameClient> group(Town town, List<GameClient> games, int number, int size) {
    return games.subList(number * size, town.endOf(number * size, size));
  }

  private static GameClient formGuild(String name, List<GameClient> members) throws Exception {
    GameClient leader = members.getFirst();
    insist(() -> leader.guild().create(name));
    for (GameClient member : members.subList(1, members.size())) {
      insist(() -> leader.guild().invite(member.name()));
      insist(() -> member.guild().accept(name));
    }
    return leader;
  }

  private static GameClient formParty(List<GameClient> members) throws Exception {
    GameClient leader = members.getFirst();
    for (GameClient member : members.subList(1, members.size())) {
      insist(() -> leader.party().invite(member.name()));
      insist(() -> member.party().accept(leader.name()));
    }
    return leader;
  }

  private static void insist(Supplier<CompletableFuture<Result>> action) throws Exception {
    double untilMs = Network.nowMs() + PATIENCE_MS;
    boolean maybeDone = false;
    while (true) {
      Result result = action.get().get(PATIENCE_MS, MILLISECONDS);
      boolean passing = PASSING.contains(result.code());
      if (result.accepted() || (maybeDone && !passing)) {
        return; // If it was not done after all, its lines will be refused.
      } else if (!passing || Network.nowMs() > untilMs) {
        throw new IOException(result.code() + ": " + result.message());
      }
      maybeDone |= result.inDoubt();
      Thread.sleep(RETRY_MS);
    }
  }
}
