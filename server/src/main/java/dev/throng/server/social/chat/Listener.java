package dev.throng.server.social.chat;

import dev.throng.engine.chat.Channels.Seat;
import dev.throng.engine.rules.Channel;
import dev.throng.server.social.Berth;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Standing;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** A guest whose blocks and channels are known, so that it can be sent lines. */
final class Listener {
  /**
   * What may wait for a slow client beyond what can be spared, well short of ending its session.
   */
  private static final int OVERDRAFT_BYTES = 64 * 1_024;

  /** What the smallest frame counts as while it waits. */
  private static final int LEAST_BYTES = 256;

  final Guest guest;
  List<Seat> seats = List.of();

  /** Those that it has been put in. */
  Set<String> audiences = Set.of();

  /** Done once no line of its party or guild waits for it. */
  CompletableFuture<?> withheld = CompletableFuture.completedFuture(null);

  // Copies, which spare a line to thousands two waits for memory each.
  private final Berth berth;
  private Set<Long> blocked = Set.of();

  private int overdrawnBytes;

  Listener(Guest guest) {
    this.guest = guest;
    berth = guest.berth;
  }

  /** Takes in its standing, and gives the audiences that it belongs in, the most personal first. */
  Set<String> review() {
    Standing standing = guest.standing;
    blocked = standing.blocked;
    var due = new LinkedHashSet<String>();
    due.add(Audiences.whispers(guest.characterId));
    due.add(Audiences.notices(guest.realm()));
    if (standing.party != 0) {
      due.add(Audiences.party(standing.party));
    }
    if (standing.guild != 0) {
      due.add(Audiences.guild(standing.guild));
    }
    seats.stream()
        .filter(Seat::joined)
        .forEach(seat -> due.add(Audiences.of(seat.channel(), guest.zone)));
    return due;
  }

  boolean mayWrite(Seat seat) {
    Channel channel = seat.channel();
    return guest.standing.staff || (seat.qualified() && !channel.readOnly());
  }

  boolean shuns(Long speaker) {
    return blocked.contains(speaker);
  }

  /** Says whether it will go. One that is pressing goes even after others have been left out. */
  boolean offer(byte[] frame, boolean pressing) {
    if (berth.offer(frame)) {
      overdrawnBytes = 0;
      return true;
    }
    int bytes = Math.max(frame.length, LEAST_BYTES);
    if (!pressing || overdrawnBytes + bytes > OVERDRAFT_BYTES) {
      return false;
    }
    overdrawnBytes += bytes;
    berth.send(frame);
    return true;
  }
}
