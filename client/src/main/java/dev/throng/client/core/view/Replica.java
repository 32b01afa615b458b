package dev.throng.client.core.view;

import dev.throng.protocol.message.CellChanges;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.snapshot.Sweep;

/**
 * What a client keeps of the others: a {@link View} to play with, or a {@link Roster} for a bot
 * that only makes load. Each serves one game, and is emptied for each of its sessions.
 */
public abstract sealed class Replica permits View, Roster {
  /** The health of a far entry, which has none. */
  static final int FAR = -1;

  final Wants wants = new Wants(this::lacksDescriptor);

  Replica() {}

  /** How many others are in view. */
  public abstract int size();

  /** Forgets everyone. */
  abstract void begin(Entered entered);

  /** A part of a later tick than any before has arrived. */
  abstract void advanceTo(long tick);

  abstract void entry(int id, Track.Sample state, int health);

  abstract void changes(CellChanges changes);

  abstract void describe(EntityDescriptor descriptor);

  abstract void sweep(long tick, Sweep sweep);

  abstract boolean lacksDescriptor(int id);
}
