package dev.throng.client.core;

import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;
import org.jspecify.annotations.Nullable;

/** Someone in a {@link View}. It changes as snapshots arrive. */
public final class Entity {
  private final int id;
  private final Track track;
  private Track.Sample state = new Track.Sample(-1, 0, 0, 0, 0, Gait.IDLE);
  private boolean precise;

  @Nullable String name;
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
    return name;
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

  /** Where to draw this entity at a {@link ClientCore#viewTimeMs}. Call it for every frame. */
  public Pose poseAt(double viewTimeMs) {
    return track.poseAt(viewTimeMs);
  }

  void take(Track.Sample sample, boolean isPrecise) {
    state = sample;
    precise = isPrecise;
    track.add(sample);
  }

  void hear(long tick) {
    heard = Math.max(heard, tick);
  }

  void release(long tick) {
    resting = false;
    hear(tick - 1);
  }
}
