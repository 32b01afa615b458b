package dev.throng.protocol.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Move;
import dev.throng.protocol.movement.MovementRules;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WireTests {
  @ParameterizedTest
  @CsvSource({
    "5,5,0",
    "65535,0,1",
    "0,65535,-1",
    "65500,100,136",
    "0,32767,32767",
    "0,32768,-32768"
  })
  void serialsCompareAcrossTheWrap(int earlier, int later, int distance) {
    assertThat(Serial.distance(earlier, later)).isEqualTo(distance);
    assertThat(Serial.plus(earlier, distance)).isEqualTo(later);
  }

  @Test
  void largestFrameFitsAndOneByteMoreDoesNot() throws MalformedException {
    Envelope largest = descriptorNamed("x".repeat(Frames.MAX_BYTES - 8));
    byte[] frame = Frames.encode(largest);
    assertThat(frame).hasSize(Frames.MAX_BYTES);
    assertThat(Frames.decode(frame, 0, frame.length)).isEqualTo(largest);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Frames.encode(descriptorNamed("x".repeat(Frames.MAX_BYTES - 7))));
  }

  @Test
  void packedMessagesHaveNoProtobufFrame() {
    Envelope move = Envelope.newBuilder().setMove(Move.getDefaultInstance()).build();
    assertThatIllegalArgumentException().isThrownBy(() -> Frames.encode(move));
  }

  @Test
  void randomBodiesAreRefusedOrReadAsTheirOwnMessage() {
    var random = new Random(4);
    int refused = 0;
    for (int i = 0; i < 10_000; i++) {
      byte[] frame = new byte[random.nextInt(Frames.HEADER_BYTES, 24)];
      random.nextBytes(frame);
      int id = random.nextInt(1, 11);
      Frames.putHeader(frame, 0, frame.length, id);
      try {
        assertThat(Frames.decode(frame, 0, frame.length).getMessageCase().getNumber())
            .isEqualTo(id);
      } catch (MalformedException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 9_999);
  }

  @Test
  void rulesSurviveTheWireAndImpossibleOnesAreRefused() throws MalformedException {
    var rules = MovementRules.DEFAULT.withMode(MovementRules.Mode.VALIDATED);
    assertThat(RulesMessage.read(RulesMessage.of(rules))).isEqualTo(rules);
    assertThatExceptionOfType(MalformedException.class)
        .isThrownBy(
            () -> RulesMessage.read(RulesMessage.of(rules).toBuilder().clearRunPerSecond().build()))
        .withMessageContaining("run speed");
  }

  private static Envelope descriptorNamed(String name) {
    return Envelope.newBuilder()
        .setEntityDescriptor(EntityDescriptor.newBuilder().setName(name))
        .build();
  }
}
