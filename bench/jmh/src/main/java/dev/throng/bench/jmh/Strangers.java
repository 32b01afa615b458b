package dev.throng.bench.jmh;

import dev.throng.protocol.snapshot.EntryFormat;
import dev.throng.protocol.wire.MovePacket;
import org.agrona.collections.IntArrayList;

/** Has one client at a time ask for the descriptors of those who have just come into its view. */
final class Strangers implements MoverSink {
  /** By entity id, the latest reading whose client knew the entity. */
  private final int[] knownAtReading = new int[EntryFormat.ID_LIMIT];

  private final MovePacket move;
  private IntArrayList inView = new IntArrayList();
  private int reading;

  Strangers(MovePacket move) {
    this.move = move;
  }

  /** Fills in the packet's wanted ids. Whoever does not fit is asked for the next time. */
  void find(Client client) {
    reading++;
    inView = client.inView();
    knownAtReading[client.viewer.entityId] = reading;
    for (int i = 0; i < inView.size(); i++) {
      knownAtReading[inView.getInt(i)] = reading;
    }
    inView.clear();
    move.wantedCount = 0;
    client.latest().read(this);
  }

  @Override
  public void moverId(int id) {
    if (knownAtReading[id] == reading) {
      inView.addInt(id);
    } else if (move.wantedCount < MovePacket.MAX_WANTED) {
      move.wanted[move.wantedCount++] = id;
      inView.addInt(id);
    }
  }
}
