package dev.throng.cli.agones;

import dev.throng.server.cluster.Directory;
import dev.throng.server.cluster.Member;
import dev.throng.server.cluster.Membership;
import java.util.function.BooleanSupplier;

/** Answers for a node from what it last saw of its cluster, which is about a second old. */
public record ClusterTenant(Membership membership, BooleanSupplier healthy, Runnable stop)
    implements Tenant {
  @Override
  public boolean isHealthy() {
    return healthy.getAsBoolean();
  }

  @Override
  public boolean isOccupied() {
    long self = membership.node();
    Directory.Survey survey = membership.roll().survey();
    return survey.members().stream().anyMatch(member -> member.id() == self && hasPlayers(member))
        || survey.placements().stream()
            .anyMatch(placed -> placed.node() == self && placed.zone().instance() != 0);
  }

  @Override
  public void becomeSurplus() {
    membership.becomeSurplus();
  }

  @Override
  public boolean isNextToLeave() {
    return membership.placer().isNextToLeave(membership.node());
  }

  @Override
  public boolean fitsElsewhere() {
    return membership.placer().fitsElsewhere(membership.node());
  }

  @Override
  public void leave() {
    stop.run();
  }

  private static boolean hasPlayers(Member member) {
    return member.standing().players().values().stream().anyMatch(count -> count > 0);
  }
}
