package dev.throng.server.cluster;

import dev.throng.server.cluster.Directory.Placement;
import dev.throng.server.cluster.Directory.Survey;
import dev.throng.server.zone.ZoneId;
import io.micrometer.core.instrument.Counter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Brings the directory and this node into line with each other, once after each renewal. Every zone
 * node does the same, and the database settles who comes first.
 */
final class Warden {
  private static final Logger LOG = LoggerFactory.getLogger(Warden.class);

  private final Means means;
  private final Lease lease;
  private final Roll roll;
  private final Placer placer;
  private final Counter reaped;
  private Set<Long> warned = Set.of();

  Warden(Means means, Lease lease, Roll roll, Placer placer) {
    this.means = means;
    this.lease = lease;
    this.roll = roll;
    this.placer = placer;
    reaped = means.meters().counter("throng.cluster.reaped");
  }

  /** Each is warned one round before it is reaped, so that it has stopped serving by then. */
  void reapTheLapsed() {
    List<Member> lapsed =
        lease.isSteady()
            ? roll.survey().members().stream().filter(Member::lapsed).toList()
            : List.of();
    for (Member member : lapsed) {
      if (!warned.contains(member.id())) {
        lease.warn(member.id());
      } else if (means.directory().reap(member.id())) {
        LOG.warn(
            "The node {} has been silent for a whole lease, and is no longer in the cluster",
            member.card().name());
        reaped.increment();
        roll.refresh();
      }
    }
    warned = lapsed.stream().map(Member::id).collect(Collectors.toSet());
  }

  /** Finds owners for the zones that must run, and gives those that are this node's. */
  List<ZoneId> placeZones() {
    Survey survey = roll.survey();
    Set<ZoneId> homeless = new LinkedHashSet<>();
    String start = means.game().get().startMap().name();
    means.realms().stream()
        .map(realm -> ZoneId.ofLayer(realm.id(), start, 1))
        .filter(zone -> roll.ownerOf(zone).isEmpty())
        .forEach(homeless::add);
    List<ZoneId> own = new ArrayList<>();
    for (Placement placement : survey.placements()) {
      if (placement.node() == lease.node()) {
        own.add(placement.zone());
      } else if (roll.isOrphan(placement) && !placement.zone().expires()) {
        homeless.add(placement.zone());
      }
    }
    // The rest wait for the next round, or a slow database would cost this node its own lease.
    long untilNanos =
        means.nanos().getAsLong() + Lease.intervalOf(means.settings().lease()).toNanos();
    for (ZoneId zone : homeless) {
      if (means.nanos().getAsLong() - untilNanos >= 0) {
        break;
      }
      Member chosen = placer.choose(zone.realm(), _ -> true).orElse(null);
      if (chosen != null && means.directory().place(zone, chosen.id()) == lease.node()) {
        own.add(zone);
      }
    }
    return own;
  }
}
