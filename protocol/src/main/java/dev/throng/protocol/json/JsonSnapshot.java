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
    batch
        .addPagesBuilder()
        .setNumber(number)
        .addAllMessages(Frames.decodeAll(bytes, offset, length));
  }

  @Override
  public void near(int id, int x, int y, int z, int facing, int gait, int health) {
    mover(id, x, y, z, facing, gait).setNear(true).setHealth(health);
  }

  @Override
  public void far(int id, int x, int y, int z, int facing, int gait) {
    mover(id, x, y, z, facing, gait);
  }

  @Override
  public void cues(byte[] bytes, int offset, int length) throws MalformedException {
    for (Envelope message : Frames.decodeAll(bytes, offset, length)) {
      if (message.hasCue()) {
        batch.addCues(message.getCue());
      }
    }
  }

  @Override
  public void sweep(Sweep sweep) {
    batch
        .getSweepBuilder()
        .setFirstId(sweep.firstId())
        .setLastId(sweep.lastId())
        .setNextPage(sweep.nextPage());
  }

  private MoveBatch.Mover.Builder mover(int id, int x, int y, int z, int facing, int gait) {
    return batch
        .addMoversBuilder()
        .setId(id)
        .setX(x)
        .setY(y)
        .setZ(z)
        .setFacing(facing)
        .setGait(gait);
  }
}
