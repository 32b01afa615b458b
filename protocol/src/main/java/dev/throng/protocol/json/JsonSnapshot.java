package dev.throng.protocol.json;

import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.MoveBatch;
import dev.throng.protocol.snapshot.Own;
import dev.throng.protocol.snapshot.SnapshotReader;
import dev.throng.protocol.snapshot.Sweep;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;

/** Unpacks a part of a snapshot into the JSON form of {@code MoveBatch}. */
final class JsonSnapshot implements SnapshotReader.Sink {
  private final MoveBatch.Builder batch = MoveBatch.newBuilder();

  private JsonSnapshot() {}

  static Envelope read(byte[] frame, int offset, int size) throws MalformedException {
    var snapshot = new JsonSnapshot();
    SnapshotReader.read(frame, offset, size, snapshot);
    return Envelope.newBuilder().setMoveBatch(snapshot.batch).build();
  }

  @Override
  public void part(long tick, int index, boolean last) {
    batch.setTick((int) tick).setPart(index).setLast(last);
  }

  @Override
  public void own(Own own) {
    batch.setOwn(own.toMessage());
  }

  @Override
  public void page(int number, byte[] bytes, int offset, int length) throws MalformedException {
    MoveBatch.Page.Builder page = batch.addPagesBuilder().setNumber(number);
    int end = offset + length;
    for (int at = offset; at < end; at += Frames.size(bytes, at, end - at)) {
      page.addMessages(Frames.decode(bytes, at, end - at));
    }
  }

  @Override
  public void mover(int id, int x, int y, int z, int facing, int gait, boolean near) {
    batch
        .addMoversBuilder()
        .setId(id)
        .setX(x)
        .setY(y)
        .setZ(z)
        .setFacing(facing)
        .setGait(gait)
        .setNear(near);
  }

  @Override
  public void sweep(Sweep sweep) {
    batch
        .getSweepBuilder()
        .setFirstId(sweep.firstId())
        .setLastId(sweep.lastId())
        .setNextPage(sweep.nextPage());
  }
}
