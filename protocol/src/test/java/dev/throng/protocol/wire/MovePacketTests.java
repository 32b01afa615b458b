package dev.throng.protocol.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MovePacketTests {
  private final Random random = new Random(3);

  /** Reused, as on the server, so that anything left from an earlier packet would show. */
  private final MovePacket read = new MovePacket();

  @Test
  void readsWhatItWrote() throws MalformedException {
    for (int i = 0; i < 2_000; i++) {
      MovePacket written = randomPacket();
      byte[] frame = new byte[9 + MovePacket.MAX_FRAME_BYTES];
      int size = written.write(frame, 9);
      assertThat(Frames.size(frame, 9, size)).isEqualTo(size);
      read.read(frame, 9, size);
      assertThat(contents(read)).as("packet %d", i).isEqualTo(contents(written));
    }
  }

  @Test
  void largestPacketFillsTheStatedSize() {
    var packet = new MovePacket();
    packet.wantedCount = MovePacket.MAX_WANTED;
    packet.stepCount = MovePacket.MAX_STEPS;
    Arrays.setAll(packet.steps, i -> i);
    assertThat(packet.write(new byte[1_000], 0)).isEqualTo(MovePacket.MAX_FRAME_BYTES);
  }

  @Test
  void everyTruncationIsMalformed() {
    for (int i = 0; i < 30; i++) {
      byte[] frame = new byte[MovePacket.MAX_FRAME_BYTES];
      int size = randomPacket().write(frame, 0);
      for (int cut = Frames.HEADER_BYTES; cut < size; cut++) {
        int length = cut;
        assertThatExceptionOfType(MalformedException.class)
            .isThrownBy(() -> read.read(frame, 0, length));
      }
    }
  }

  @Test
  void damageIsRefusedOrStaysWithinTheLimits() {
    int refused = 0;
    for (int i = 0; i < 20_000; i++) {
      byte[] frame = new byte[MovePacket.MAX_FRAME_BYTES];
      int size = randomPacket().write(frame, 0);
      frame[random.nextInt(size)] = (byte) random.nextInt();
      try {
        read.read(Arrays.copyOf(frame, size), 0, size);
        assertThat(read.stepCount).isBetween(0, MovePacket.MAX_STEPS);
        assertThat(read.wantedCount).isBetween(0, MovePacket.MAX_WANTED);
      } catch (MalformedException e) {
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  private MovePacket randomPacket() {
    var packet = new MovePacket();
    packet.newestTick = random.nextInt(1 << 16);
    packet.heldMs = random.nextInt(256);
    packet.partsReceived = random.nextInt(1 << 16);
    packet.nextPage = random.nextInt(1 << 16);
    packet.pageMask = random.nextInt();
    packet.wantedCount = random.nextInt(MovePacket.MAX_WANTED + 1);
    Arrays.setAll(packet.wanted, _ -> random.nextInt(1 << 16));
    if (random.nextInt(3) == 0) {
      var at = new Position(random.nextInt(), random.nextInt(), random.nextInt());
      packet.report = new Report(random.nextInt(1 << 16), 255, at, random.nextInt(256), Gait.FALL);
    } else {
      packet.firstStep = random.nextInt(1 << 16);
      packet.stepCount = random.nextInt(MovePacket.MAX_STEPS + 1);
      int[] choices = {random.nextInt(), random.nextInt()};
      Arrays.setAll(packet.steps, _ -> choices[random.nextInt(2)]);
    }
    return packet;
  }

  private static List<Object> contents(MovePacket packet) {
    return Arrays.asList(
        List.of(packet.newestTick, packet.heldMs, packet.partsReceived),
        List.of(packet.nextPage, packet.pageMask, packet.stepCount == 0 ? 0 : packet.firstStep),
        Arrays.toString(Arrays.copyOf(packet.wanted, packet.wantedCount)),
        Arrays.toString(Arrays.copyOf(packet.steps, packet.stepCount)),
        packet.report);
  }
}
