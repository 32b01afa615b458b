package dev.throng.server.social.guild;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.GuildRoster;
import dev.throng.protocol.wire.Frames;
import dev.throng.server.social.Guest;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * What one guest has yet to be sent of a roster. It keeps names and not messages, so a client that
 * is slow is owed no more than the whole roster, and gets each line as it is by then.
 */
final class Watch {
  private static final int PART_BYTES = 12_000;

  /** One message: the first so many of some names. */
  static final class Part {
    final byte[] frame;
    final int names;

    Part(Roll roll, Collection<String> of, boolean reset) {
      GuildRoster.Builder part = GuildRoster.newBuilder().setReset(reset);
      int bytes = 0;
      int taken = 0;
      for (var each = of.iterator(); each.hasNext() && bytes < PART_BYTES; taken++) {
        String name = each.next();
        GuildRoster.Member member = roll.member(name);
        if (member != null) {
          part.addMembers(member);
          bytes += member.getSerializedSize();
        } else {
          part.addRemoved(name);
          bytes += name.getBytes(UTF_8).length;
        }
      }
      names = taken;
      part.setMore(taken < of.size());
      frame = Frames.encode(Envelope.newBuilder().setGuildRoster(part).build());
    }
  }

  final Guest guest;

  private final Roll roll;
  private final Set<String> owed;
  private boolean begun;

  Watch(Guest guest, Roll roll) {
    this.guest = guest;
    this.roll = roll;
    owed = new LinkedHashSet<>(roll.names());
  }

  boolean isBehind() {
    return !begun || !owed.isEmpty();
  }

  /** Passes on changes, as the part that all share if that has them all and nothing is owed. */
  void follow(Set<String> changes, Part shared) {
    if (isBehind() || shared.names < changes.size() || !guest.berth.offer(shared.frame)) {
      owed.addAll(changes);
    }
  }

  /**
   * Sends the next part once the last has set out, so that chat and answers are not crowded out.
   */
  void catchUp() {
    if (begun && guest.berth.hasBacklog()) {
      return;
    }
    var part = new Part(roll, owed, !begun);
    if (guest.berth.offer(part.frame)) {
      begun = true;
      owed.stream().limit(part.names).toList().forEach(owed::remove);
    }
  }
}
