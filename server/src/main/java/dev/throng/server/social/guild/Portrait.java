package dev.throng.server.social.guild;

import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Guild;
import dev.throng.protocol.wire.Frames;
import dev.throng.server.store.social.guild.GuildStore.Invitation;
import java.util.List;

/** A {@link Guild} message with its frame. */
final class Portrait {
  private static final Portrait BLANK = new Portrait(Guild.getDefaultInstance());

  final Guild message;
  final byte[] frame;

  Portrait(Guild message) {
    this.message = message;
    frame = Frames.encode(Envelope.newBuilder().setGuild(message).build());
  }

  /** For one who is in no guild. */
  static Portrait of(List<Invitation> invitations) {
    if (invitations.isEmpty()) {
      return BLANK;
    }
    Guild.Builder message = Guild.newBuilder();
    for (Invitation each : invitations) {
      message
          .addInvitationsBuilder()
          .setGuild(each.guild())
          .setFrom(each.from().name())
          .setExpiryMs(each.expiryMs());
    }
    return new Portrait(message.build());
  }
}
