package dev.throng.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayoutTests {
  enum Two {
    ONE,
    TWO
  }

  enum Swapped {
    TWO,
    ONE
  }

  record Plain(int count, List<Integer> all) {}

  record Twin(int count, List<Integer> all) {}

  record Widened(long count, List<Integer> all) {}

  record Refilled(int count, List<Long> all) {}

  record Reordered(List<Integer> all, int count) {}

  @Test
  void signatureTellsApartWhateverWouldBeReadAmiss() {
    assertThat(Layout.signatureOf(Twin.class)).isEqualTo(Layout.signatureOf(Plain.class));
    assertThat(
            Stream.of(
                    Plain.class,
                    Widened.class,
                    Refilled.class,
                    Reordered.class,
                    Two.class,
                    Swapped.class)
                .map(Layout::signatureOf))
        .doesNotHaveDuplicates();
  }
}
