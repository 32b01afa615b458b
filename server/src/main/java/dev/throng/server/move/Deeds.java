package dev.throng.server.move;

import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where it is decided that a zone has changed hands. */
public interface Deeds {
  /** A zone and its characters, as one node holds them, and the node that is to have them. */
  record Deed(ZoneId zone, long epoch, List<Fence> characters, long from, long to) {}

  /**
   * In one transaction, gives the zone to the other node and raises its epoch by one, and does the
   * same for the seat and the {@linkplain Fence#next fence} of each character that is still held.
   * It blocks. If it throws it may have happened, and a repeat finds out.
   *
   * @return for each character that has passed, the latest commit of its chain. It is empty, and
   *     nothing has changed or will, if the zone is not as the deed says or the other node is not
   *     enrolled.
   */
  Optional<Map<Long, Long>> convey(Deed deed);
}
