package dev.throng.server.store.lane;

import dev.throng.engine.goods.Transfer;
import dev.throng.server.store.lane.Changes.Moved;
import dev.throng.server.store.lane.Facts.Owner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out what one commit does to unique items. */
final class Custody {
  private static final Moved UNSEEN = new Moved(null, null);

  private record Place(long id, Owner owner) {}

  private Custody() {}

  /**
   * Where each item starts and ends, by id; empty if one would start or end in two places. Lines
   * are summed and not followed, since a rename may mint an id before it has burned it.
   */
  static Optional<Map<Long, Moved>> of(List<Transfer> transfers) {
    Map<Place, Long> gains = null;
    for (Transfer line : transfers) {
      if (line.unique() != 0) {
        gains = gains == null ? new HashMap<>() : gains;
        add(gains, line, line.from(), -line.count());
        add(gains, line, line.to(), line.count());
      }
    }
    return gains == null ? Optional.of(Map.of()) : moves(gains);
  }

  private static void add(Map<Place, Long> gains, Transfer line, long holder, long count) {
    if (holder != Transfer.NOBODY) {
      var place = new Place(line.unique(), new Owner(holder, line.item()));
      gains.merge(place, count, (a, b) -> a == -b ? null : a + b);
    }
  }

  private static Optional<Map<Long, Moved>> moves(Map<Place, Long> gains) {
    var moves = new HashMap<Long, Moved>();
    for (Map.Entry<Place, Long> gain : gains.entrySet()) {
      Place place = gain.getKey();
      Moved known = moves.getOrDefault(place.id(), UNSEEN);
      if (gain.getValue() == 1 && known.after() == null) {
        moves.put(place.id(), new Moved(known.before(), place.owner()));
      } else if (gain.getValue() == -1 && known.before() == null) {
        moves.put(place.id(), new Moved(place.owner(), known.after()));
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(moves);
  }
}
