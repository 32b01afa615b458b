package dev.throng.server.social.chat;

import dev.throng.engine.chat.Channels.Seat;
import dev.throng.engine.chat.Voices;
import dev.throng.engine.chat.Voices.Vouched;
import dev.throng.engine.rules.Channel;
import dev.throng.protocol.message.Chat;
import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Checked;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.social.Standing;
import dev.throng.server.social.gate.Gate;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Takes what a player says through its checks, and makes a line of it. */
final class Speech {
  private static final Answer NOT_THERE =
      new Answer(Verdict.CHANGED, "An item that you have linked is no longer there.");
  private static final Answer TOO_LARGE =
      new Answer(Verdict.INVALID, "Those items are too much for one line.");

  /** Where a line goes, and how many a second may. */
  private record Floor(String audience, double perSecond) {
    /** For a line whose hearers are found in another way. */
    static final Floor NONE = new Floor("", 0);
  }

  private final Society society;
  private final Gate gate;
  private final Exchange exchange;
  private final Whispers whispers;
  private final Meters meters;

  Speech(Society society, Gate gate, Exchange exchange, Whispers whispers, Meters meters) {
    this.society = society;
    this.gate = gate;
    this.exchange = exchange;
    this.whispers = whispers;
    this.meters = meters;
  }

  CompletableFuture<Answer> say(Listener speaker, Chat chat) {
    int mostLinks = society.rules().chat().mostLinks();
    if (chat.getLinksCount() > mostLinks) {
      return new Answer(Verdict.INVALID, "A line may link at most " + mostLinks + " items.").now();
    }
    var draft =
        new Gate.Draft(Gate.Use.CHAT, chat.getText(), chat.getChannel(), chat.getLinksCount());
    // The floor is asked for first so that a refusal costs the player none of its own rate, and
    // again last since the player may have lost it meanwhile.
    return floorOf(speaker, chat.getChannel())
        .then(
            _ ->
                gate.admit(speaker.guest, draft)
                    .thenCompose(text -> text.then(passed -> vouch(speaker, chat, passed))));
  }

  private CompletableFuture<Answer> vouch(Listener speaker, Chat chat, String text) {
    boolean nearby = chat.getChannel().equals(Channel.NEARBY);
    if (!nearby && chat.getLinksCount() == 0) {
      return utter(speaker, chat, text, Vouched.NOTHING);
    }
    return speaker
        .guest
        .berth
        .consult(new Voices.Speak(nearby, List.copyOf(chat.getLinksList())))
        .thenCompose(vouched -> utter(speaker, chat, text, vouched));
  }

  private CompletableFuture<Answer> utter(
      Listener speaker, Chat chat, String text, Vouched vouched) {
    Guest guest = speaker.guest;
    String channel = chat.getChannel();
    ChatLine.Builder words =
        society
            .newLine(channel)
            .setSender(guest.name)
            .setText(text)
            .setEmote(chat.getEmote())
            .setStaff(guest.standing.staff)
            .setEntity(vouched.entity())
            .addAllLinks(vouched.links());
    if (words.getLinksCount() < chat.getLinksCount()) {
      return NOT_THERE.now();
    } else if (words.getLinksCount() > 0
        && words.build().getSerializedSize() > Line.LARGEST_BYTES) {
      return TOO_LARGE.now();
    } else if (channel.equals(Channel.WHISPER)) {
      return whispers.send(guest, chat.getTo(), words);
    }
    return floorOf(speaker, channel)
        .then(
            floor -> {
              Line line = Line.of(floor.audience(), guest.characterId, words);
              if (channel.equals(Channel.NEARBY)) {
                exchange.publishNearby(line, vouched.hearers());
              } else {
                exchange.publish(line.costing(Paces.costMs(line, floor.perSecond())));
              }
              meters.said(channel);
              return Answer.DONE.now();
            });
  }

  private Checked<Floor> floorOf(Listener speaker, String channel) {
    Standing standing = speaker.guest.standing;
    double usual = Channel.DEFAULT.perSecond();
    return switch (channel) {
      case Channel.NEARBY, Channel.WHISPER -> new Checked.Passed<>(Floor.NONE);
      case Channel.NOTICE -> barred("Only the game and its operators give notices.");
      case Channel.PARTY ->
          standing.party == 0
              ? barred("You are not in a party.")
              : ifFree(Audiences.party(standing.party), usual);
      case Channel.GUILD -> {
        if (standing.guild == 0) {
          yield barred("You are not in a guild.");
        }
        yield standing.speaksInGuild
            ? ifFree(Audiences.guild(standing.guild), usual)
            : barred("Your rank may not speak in the guild's channel.");
      }
      default -> declaredFloor(speaker, channel);
    };
  }

  private Checked<Floor> declaredFloor(Listener speaker, String id) {
    Seat seat =
        speaker.seats.stream().filter(it -> it.channel().id().equals(id)).findFirst().orElse(null);
    Channel channel = seat == null ? society.rules().channels().get(id) : seat.channel();
    if (channel == null) {
      return Checked.failed(Verdict.UNKNOWN, "There is no such channel.");
    } else if (seat == null) {
      return barred(channel.refusal());
    } else if (!seat.joined()) {
      return barred("You have not joined " + channel.name() + ".");
    } else if (!speaker.mayWrite(seat)) {
      return barred(
          channel.readOnly() ? channel.name() + " is only for reading." : channel.refusal());
    }
    return ifFree(Audiences.of(channel, speaker.guest.zone), channel.perSecond());
  }

  private Checked<Floor> ifFree(String audience, double perSecond) {
    long waitMs = exchange.waitMs(audience);
    return waitMs == 0
        ? new Checked.Passed<>(new Floor(audience, perSecond))
        : Checked.failed(
            Verdict.BUSY,
            "Too many are talking in that channel. Try again in %d s."
                .formatted(Math.ceilDiv(waitMs, 1_000)));
  }

  private static Checked<Floor> barred(String why) {
    return Checked.failed(Verdict.NOT_PERMITTED, why);
  }
}
