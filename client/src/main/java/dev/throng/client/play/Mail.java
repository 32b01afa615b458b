package dev.throng.client.play;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.MailHandle;
import dev.throng.protocol.message.MailList;
import dev.throng.protocol.message.MailPage;
import dev.throng.protocol.message.MailSend;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Letters, with items and money. An NPC's id is 0 where the game needs none. */
public final class Mail {
  /** Some of the player's letters, newest first, counting from 0. */
  public record Page(int from, int total, List<Letter> letters) {}

  /**
   * A letter as it was when it was listed. Its text may be a player's.
   *
   * @param fromGame never true of a player's letter, whatever the sender's name
   * @param expires null for never
   * @param returned whether it is the player's own, and has come back from {@code sender}
   */
  public record Letter(
      long id,
      boolean fromGame,
      String sender,
      String subject,
      String body,
      List<Stack> items,
      Map<String, Long> money,
      Instant sent,
      @Nullable Instant expires,
      boolean read,
      boolean returned) {}

  /** How many letters are unread, and whether one has just come. */
  public record Notice(int unread, boolean arrived) {}

  private final Desk desk;
  private final Audience<Notice> notices = new Audience<>(1);
  private @Nullable Page page;
  private int unread;

  Mail(Desk desk) {
    this.desk = desk;
  }

  /** Once this is accepted, {@link #page} starts there. */
  public CompletableFuture<Result> list(int from) {
    return desk.act(Action.newBuilder().setMailList(MailList.newBuilder().setFrom(from)));
  }

  /** The letters that were listed last. */
  public Optional<Page> page() {
    return desk.find(() -> page);
  }

  public int unread() {
    return desk.read(_ -> unread);
  }

  /** Writes to a character of the realm, who need not be playing. */
  public CompletableFuture<Result> send(
      String to,
      String subject,
      String body,
      List<Pick> items,
      Map<String, Long> money,
      int npcId) {
    var letter =
        MailSend.newBuilder()
            .setTo(to)
            .setSubject(subject)
            .setBody(body)
            .addAllItems(Pick.toWire(items))
            .addAllMoney(Amounts.write(money))
            .setNpc(npcId);
    return desk.act(Action.newBuilder().setMailSend(letter));
  }

  public CompletableFuture<Result> markRead(Letter letter) {
    return handle(letter, MailHandle.Deed.READ, 0);
  }

  /** Takes all of its attachments, or none. */
  public CompletableFuture<Result> take(Letter letter, int npcId) {
    return handle(letter, MailHandle.Deed.TAKE, npcId);
  }

  public CompletableFuture<Result> sendBack(Letter letter, int npcId) {
    return handle(letter, MailHandle.Deed.RETURN, npcId);
  }

  /** It must have no attachments. */
  public CompletableFuture<Result> delete(Letter letter) {
    return handle(letter, MailHandle.Deed.DELETE, 0);
  }

  /** Sets what is told of each notice, starting with the last that came before. */
  public void onNotice(Consumer<Notice> action) {
    desk.locked(() -> notices.set(action));
  }

  void forget() {
    page = null;
    unread = 0;
  }

  void heard(Envelope message) {
    if (message.hasMailPage()) {
      MailPage it = message.getMailPage();
      page =
          new Page(
              it.getFrom(),
              it.getTotal(),
              it.getLettersList().stream().map(Mail::letterOf).toList());
    } else if (message.hasMailNotice()) {
      unread = message.getMailNotice().getUnread();
      notices.tell(new Notice(unread, message.getMailNotice().getArrived()));
    }
  }

  private CompletableFuture<Result> handle(Letter letter, MailHandle.Deed deed, int npcId) {
    var handle = MailHandle.newBuilder().setLetter(letter.id()).setDeed(deed).setNpc(npcId);
    return desk.act(Action.newBuilder().setMailHandle(handle));
  }

  private static Letter letterOf(MailPage.Letter it) {
    return new Letter(
        it.getId(),
        it.getFromGame(),
        it.getSender(),
        it.getSubject(),
        it.getBody(),
        it.getItemsList().stream().map(Stack::of).toList(),
        it.getMoneyMap(),
        Instant.ofEpochMilli(it.getSentMs()),
        it.getExpiryMs() == 0 ? null : Instant.ofEpochMilli(it.getExpiryMs()),
        it.getRead(),
        it.getReturned());
  }
}
