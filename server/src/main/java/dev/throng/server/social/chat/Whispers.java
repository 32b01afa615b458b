package dev.throng.server.social.chat;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.rules.Channel;
import dev.throng.engine.rules.ChatRules;
import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.peers.Peers;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Sighting;
import dev.throng.server.social.Society;
import dev.throng.server.store.social.People;
import dev.throng.server.text.NameKeys;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Hands a whisper to the node that has its recipient, or had it last. That one publishes it, so a
 * recipient who is on the way elsewhere finds it in the history of whichever node it comes to.
 */
final class Whispers {
  private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(3);
  private static final int LONGEST_NAME = 128;

  /** Any more could push the first out of the history before the traveller has come for it. */
  private static final int MOST_WAITING = ChatRules.LONGEST_HISTORY / 2;

  private static final Answer NOBODY = new Answer(Verdict.UNKNOWN, "There is nobody of that name.");

  record Whisper(long recipient, String name, Line line) {}

  private static final Peers.Call<Whisper, Receipt> WHISPER =
      new Peers.Call<>("whisper", Whisper.class, Receipt.class);

  record Receipt(Verdict verdict, String message) {
    static final Receipt TAKEN = new Receipt(Verdict.ACCEPTED, "");
  }

  private final Society society;
  private final Peers peers;
  private final People people;
  private final Exchange exchange;
  private final Archive archive;
  private final Meters meters;

  Whispers(Society society, People people, Exchange exchange, Archive archive, Meters meters) {
    this.society = society;
    this.people = people;
    this.exchange = exchange;
    this.archive = archive;
    this.meters = meters;
    peers = society.means().peers();
    peers.answer(
        WHISPER,
        whisper -> completedFuture(whisper).thenComposeAsync(this::take, society.thread()));
  }

  CompletableFuture<Answer> send(Guest sender, String typed, ChatLine.Builder words) {
    Optional<Sighting> seen = society.census().find(sender.realm(), typed);
    if (seen.isPresent()) {
      return send(sender, seen.get(), words);
    } else if (typed.isBlank() || typed.length() > LONGEST_NAME) {
      return NOBODY.now();
    }
    // The database knows who is offline, and finds a name despite stray spaces and marks.
    return society
        .aside(() -> people.find(sender.realm(), NameKeys.of(typed)))
        .thenCompose(known -> known.map(who -> send(sender, who, words)).orElseGet(NOBODY::now));
  }

  private CompletableFuture<Answer> send(Guest sender, People.Entry known, ChatLine.Builder words) {
    return society
        .census()
        .find(known.characterId())
        .map(seen -> send(sender, seen, words))
        .orElseGet(() -> new Answer(Verdict.OFFLINE, known.name() + " is not online.").now());
  }

  private CompletableFuture<Answer> send(Guest sender, Sighting recipient, ChatLine.Builder words) {
    long id = recipient.characterId();
    if (id == sender.characterId) {
      return new Answer(Verdict.INVALID, "You cannot whisper to yourself.").now();
    } else if (sender.standing.blocked.contains(id)) {
      return new Answer(Verdict.BLOCKED, "You have blocked " + recipient.name() + ".").now();
    }
    Line line = Line.of(Audiences.whispers(id), sender.characterId, words.setTo(recipient.name()));
    return hand(society.census().peerOf(id).orElseThrow(), new Whisper(id, recipient.name(), line))
        .thenApply(
            receipt -> {
              var answer = new Answer(receipt.verdict(), receipt.message());
              if (!answer.isRefusal()) {
                exchange.publish(line.to(Audiences.whispers(sender.characterId)));
                meters.said(Channel.WHISPER);
              }
              return answer;
            });
  }

  private CompletableFuture<Receipt> hand(String peer, Whisper whisper) {
    if (peer.equals(peers.self())) {
      return take(whisper);
    }
    var silence =
        new Receipt(
            Verdict.UNCERTAIN,
            whisper.name() + " cannot be reached just now, and may not have heard that.");
    return peers
        .ask(peer, WHISPER, whisper, TIME_TO_ANSWER)
        .handleAsync((receipt, _) -> receipt == null ? silence : receipt, society.thread());
  }

  private CompletableFuture<Receipt> take(Whisper whisper) {
    long sender = whisper.line().speaker();
    Listener recipient = exchange.listener(whisper.recipient());
    if (recipient != null) {
      return completedFuture(pass(whisper, recipient.shuns(sender)));
    }
    // Without the database it goes on trust, since blocks are heeded again when it is shown.
    return society
        .aside(() -> people.areEstranged(sender, whisper.recipient()))
        .handle((estranged, _) -> pass(whisper, Boolean.TRUE.equals(estranged)));
  }

  private Receipt pass(Whisper whisper, boolean blocked) {
    Listener recipient = exchange.listener(whisper.recipient());
    if (blocked || (recipient != null && recipient.shuns(whisper.line().speaker()))) {
      return new Receipt(Verdict.BLOCKED, whisper.name() + " is not taking your whispers.");
    } else if (society.census().find(whisper.recipient()).isEmpty()) {
      return new Receipt(Verdict.OFFLINE, whisper.name() + " is not online.");
    }
    boolean taken =
        recipient == null ? hold(whisper.line()) : exchange.publishTo(recipient, whisper.line());
    return taken
        ? Receipt.TAKEN
        : new Receipt(Verdict.BUSY, "Too much is waiting for " + whisper.name() + " already.");
  }

  private boolean hold(Line line) {
    long sinceMs = society.nowMs() - Recap.JOURNEY_MS;
    boolean room =
        archive.of(line.audience()).stream().filter(kept -> kept.atMs() >= sinceMs).count()
            < MOST_WAITING;
    if (room) {
      exchange.publish(line);
    }
    return room;
  }
}
