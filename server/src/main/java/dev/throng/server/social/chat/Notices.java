package dev.throng.server.social.chat;

import dev.throng.engine.rules.Channel;
import dev.throng.protocol.message.ChatLine;
import dev.throng.server.peers.Peers;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;

/** An operator's notice to whole realms. Any process may give one, on any thread. */
public final class Notices {
  /** In code points. */
  public static final int LONGEST = 500;

  private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(3);
  private static final long LINE_IDS = 1L << 53;

  /** A line for each realm. */
  record Notice(List<Line> lines) {}

  static final Peers.Call<Notice, Boolean> GIVE =
      new Peers.Call<>("notice", Notice.class, Boolean.class);

  private Notices() {}

  /**
   * Asks each zone node, since an announcement could be lost unseen.
   *
   * @return those that did not answer
   */
  public static CompletableFuture<List<String>> give(
      Peers peers, List<String> zonePeers, List<String> realms, String text, long wallMs) {
    ChatLine.Builder words =
        ChatLine.newBuilder()
            .setId(ThreadLocalRandom.current().nextLong(1, LINE_IDS))
            .setChannel(Channel.NOTICE)
            .setSource(ChatLine.Source.OPERATOR)
            .setText(withoutLinks(text))
            .setSentMs(wallMs);
    var notice =
        new Notice(
            realms.stream().map(realm -> Line.of(Audiences.notices(realm), 0, words)).toList());
    List<CompletableFuture<List<String>>> misses =
        zonePeers.stream()
            .map(
                peer ->
                    peers
                        .ask(peer, GIVE, notice, TIME_TO_ANSWER)
                        .handle((given, _) -> given == null ? List.of(peer) : List.<String>of()))
            .toList();
    return CompletableFuture.allOf(misses.toArray(CompletableFuture[]::new))
        .thenApply(_ -> misses.stream().flatMap(miss -> miss.join().stream()).toList());
  }

  /** A client expects a link for each U+FFFC. */
  static String withoutLinks(String text) {
    return text.replace('\uFFFC', '\uFFFD');
  }
}
