package dev.throng.server.social.chat;

import dev.throng.engine.rules.ChatRules;
import dev.throng.server.peers.Peers;
import dev.throng.server.social.Society;
import dev.throng.server.social.chat.History.Kept;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * What has lately been said. Every node has all of it, and one that starts copies another's, except
 * that a line in {@code nearby} stays on the node where it was heard.
 */
final class Archive {
  private static final long MOST_BYTES = 16 << 20;
  private static final int NEARBY_LINES = 30;

  /** It counts a line once for each hearer, though they share it. */
  private static final long NEARBY_BYTES = 64 << 20;

  /** A node that has met no older one by then has nothing to inherit. */
  private static final int YOUTH_MS = 60_000;

  private static final Duration TIME_TO_COPY = Duration.ofSeconds(10);
  private static final Duration TIME_TO_RECALL = Duration.ofSeconds(1);

  /**
   * All that a node has, audience by audience.
   *
   * @param whole false if it has just started, and may have yet to inherit
   */
  record Copy(boolean whole, List<List<Line>> audiences) {}

  record Recalled(List<Line> lines) {}

  private static final Peers.Call<String, Copy> COPY =
      new Peers.Call<>("chat-history", String.class, Copy.class);
  private static final Peers.Call<Long, Recalled> RECALL =
      new Peers.Call<>("chat-nearby", Long.class, Recalled.class);

  private final Society society;
  private final Peers peers;
  private final History<String> byAudience;
  private final History<Long> byHearer;
  private final long grownAtMs;
  private final Set<String> copied = new HashSet<>();
  private boolean copying;
  private boolean whole;

  Archive(Society society, Meters meters) {
    this.society = society;
    peers = society.means().peers();
    byAudience = new History<>(ChatRules.LONGEST_HISTORY, MOST_BYTES, meters.evictions);
    byHearer = new History<>(NEARBY_LINES, NEARBY_BYTES, meters.evictions);
    grownAtMs = society.nowMs() + YOUTH_MS;
    peers.answer(
        COPY,
        _ -> answer(() -> new Copy(whole, byAudience.all().stream().map(Archive::lines).toList())));
    peers.answer(RECALL, id -> answer(() -> new Recalled(lines(nearby(id)))));
    meters.gauge("history.bytes", () -> byAudience.bytes() + byHearer.bytes());
  }

  void keep(Line line) {
    byAudience.add(line.audience(), new Kept(line, society.nowMs()));
  }

  void keepNearby(Line line, List<Long> hearers) {
    var kept = new Kept(line, society.nowMs());
    hearers.forEach(hearer -> byHearer.add(hearer, kept));
  }

  /** Oldest first. */
  List<Kept> of(String audience) {
    return fresh(byAudience.of(audience));
  }

  /** What was said within a character's earshot on this node. */
  List<Kept> nearby(long characterId) {
    return fresh(byHearer.of(characterId));
  }

  /** The same on every node that answers promptly, in no order. */
  CompletableFuture<List<Line>> nearbyAnywhere(long characterId) {
    var found = new ArrayList<>(lines(nearby(characterId)));
    return CompletableFuture.allOf(
            society.neighbours().stream()
                .map(
                    peer ->
                        peers
                            .ask(peer, RECALL, characterId, TIME_TO_RECALL)
                            .exceptionally(_ -> new Recalled(List.of()))
                            .thenAcceptAsync(
                                recalled -> found.addAll(recalled.lines()), society.thread()))
                .toArray(CompletableFuture[]::new))
        .thenApply(_ -> found);
  }

  void tick(long nowMs) {
    byAudience.expire(oldestMs());
    byHearer.expire(oldestMs());
    whole |= nowMs >= grownAtMs;
    if (!whole && !copying) {
      society.neighbours().stream()
          .filter(peer -> !copied.contains(peer))
          .findFirst()
          .ifPresent(this::copyFrom);
    }
  }

  static List<Line> lines(List<Kept> kept) {
    return kept.stream().map(Kept::line).toList();
  }

  private void copyFrom(String peer) {
    copying = true;
    var _ =
        peers
            .ask(peer, COPY, "", TIME_TO_COPY)
            .whenCompleteAsync(
                (copy, _) -> {
                  copying = false;
                  if (copy != null) {
                    copied.add(peer);
                    whole |= copy.whole();
                    copy.audiences().reversed().forEach(this::inherit);
                  }
                },
                society.thread());
  }

  private void inherit(List<Line> lines) {
    long nowMs = society.nowMs();
    long wallMs = society.wallMs();
    byAudience.inherit(
        lines.getFirst().audience(),
        lines.stream()
            .map(line -> new Kept(line, nowMs - Math.max(0, wallMs - line.sentMs())))
            .toList());
  }

  /** Whoever completes an answer encodes it, and megabytes are not for the network thread. */
  private <A> CompletableFuture<A> answer(Supplier<A> reading) {
    return CompletableFuture.supplyAsync(reading, society.thread())
        .thenApplyAsync(answer -> answer, society.means().work());
  }

  private List<Kept> fresh(List<Kept> kept) {
    long oldestMs = oldestMs();
    return kept.isEmpty() || kept.getFirst().atMs() >= oldestMs
        ? kept
        : kept.stream().filter(each -> each.atMs() >= oldestMs).toList();
  }

  private long oldestMs() {
    return society.nowMs() - society.rules().chat().keepHistory().toMillis();
  }
}
