package dev.throng.server.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.snapshot.Own;
import dev.throng.protocol.snapshot.SnapshotReader;
import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.protocol.snapshot.Sweep;
import dev.throng.protocol.wire.Bytes;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.Serial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class PageStreamTests {
  private final PageStream stream = new PageStream();
  private final SnapshotWriter out = new SnapshotWriter();
  private final Receiver client = new Receiver();

  @Test
  void pagesArriveOnceAndInOrderAcrossTheWrapDespiteLossAndReordering() throws Exception {
    var random = new SplittableRandom(1);
    int count = 70_000;
    for (int i = 0; i < count; i++) {
      stream.add(page(i));
    }
    var inTransit = new ArrayList<byte[]>();
    var acks = new ArrayList<int[]>();
    for (int nowMs = 0; client.applied < count && nowMs < 100_000_000; nowMs += 100) {
      inTransit.add(snapshot(nowMs, nowMs + 500));
      acks.add(new int[] {client.applied & 0xFFFF, client.mask()});
      while (inTransit.size() > 3) {
        int at = random.nextInt(inTransit.size());
        byte[] frame = random.nextInt(10) == 0 ? inTransit.get(at) : inTransit.remove(at);
        if (random.nextInt(4) > 0) {
          SnapshotReader.read(frame, 0, frame.length, client);
        }
      }
      if (acks.size() > 3) {
        int[] ack = acks.remove(random.nextInt(acks.size()));
        stream.acknowledge(ack[0], ack[1]);
      }
    }
    assertThat(client.applied).isEqualTo(count);
  }

  @Test
  void onlyWhatIsMissingIsSentAgain() throws Exception {
    List.of(0, 1, 2, 3).forEach(i -> stream.add(page(i)));
    assertThat(numbersIn(snapshot(0, 500))).containsExactly(0, 1, 2, 3);
    stream.acknowledge(1, 0b01);
    stream.acknowledge(9, -1); // More than was ever sent.
    assertThat(numbersIn(snapshot(499, 999))).isEmpty();
    assertThat(numbersIn(snapshot(500, PageStream.NEVER))).containsExactly(1, 3);
    assertThat(numbersIn(snapshot(9_000, 9_500))).isEmpty();
    stream.resendAll();
    assertThat(numbersIn(snapshot(9_000, 9_500))).containsExactly(1, 3);
  }

  private static byte[] page(int serial) {
    byte[] page = new byte[4];
    Bytes.put32(page, 0, serial);
    return page;
  }

  private byte[] snapshot(long nowMs, long againAtMs) {
    out.begin(1, 0, 0);
    stream.write(out, 100, nowMs, againAtMs);
    out.end();
    return Arrays.copyOf(out.bytes(), out.size());
  }

  private List<Integer> numbersIn(byte[] frame) throws MalformedException {
    client.numbers.clear();
    SnapshotReader.read(frame, 0, frame.length, client);
    return client.numbers;
  }

  private static final class Receiver implements SnapshotReader.Sink {
    final List<Integer> numbers = new ArrayList<>();
    final Map<Integer, Integer> held = new HashMap<>();
    int applied;

    int mask() {
      return held.keySet().stream().mapToInt(page -> 1 << (page - applied - 1)).sum();
    }

    @Override
    public void page(int number, byte[] bytes, int offset, int length) {
      numbers.add(number);
      int ahead = Serial.distance(applied, number);
      if (ahead >= 0) {
        held.put(applied + ahead, Bytes.i32(bytes, offset));
      }
      for (; held.containsKey(applied); applied++) {
        assertThat(held.remove(applied)).isEqualTo(applied);
      }
    }

    @Override
    public void part(long tick, int index, boolean last) {}

    @Override
    public void own(Own own) {}

    @Override
    public void near(int id, int x, int y, int z, int facing, int gait, int health) {}

    @Override
    public void far(int id, int x, int y, int z, int facing, int gait) {}

    @Override
    public void cues(byte[] bytes, int offset, int length) {}

    @Override
    public void sweep(Sweep sweep) {}
  }
}
