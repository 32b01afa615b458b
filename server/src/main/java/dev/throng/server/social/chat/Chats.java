package dev.throng.server.social.chat;

import dev.throng.engine.chat.Channels;
import dev.throng.engine.chat.Channels.Seat;
import dev.throng.engine.chat.Proclamation;
import dev.throng.engine.remote.Bulletin;
import dev.throng.engine.rules.Channel;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ChatChannels;
import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Commands;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.TuneChannel;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Feature;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.social.Standing;
import dev.throng.server.social.gate.Gate;
import dev.throng.server.store.SocialStore;
import dev.throng.server.zone.ZoneId;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chat as a feature: it keeps each guest in its channels, and tells it which those are. */
public final class Chats implements Feature {
  /**
   * A line that someone could have heard.
   *
   * @param speaker the character whose line it is, or whom the game's line is about; otherwise 0
   */
  public record Heard(long speaker, ChatLine line) {}

  /** A guest who has settled, and what it has been told. It listens once its world has answered. */
  private static final class Member {
    final Listener listener;
    final CompletableFuture<?> seated;
    @Nullable ChatChannels channels;
    @Nullable Commands commands;

    Member(Guest guest) {
      listener = new Listener(guest);
      seated = guest.berth.consult(new Channels.Follow());
    }
  }

  private final Society society;
  private final Gate gate;
  private final Archive archive;
  private final Exchange exchange;
  private final Recap recap;
  private final Speech speech;
  private final Slashes slashes;
  private final Crier crier;
  private final Map<Guest, Member> members = new HashMap<>();

  public Chats(Society society, Gate gate, SocialStore store) {
    this.society = society;
    this.gate = gate;
    var meters = new Meters(society.means().meters());
    archive = new Archive(society, meters);
    exchange = new Exchange(society, archive, meters);
    recap = new Recap(society, archive, meters);
    var whispers = new Whispers(society, store.people(), exchange, archive, meters);
    speech = new Speech(society, gate, exchange, whispers, meters);
    slashes = new Slashes(society, gate, store.moderation());
    crier = new Crier(society, exchange, meters);
  }

  /**
   * The recent lines of a guest's channels, its whispers both ways, and what was said within its
   * earshot on any node, oldest first. Lines of those whom it has blocked are among them. There may
   * be a hundred of each channel. It completes on the network thread, within about a second.
   */
  public CompletableFuture<List<Heard>> heardBy(Guest guest) {
    Member member = members.get(guest);
    Set<String> audiences = (member == null ? new Listener(guest) : member.listener).review();
    List<Line> shared =
        audiences.stream().flatMap(it -> Archive.lines(archive.of(it)).stream()).toList();
    return archive
        .nearbyAnywhere(guest.characterId)
        .thenApply(
            nearby ->
                Stream.concat(shared.stream(), nearby.stream())
                    .sorted(Comparator.comparingLong(Line::sentMs))
                    .map(line -> new Heard(line.speaker(), line.decode()))
                    .toList());
  }

  @Override
  public String name() {
    return "chat";
  }

  @Override
  public Set<Action.ActionCase> actions() {
    return EnumSet.of(
        Action.ActionCase.CHAT, Action.ActionCase.TUNE_CHANNEL, Action.ActionCase.COMMAND);
  }

  @Override
  public CompletableFuture<Answer> act(Guest guest, Action action) {
    Member member = Objects.requireNonNull(members.get(guest));
    return member.seated.thenCompose(
        _ ->
            switch (action.getActionCase()) {
              case CHAT -> speech.say(member.listener, action.getChat());
              case TUNE_CHANNEL -> tune(guest, action.getTuneChannel());
              default -> slashes.run(guest, action.getCommand());
            });
  }

  @Override
  public void settled(Guest guest) {
    members.put(guest, new Member(guest));
  }

  @Override
  public void restated(Guest guest) {
    Member member = members.get(guest);
    if (member != null && member.channels != null) {
      refresh(member);
    }
  }

  @Override
  public void left(Guest guest) {
    Member member = members.remove(guest);
    if (member != null) {
      exchange.remove(member.listener);
    }
  }

  @Override
  public void hear(ZoneId from, Bulletin bulletin) {
    if (bulletin instanceof Proclamation news) {
      crier.proclaim(from, news);
    } else if (bulletin instanceof Channels.Seating(long characterId, List<Seat> seats)) {
      Guest guest = society.guest(characterId);
      Member member = guest != null && guest.zone.equals(from) ? members.get(guest) : null;
      if (member != null) {
        member.listener.seats = seats;
        refresh(member);
      }
    }
  }

  @Override
  public void reloaded() {
    society.guests().forEach(this::restated);
  }

  @Override
  public void tick(long nowMs) {
    archive.tick(nowMs);
    exchange.tick(nowMs);
    crier.tick(nowMs);
  }

  private static CompletableFuture<Answer> tune(Guest guest, TuneChannel wish) {
    return guest
        .berth
        .consult(new Channels.Tune(wish.getChannel(), wish.getOn()))
        .thenApply(Slashes::answerOf);
  }

  private void refresh(Member member) {
    Listener listener = member.listener;
    Guest guest = listener.guest;
    boolean isNew = member.channels == null;
    ChatChannels channels = channelsOf(listener);
    if (!channels.equals(member.channels)) {
      member.channels = channels;
      guest.send(Envelope.newBuilder().setChatChannels(channels));
    }
    Commands commands = slashes.menuOf(guest);
    if (!commands.equals(member.commands)) {
      member.commands = commands;
      guest.send(Envelope.newBuilder().setCommands(commands));
    }
    List<String> joined = exchange.seat(listener);
    if (isNew) {
      recap.welcome(listener);
    } else {
      joined.forEach(audience -> recap.introduce(listener, audience));
    }
  }

  private ChatChannels channelsOf(Listener listener) {
    Standing standing = listener.guest.standing;
    ChatChannels.Builder all =
        ChatChannels.newBuilder()
            .setLongestText(gate.longest(Gate.Use.CHAT))
            .setMostLinks(society.rules().chat().mostLinks());
    all.addChannels(joined(Channel.NEARBY, "Nearby"));
    for (Seat seat : listener.seats) {
      Channel channel = seat.channel();
      all.addChannels(
          joined(channel.id(), channel.name())
              .setJoined(seat.joined())
              .setOptional(channel.optional())
              .setReadOnly(!listener.mayWrite(seat)));
    }
    if (standing.party != 0) {
      all.addChannels(joined(Channel.PARTY, "Party"));
    }
    if (standing.guild != 0) {
      all.addChannels(joined(Channel.GUILD, "Guild").setReadOnly(!standing.speaksInGuild));
    }
    return all.addChannels(joined(Channel.WHISPER, "Whisper")).build();
  }

  private static ChatChannels.Channel.Builder joined(String id, String name) {
    return ChatChannels.Channel.newBuilder().setId(id).setName(name).setJoined(true);
  }
}
