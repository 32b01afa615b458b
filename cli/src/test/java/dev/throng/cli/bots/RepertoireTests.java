package dev.throng.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.message.Sheet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepertoireTests {
  @ParameterizedTest
  @CsvSource({"1500, 1500", "8000, 8000", "0, 2500"})
  void abilityRoundItsUserReachesAsFarAsItsArea(int radiusMm, int reachMm) {
    var stomp = Sheet.Ability.newBuilder().setAim(Sheet.Aim.AIM_SELF).setRadius(radiusMm);
    assertThat(Repertoire.reachMm(stomp.build())).isEqualTo(reachMm);
  }
}
