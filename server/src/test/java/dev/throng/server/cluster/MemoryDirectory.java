package dev.throng.server.cluster;

import dev.throng.engine.Stored;
import dev.throng.protocol.movement.Survey;
import dev.throng.server.zone.ZoneId;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.LongSupplier;

/** A directory on a test's clock. {@link DirectoryContract} holds it to the real one. */
public final class MemoryDirectory implements Directory {
  private record Lease(Member.Card card, Member.Standing standing, long endNanos) {}

  private record Key(String realm, String map, String key) {}

  private record Opened(Key key, Stored parameters) {}

  private final LongSupplier nanos;
  private final Map<Long, Lease> nodes = new TreeMap<>();
  private final Map<ZoneId, Long> owners =
      new TreeMap<>(
          Comparator.comparing(ZoneId::realm)
              .thenComparing(ZoneId::map)
              .thenComparingInt(ZoneId::layer)
              .thenComparingLong(ZoneId::instance));
  private final Map<Key, ZoneId> keys = new HashMap<>();
  private final Map<ZoneId, Opened> instances = new HashMap<>();
  private long lastNode;
  private long lastInstance;

  public MemoryDirectory(LongSupplier nanos) {
    this.nanos = nanos;
  }

  public synchronized boolean isEnrolled(long node) {
    return nodes.containsKey(node);
  }

  /** False unless the one node owns the zone and the other is enrolled. */
  public synchronized boolean convey(ZoneId zone, long from, long to) {
    return isEnrolled(to) && owners.replace(zone, from, to);
  }

  /** What a claim of the zone would give. */
  public synchronized Stored parametersOf(ZoneId zone) {
    return instances.containsKey(zone) ? instances.get(zone).parameters() : Stored.EMPTY;
  }

  @Override
  public byte[] secret() {
    byte[] secret = new byte[32];
    new Random(1).nextBytes(secret);
    return secret;
  }

  @Override
  public synchronized long enrol(
      Member.Card card, Member.Standing standing, Duration lease, boolean replace) {
    for (long node : List.copyOf(nodes.keySet())) {
      if (replace && nodes.get(node).card().name().equals(card.name())) {
        remove(node);
      }
    }
    nodes.put(++lastNode, new Lease(card, standing, endOf(lease)));
    return lastNode;
  }

  @Override
  public synchronized boolean renew(long node, Member.Standing standing, Duration lease) {
    return nodes.computeIfPresent(node, (_, old) -> new Lease(old.card(), standing, endOf(lease)))
        != null;
  }

  @Override
  public synchronized boolean reap(long node) {
    boolean lapsed = isEnrolled(node) && hasLapsed(nodes.get(node));
    if (lapsed) {
      remove(node);
    }
    return lapsed;
  }

  @Override
  public synchronized void resign(long node) {
    remove(node);
    owners.values().removeIf(owner -> owner == node);
  }

  @Override
  public synchronized Survey survey(long asker) {
    var zones = new TreeMap<Long, Integer>();
    owners.values().forEach(owner -> zones.merge(owner, 1, Integer::sum));
    return new Survey(
        nodes.keySet().stream().map(this::member).toList(),
        owners.entrySet().stream()
            .map(owned -> new Placement(owned.getKey(), owned.getValue()))
            .filter(placed -> placed.zone().instance() == 0 || placed.node() == asker)
            .toList(),
        zones);
  }

  @Override
  public synchronized OptionalLong ownerOf(ZoneId zone) {
    long owner = owners.getOrDefault(zone, 0L);
    return isEnrolled(owner) ? OptionalLong.of(owner) : OptionalLong.empty();
  }

  @Override
  public synchronized long place(ZoneId layer, long node) {
    if (layer.instance() != 0) {
      throw new IllegalArgumentException("an instance is opened, not placed: " + layer);
    }
    long owner = ownerOf(layer).orElse(node);
    owners.put(layer, owner);
    return owner;
  }

  @Override
  public synchronized Placement openInstance(
      String realm, String map, String key, Stored parameters, long node) {
    var whose = new Key(realm, map, key);
    ZoneId open = keys.get(whose);
    if (open != null) {
      return new Placement(open, owners.get(open));
    }
    ZoneId zone = ZoneId.ofInstance(realm, map, ++lastInstance);
    if (isEnrolled(node)) {
      keys.put(whose, zone);
      instances.put(zone, new Opened(whose, parameters));
      owners.put(zone, node);
    }
    return new Placement(zone, node);
  }

  @Override
  public synchronized void vacate(ZoneId zone, long node) {
    if (owners.remove(zone, node) && zone.instance() != 0) {
      keys.remove(instances.remove(zone).key());
    }
  }

  private void remove(long node) {
    nodes.remove(node);
    List.copyOf(instances.keySet()).forEach(zone -> vacate(zone, node));
  }

  private Member member(long node) {
    Lease lease = nodes.get(node);
    return new Member(node, lease.card(), lease.standing(), hasLapsed(lease));
  }

  private long endOf(Duration lease) {
    return nanos.getAsLong() + lease.toNanos();
  }

  private boolean hasLapsed(Lease lease) {
    return nanos.getAsLong() - lease.endNanos() >= 0;
  }
}
