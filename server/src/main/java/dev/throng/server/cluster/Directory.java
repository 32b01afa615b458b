package dev.throng.server.cluster;

import dev.throng.engine.Stored;
import dev.throng.server.zone.ZoneId;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * The one record of which nodes are enrolled and which zones each owns. A node holds its zones and
 * seats for as long as it is enrolled, whether or not its lease has run out.
 *
 * <p>Each call is atomic. It blocks, and throws within seconds if the database cannot be reached.
 * No storm of requests can hold up {@link #renew}, {@link #survey} or {@link #reap}.
 */
public interface Directory {
  /** A zone and its owner. */
  record Placement(ZoneId zone, long node) {}

  /**
   * The cluster at one moment.
   *
   * @param members in order of id
   * @param placements every layer that has an owner, enrolled or not, and the asker's instances
   * @param zones by node, how many it owns, with its instances
   */
  record Survey(List<Member> members, List<Placement> placements, Map<Long, Integer> zones) {}

  /** 32 random bytes, made at the first call and the same for every node. */
  byte[] secret();

  /**
   * Gives a node its id.
   *
   * @param replace whether to {@link #reap} any of the same name, whatever its lease
   */
  long enrol(Member.Card card, Member.Standing standing, Duration lease, boolean replace);

  /** False if the node is no longer enrolled. */
  boolean renew(long node, Member.Standing standing, Duration lease);

  /** Removes a node if its lease has run out, with its instances. Its layers still name it. */
  boolean reap(long node);

  /** Removes a node that has stopped, with its instances. Its layers are left with no owner. */
  void resign(long node);

  Survey survey(long asker);

  /** Empty unless the zone has an owner that is enrolled. */
  OptionalLong ownerOf(ZoneId zone);

  /** Gives a layer to a node unless one that is enrolled has it, and says which has. */
  long place(ZoneId layer, long node);

  /**
   * The instance of a map that has this key and an enrolled owner, or else a new one on the node.
   * If that is not enrolled, the new one is gone at once.
   */
  Placement openInstance(String realm, String map, String key, Stored parameters, long node);

  /** If the node owns the zone, leaves a layer with no owner, and removes an instance. */
  void vacate(ZoneId zone, long node);
}
