package dev.throng.bench.jmh;

import dev.throng.protocol.snapshot.Own;
import dev.throng.protocol.snapshot.SnapshotReader;
import dev.throng.protocol.snapshot.Sweep;

/** Takes only the movers from a snapshot. */
interface MoverSink extends SnapshotReader.Sink {
  @Override
  default boolean wantsOnlyIds() {
    return true;
  }

  @Override
  void moverId(int id);

  @Override
  default void near(int id, int x, int y, int z, int facing, int gait, int health) {}

  @Override
  default void far(int id, int x, int y, int z, int facing, int gait) {}

  @Override
  default void part(long tick, int index, boolean last) {}

  @Override
  default void own(Own own) {}

  @Override
  default void page(int number, byte[] bytes, int offset, int length) {}

  @Override
  default void cues(byte[] bytes, int offset, int length) {}

  @Override
  default void sweep(Sweep sweep) {}
}
