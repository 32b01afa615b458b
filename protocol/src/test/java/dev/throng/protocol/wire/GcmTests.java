package dev.throng.protocol.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class GcmTests {
  @Test
  void openSslIsUsedOnLinuxAndTheJdkElsewhere() {
    boolean linux = System.getProperty("os.name").equals("Linux");
    assertThat(Gcm.fastest(new byte[16])).isInstanceOf(linux ? OpenSslGcm.class : JdkGcm.class);
  }

  @Test
  void theFastestAgreesWithTheJdkAtEveryLengthAndBothRefuseAnyChange() {
    var random = new SplittableRandom(1);
    for (int length = 0; length <= DatagramCipher.MAX_PAYLOAD_BYTES; length++) {
      byte[] key = new byte[DatagramCipher.KEY_BYTES];
      byte[] plain = new byte[3 + length];
      random.nextBytes(key);
      random.nextBytes(plain);
      long nonce = random.nextLong();
      byte[] expected = new byte[5 + length + Gcm.TAG_BYTES];
      new JdkGcm(key).seal(nonce, plain, 3, length, expected, 5);

      for (Gcm gcm : new Gcm[] {Gcm.fastest(key), new JdkGcm(key)}) {
        byte[] sealed = new byte[expected.length];
        byte[] opened = new byte[length];
        gcm.seal(nonce, plain, 3, length, sealed, 5);
        assertThat(sealed).isEqualTo(expected);
        assertThat(gcm.open(nonce + 1, sealed, 5, length, opened)).isFalse();
        assertThat(gcm.open(nonce, sealed, 5, length, opened)).isTrue();
        assertThat(opened).isEqualTo(Arrays.copyOfRange(plain, 3, plain.length));
        sealed[random.nextInt(5, sealed.length)] ^= (byte) (1 << random.nextInt(8));
        assertThat(gcm.open(nonce, sealed, 5, length, opened)).isFalse();
      }
    }
  }

  @Test
  void nothingIsWrittenPastTheEndOfAnArray() {
    Gcm gcm = Gcm.fastest(new byte[16]);
    assertThatThrownBy(() -> gcm.seal(0, new byte[100], 0, 100, new byte[115], 0))
        .isInstanceOf(RuntimeException.class);
    byte[] sealed = new byte[116];
    gcm.seal(0, new byte[100], 0, 100, sealed, 0);
    assertThatThrownBy(() -> gcm.open(0, sealed, 0, 100, new byte[99]))
        .isInstanceOf(RuntimeException.class);
  }
}
