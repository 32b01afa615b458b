package dev.throng.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientVersionTests {
  @ParameterizedTest
  @CsvSource({
    "1.4, 1.4.0, true",
    "1.4.1, 1.4, false",
    "1.9, 1.10, true",
    "1.10, 1.9.9, false",
    "2, v2.0-beta+7, true",
    "0.1, '', false",
    "1, latest, false",
    "1, 99999999999, false",
    "0, '', true",
    "0, nonsense, true"
  })
  void comparesNumberByNumber(String oldest, String claimed, boolean admitted) {
    assertThat(ClientVersion.parse(oldest).orElseThrow().admits(claimed)).isEqualTo(admitted);
  }
}
