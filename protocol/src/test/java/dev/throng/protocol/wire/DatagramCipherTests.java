package dev.throng.protocol.wire;

import static dev.throng.protocol.wire.DatagramCipher.FORGED;
import static dev.throng.protocol.wire.DatagramCipher.MAX_PAYLOAD_BYTES;
import static dev.throng.protocol.wire.DatagramCipher.OVERHEAD_BYTES;
import static dev.throng.protocol.wire.DatagramCipher.REPLAYED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DatagramCipherTests {
  private static final byte[] UP = HexFormat.of().parseHex("000102030405060708090a0b0c0d0e0f");
  private static final byte[] DOWN = new byte[16];

  private final DatagramCipher client = new DatagramCipher(7, UP, DOWN);
  private final DatagramCipher server = new DatagramCipher(7, DOWN, UP);
  private final byte[] opened = new byte[MAX_PAYLOAD_BYTES];

  /** Test cases 1 and 2 of the GCM specification have a zero key and a zero nonce. */
  @Test
  void givesThePublishedAnswers() {
    String header = "0000000000000000";
    assertThat(seal(new DatagramCipher(0, DOWN, UP), new byte[0]))
        .asHexString()
        .isEqualToIgnoringCase(header + "58e2fccefa7e3061367f1d57a4e7455a");
    assertThat(seal(new DatagramCipher(0, DOWN, UP), new byte[16]))
        .asHexString()
        .isEqualToIgnoringCase(
            header + "0388dace60b6a392f328c2b971b2fe78" + "ab6e47d42cec13bdf53a67b21257bddf");
  }

  @Test
  void opensEverySizeAtAnyOffset() {
    var random = new Random(1);
    for (int size = 0; size <= MAX_PAYLOAD_BYTES; size++) {
      byte[] payload = new byte[size + 3];
      random.nextBytes(payload);
      byte[] datagram = new byte[size + OVERHEAD_BYTES + 5];
      int length = client.seal(payload, 3, size, datagram, 5);
      assertThat(server.open(datagram, 5, length, opened)).isEqualTo(size);
      assertThat(Arrays.equals(opened, 0, size, payload, 3, size + 3)).isTrue();
    }
  }

  @Test
  void anyChangedBitIsRefusedAndDoesNoHarm() {
    byte[] datagram = seal(client, new byte[] {1, 2, 3});
    for (int bit = 0; bit < 8 * datagram.length; bit++) {
      byte[] changed = datagram.clone();
      changed[bit / 8] ^= (byte) (1 << (bit % 8));
      assertThat(open(server, changed)).as("bit %d", bit).isEqualTo(FORGED);
    }
    assertThat(open(server, datagram)).isEqualTo(3);
    assertThat(open(server, datagram)).isEqualTo(REPLAYED);
  }

  @Test
  void reflectedDatagramIsRefused() {
    assertThat(open(client, seal(client, new byte[4]))).isEqualTo(FORGED);
  }

  @Test
  void refusesToReuseNonceOrExceedDatagram() {
    var nearlySpent = new DatagramCipher(7, UP, DOWN, 0xFFFF_FFFFL);
    assertThat(open(server, seal(nearlySpent, new byte[1]))).isEqualTo(1);
    assertThat(nearlySpent.sequencesLeft()).isZero();
    assertThatIllegalStateException().isThrownBy(() -> seal(nearlySpent, new byte[1]));
    assertThatIllegalStateException()
        .isThrownBy(() -> seal(client, new byte[MAX_PAYLOAD_BYTES + 1]));
  }

  @Test
  void windowAgreesWithSetOfAllAccepted() {
    var random = new Random(2);
    var window = new ReplayWindow();
    Set<Long> accepted = new HashSet<>();
    long newest = -1;
    for (int i = 0; i < 50_000; i++) {
      long sequence = Math.max(0, newest + random.nextInt(-70, i % 50 == 0 ? 140 : 4));
      boolean fresh = newest - sequence < 64 && accepted.add(sequence);
      assertThat(window.isFresh(sequence)).as("arrival %d", i).isEqualTo(fresh);
      if (fresh) {
        window.accept(sequence);
        newest = Math.max(newest, sequence);
      }
    }
  }

  private static byte[] seal(DatagramCipher cipher, byte[] payload) {
    byte[] datagram = new byte[payload.length + OVERHEAD_BYTES];
    cipher.seal(payload, 0, payload.length, datagram, 0);
    return datagram;
  }

  private int open(DatagramCipher cipher, byte[] datagram) {
    return cipher.open(datagram, 0, datagram.length, opened);
  }
}
