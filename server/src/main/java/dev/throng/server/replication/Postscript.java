package dev.throng.server.replication;

/** Says that a player has been posted more since the frame of a tick, and is waiting for it. */
public final class Postscript {
  public final int entityId;
  final long tick;
  final Dossier dossier;

  Postscript(int entityId, long tick, Dossier dossier) {
    this.entityId = entityId;
    this.tick = tick;
    this.dossier = dossier;
  }
}
