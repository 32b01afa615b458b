package dev.throng.cli.agones;

/** A zone node that has started, as a Fleet needs to know it. Calls come from any thread. */
public interface Tenant {
  boolean isHealthy();

  /** Whether it has a player or an instance. Its other zones lose nothing by stopping. */
  boolean isOccupied();

  /** Tells the cluster to give it no more zones, so long as other nodes will take them. */
  void becomeSurplus();

  /** Whether no other surplus node is before it, and one that stays is open to its zones. */
  boolean isNextToLeave();

  /** Whether a node that stays can take all that it has. */
  boolean fitsElsewhere();

  /** Does what SIGTERM does, and does not wait. */
  void leave();
}
