package dev.throng.server.social.guild;

import dev.throng.engine.guild.Membership;
import dev.throng.engine.rules.GuildRules.Permission;
import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.social.guild.Outcome.Tidings;
import dev.throng.server.store.social.guild.Charter;
import dev.throng.server.store.social.guild.GuildStore.Invitation;
import dev.throng.server.store.social.guild.GuildStore.Seat;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What this node last read of its guests' guilds. It tells them, and their worlds, what is news.
 */
final class Chapters {
  private static final class Known {
    @Nullable Seat seat;
    List<Invitation> invitations = List.of();
    @Nullable Portrait shown;

    /** What its world has been told; null if that is in doubt. */
    @Nullable Membership told;

    Known(Guest guest) {
      told = guest.moved ? null : Membership.NONE;
    }
  }

  private final Society society;
  private final Map<Long, Chapter> chapters = new HashMap<>();
  private final Map<Long, Charter> charters = new ConcurrentHashMap<>();
  private final Map<Guest, Known> known = new HashMap<>();

  /** Those who were too far behind for their latest {@link Portrait}. */
  private final Set<Guest> behind = new LinkedHashSet<>();

  Chapters(Society society) {
    this.society = society;
  }

  /** By id. Any thread may read it. */
  Map<Long, Charter> charters() {
    return Collections.unmodifiableMap(charters);
  }

  @Nullable Chapter of(Guest guest) {
    return chapters.get(guest.standing.guild);
  }

  void learn(Guest guest, @Nullable Seat seat, List<Invitation> invitations) {
    Known state = known.computeIfAbsent(guest, Known::new);
    state.seat = seat;
    state.invitations = invitations;
    long guild = seat == null ? 0 : seat.guild().id();
    boolean speaks = seat != null && seat.rank().may(Permission.SPEAK);
    boolean restated = guild != guest.standing.guild || speaks != guest.standing.speaksInGuild;
    if (guild != guest.standing.guild) {
      dismiss(guest);
    }
    if (seat != null) {
      Chapter chapter = chapters.computeIfAbsent(guild, _ -> new Chapter(seat.guild()));
      chapter.renew(seat.guild());
      chapter.guests.add(guest);
      charters.put(guild, seat.guild());
    }
    guest.standing.guild = guild;
    guest.standing.speaksInGuild = speaks;
    show(guest);
    tellWorld(guest, state);
    if (restated) {
      society.restate(guest);
    }
  }

  /** Sends a guest its guild or its invitations, if they are not as it last saw them. */
  void show(Guest guest) {
    Known state = known.get(guest);
    if (state == null) {
      return;
    }
    Chapter chapter = of(guest);
    Portrait portrait =
        state.seat != null && chapter != null
            ? chapter.portrait(state.seat.rank(), society.rules())
            : Portrait.of(
                state.invitations.stream()
                    .filter(it -> !guest.standing.blocked.contains(it.from().characterId()))
                    .toList());
    if (state.shown == null) {
      guest.berth.send(portrait.frame);
    } else if (!portrait.message.equals(state.shown.message)
        && !guest.berth.offer(portrait.frame)) {
      behind.add(guest); // Each replaces the last, so a flurry of changes need not end a session.
      return;
    }
    state.shown = portrait;
  }

  void pass(Tidings tidings) {
    var hearers = new LinkedHashSet<Guest>();
    Chapter chapter = chapters.get(tidings.guild());
    if (chapter != null) {
      hearers.addAll(chapter.guests);
    }
    tidings.others().stream().map(society::guest).filter(Objects::nonNull).forEach(hearers::add);
    if (!hearers.isEmpty()) {
      var line = society.newLine("notice").setSource(ChatLine.Source.GAME).setText(tidings.text());
      byte[] frame = Frames.encode(Envelope.newBuilder().setChatLine(line).build());
      hearers.forEach(guest -> guest.berth.offer(frame));
    }
  }

  void forget(Guest guest) {
    known.remove(guest);
    behind.remove(guest);
    dismiss(guest);
  }

  void reloaded() {
    chapters.values().forEach(Chapter::reloaded);
    chapters.values().forEach(chapter -> chapter.guests.forEach(this::show));
  }

  void tick() {
    List<Guest> due = List.copyOf(behind);
    behind.clear();
    due.forEach(this::show);
  }

  private void dismiss(Guest guest) {
    Chapter old = of(guest);
    if (old != null && old.guests.remove(guest) && old.guests.isEmpty()) {
      chapters.remove(guest.standing.guild);
      charters.remove(guest.standing.guild);
    }
  }

  private static void tellWorld(Guest guest, Known state) {
    Membership now =
        state.seat instanceof Seat(Charter guild, var rank)
            ? new Membership(guild.id(), guild.name(), rank.name(), rank.place())
            : Membership.NONE;
    if (!now.equals(state.told)) {
      state.told = now;
      var _ =
          guest
              .berth
              .consult(now)
              .exceptionally(
                  _ -> {
                    state.told = null; // The next read tries again.
                    return false;
                  });
    }
  }
}
