package dev.throng.client.core.view;

import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.snapshot.EntryFormat;
import org.jspecify.annotations.Nullable;

/** Someone in a {@link View}. It changes as snapshots arrive. */
public final class Entity {
  private final int id;
  private final Track track;
  private Track.Sample state = new Track.Sample(-1, 0, 0, 0, 0, Gait.IDLE);
  private boolean precise;
  private int health = EntryFormat.WHOLE;

  @Nullable EntityDescriptor descriptor;

  /** Whether the descriptor has come, and has not changed since. */
  boolean described;

  long heard;
  long changed;
  boolean resting;
  int cell;

  Entity(int id, Track track) {
    this.id = id;
    this.track = track;
  }

  public int id() {
    return id;
  }

  /** Null until the descriptor has arrived. */
  public @Nullable String name() {
    return descriptor == null ? null : descriptor.getName();
  }

  /** Null until it has arrived. */
  public @Nullable EntityDescriptor descriptor() {
    return descriptor;
  }

  /** From 0 for dead to 255 for whole, as of when it was last near or at rest. */
  public int health() {
    return health;
  }

  /** The tick of the newest state. */
  public long tick() {
    return state.tick();
  }

  /** The newest position, in millimetres. Draw {@link #poseAt} instead. */
  public Position position() {
    return new Position(state.x(), state.y(), state.z());
  }

  public int facing() {
    return state.facing();
  }

  public Gait gait() {
    return state.gait();
  }

  /** Whether the newest state is exact or from a near entry, and not from a far one. */
  public boolean precise() {
    return precise;
  }

  public boolean resting() {
    return resting;
  }

  /** Where to draw this entity at the core's {@code viewTimeMs}. Call it for every frame. */
  public Pose poseAt(double viewTimeMs) {
    return track.poseAt(viewTimeMs);
  }

  /** The health may be {@link Replica#FAR}. */
  void take(Track.Sample sample, int newHealth) {
    state = sample;
    precise = newHealth != Replica.FAR;
    if (precise) {
      health = newHealth;
    } else if (sample.gait() == Gait.DEAD) {
      health = 0;
    } else if (health == 0) {
      health = EntryFormat.WHOLE;
    }
    track.add(sample);
  }

  double delayTicks() {
    return track.delayTicks();
  }

  void hear(long tick) {
    heard = Math.max(heard, tick);
  }

  void release(long tick) {
    resting = false;
    hear(tick - 1);
  }
}
