package dev.throng.server.zone;

import dev.throng.protocol.message.TravelRefused;

/** Where a character is to go. */
public sealed interface Routing {
  /** A zone, in which a place is kept for a while. */
  record To(ZoneId zone, long node, Address address) implements Routing {}

  record Refused(TravelRefused.Reason reason) implements Routing {}
}
