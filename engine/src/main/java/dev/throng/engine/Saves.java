package dev.throng.engine;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.goods.Holding;
import dev.throng.protocol.message.Envelope;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Decides when players are stored, and holds back news until what it tells of has been. */
final class Saves {
  /** Leaves the store two seconds to keep what it holds under ten seconds old. */
  static final int CYCLE_TICKS = 8 * TICKS_PER_SECOND;

  private static final int BATCH = 100;

  /** Shares no factor with the cycle, and spreads any number of batches about evenly over it. */
  private static final long STRIDE = 149;

  /** While the database is down, a player's oldest news makes way for the newest. */
  private static final int MOST_HELD = 64;

  private record Held(long commit, Envelope news) {}

  private final transient List<Part> parts;
  private final transient Tallies tallies;

  /** By character. */
  private final Map<Long, ArrayDeque<Held>> held = new TreeMap<>();

  /** Characters and their entities, for those who have news held. */
  private final Map<Long, Integer> entities = new TreeMap<>();

  /** The serials of those who are to be committed at the end of this tick. */
  private final Set<Long> due = new LinkedHashSet<>();

  Saves(List<Part> parts, Tallies tallies) {
    this.parts = parts;
    this.tallies = tallies;
  }

  /** Each hundred ids has a tick of its own in the cycle, and so makes one batch for the store. */
  static boolean isTurnOf(Actor player, long previous, long now) {
    long lastTurn = previous - (previous + player.id() / BATCH * STRIDE) % CYCLE_TICKS;
    return now >= lastTurn + CYCLE_TICKS && (player.changedAtTick() > lastTurn || player.unsaved);
  }

  void commit(Actor player, List<Envelope> news, long now) {
    due.add(player.serial());
    entities.put(player.characterId(), player.id());
    ArrayDeque<Held> waiting = held.computeIfAbsent(player.characterId(), _ -> new ArrayDeque<>());
    news.forEach(message -> hold(waiting, new Held(now, message)));
  }

  /** False if the player has no news held. */
  boolean holdBehindNews(Actor player, Envelope message) {
    ArrayDeque<Held> waiting = held.get(player.characterId());
    if (waiting == null || waiting.isEmpty()) {
      return false;
    }
    hold(waiting, new Held(waiting.getLast().commit(), message));
    return true;
  }

  private void hold(ArrayDeque<Held> waiting, Held news) {
    waiting.addLast(news);
    if (waiting.size() > MOST_HELD) {
      waiting.removeFirst();
      tallies.count("news.dropped");
    }
  }

  void committed(long characterId, long commit, List<Output> outputs) {
    ArrayDeque<Held> waiting = held.get(characterId);
    Integer entityId = entities.get(characterId);
    if (waiting != null && entityId != null) {
      while (!waiting.isEmpty() && waiting.getFirst().commit() <= commit) {
        outputs.add(new Output.Tell(entityId, waiting.removeFirst().news()));
      }
      if (waiting.isEmpty()) {
        held.remove(characterId);
        entities.remove(characterId);
      }
    }
  }

  /** A commit's number is its tick. */
  void commitDue(Actors actors, long now, List<Output> outputs) {
    for (long serial : due) {
      Actor player = actors.find(serial);
      if (player != null) {
        outputs.add(of(player, now));
      }
    }
    due.clear();
  }

  Output.Share share(Actor player, Holding own, @Nullable Holding shared, long now) {
    boolean dirty = due.remove(player.serial()) || player.unsaved;
    long follows = player.goodsCommit;
    player.goodsCommit = now;
    return new Output.Share(
        player.characterId(), follows, own, shared, dirty ? of(player, now) : null);
  }

  /** Stores a player again, as the saves that rested on refused commits have been dropped. */
  void rewind(Actor player, long commit) {
    player.goodsCommit = commit;
    due.add(player.serial());
  }

  void forget(Actor player) {
    held.remove(player.characterId());
    entities.remove(player.characterId());
  }

  Output.Save of(Actor player, long commit) {
    var state = new TreeMap<String, Map<String, ?>>();
    for (Part part : parts) {
      Map<String, ?> share = part.save(player);
      if (!share.isEmpty()) {
        state.put(part.name(), share);
      }
    }
    player.unsaved = false;
    return new Output.Save(
        player.characterId(),
        player.position(),
        player.body().facing(),
        player.level(),
        state.isEmpty() ? Stored.EMPTY : Stored.of(state),
        commit,
        player.goodsCommit);
  }
}
