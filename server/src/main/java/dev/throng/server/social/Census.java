package dev.throng.server.social;

import com.ibm.icu.text.Normalizer2;
import dev.throng.server.social.Sighting.State;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongConsumer;

/** Who is in the world, and where, on all nodes. Each node holds all of it, so asking is free. */
public final class Census {
  /** Longer than a journey or a failover takes. */
  static final int TRAVEL_MS = 30_000;

  private static final Normalizer2 FOLD = Normalizer2.getNFKCCasefoldInstance();
  private static final int LONGEST_NAME = 128;

  private record Entry(Sighting sighting, String peer) {}

  private record Name(String realm, String folded) {
    static Name of(String realm, String name) {
      return new Name(realm, FOLD.normalize(name).strip());
    }
  }

  private final LongConsumer onNews;
  private final Map<Long, Entry> byId = new HashMap<>();
  private final Map<Name, Long> byName = new HashMap<>();

  /** By character, when each traveller is given up; the soonest first. */
  private final Map<Long, Long> travellers = new LinkedHashMap<>();

  Census(LongConsumer onNews) {
    this.onNews = onNews;
  }

  /** Staff who are hidden are not found, so that no feature can give them away. */
  public Optional<Sighting> find(long characterId) {
    return findEvenHidden(characterId).filter(seen -> !seen.hidden());
  }

  /** For what only the staff learn. */
  public Optional<Sighting> findEvenHidden(long characterId) {
    return Optional.ofNullable(byId.get(characterId)).map(Entry::sighting);
  }

  /** By a name as a player has typed it. */
  public Optional<Sighting> find(String realm, String name) {
    return name.length() > LONGEST_NAME
        ? Optional.empty()
        : Optional.ofNullable(byName.get(Name.of(realm, name))).flatMap(this::find);
  }

  /** The node that has a character, or had it last, as {@link Peers} knows it. */
  public Optional<String> peerOf(long characterId) {
    return Optional.ofNullable(byId.get(characterId)).map(Entry::peer);
  }

  int size() {
    return byId.size();
  }

  /** Takes a node's word, unless another has had the character since. */
  void note(String peer, Sighting sighting, long nowMs) {
    long id = sighting.characterId();
    var entry = new Entry(sighting, peer);
    Entry known = byId.get(id);
    if (known != null && (known.sighting().epoch() > sighting.epoch() || known.equals(entry))) {
      return;
    }
    travellers.remove(id);
    if (sighting.state() == State.GONE) {
      byId.remove(id);
      byName.remove(Name.of(sighting.realm(), sighting.name()), id);
    } else if (byId.put(id, entry) == null) {
      byName.put(Name.of(sighting.realm(), sighting.name()), id);
    }
    if (sighting.state() == State.TRAVELLING) {
      travellers.put(id, nowMs + TRAVEL_MS);
    }
    onNews.accept(id);
  }

  /** Those who are present on a node. It visits everyone. */
  List<Sighting> on(String peer) {
    return byId.values().stream()
        .filter(entry -> entry.peer().equals(peer) && entry.sighting().state() == State.PRESENT)
        .map(Entry::sighting)
        .toList();
  }

  void expire(long nowMs) {
    List<Entry> lost =
        travellers.entrySet().stream()
            .takeWhile(traveller -> traveller.getValue() <= nowMs)
            .map(traveller -> Objects.requireNonNull(byId.get(traveller.getKey())))
            .toList();
    lost.forEach(entry -> note(entry.peer(), entry.sighting().in(State.GONE), nowMs));
  }
}
