package dev.throng.cli.bots;

import dev.throng.client.play.Result;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Has bots make small talk in one channel, each in its turn. */
public final class Gossip {
  public static final int EVERY_SECONDS = 20;

  private static final List<String> WORDS =
      List.of(
          """
          anyone for the dungeon need a healer and two more selling iron ore cheap who has seen that \
          boar by north gate thanks good fight on my way wait here where is our banner tonight \
          déjà vu привет 一起 👍"""
              .split(" "));

  private final List<? extends Bot> bots;
  private final String channel;
  private final SplittableRandom random = new SplittableRandom(0);
  private final AtomicReference<@Nullable String> firstRefusal = new AtomicReference<>();
  private boolean told;
  private int turn;

  Gossip(List<? extends Bot> bots, String channel) {
    this.bots = bots;
    this.channel = channel;
  }

  /** From 3 to 14 words, which is about 45 bytes. */
  public static String remark(RandomGenerator random) {
    return random
        .ints(random.nextInt(3, 15), 0, WORDS.size())
        .mapToObj(WORDS::get)
        .collect(Collectors.joining(" "));
  }

  /** Call it once a second. */
  void pass() {
    for (int index = turn; index < bots.size(); index += EVERY_SECONDS) {
      Bot bot = bots.get(index);
      if (bot.playing()) {
        var _ = bot.client().chat().say(channel, remark(random)).thenAccept(this::note);
      }
    }
    turn = (turn + 1) % EVERY_SECONDS;
  }

  /** Why the first line to be refused was; given once. */
  Optional<String> news() {
    String why = firstRefusal.get();
    if (why == null || told) {
      return Optional.empty();
    }
    told = true;
    return Optional.of("a bot's line was refused: " + why);
  }

  private void note(Result result) {
    if (result.refused()) {
      firstRefusal.compareAndSet(null, result.message());
    }
  }
}
