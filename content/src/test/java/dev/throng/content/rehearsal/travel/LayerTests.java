package dev.throng.content.rehearsal.travel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.map.Destination;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.SwitchLayer;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LayerTests extends Harbour {
  private Performer second;
  private Performer third;

  @BeforeEach
  void fillTheIslandsFirstLayer() {
    start();
    second = game.join("Second", 0, 0);
    third = game.join("Third", 0, 0);
    List.of(hero, second, third).forEach(player -> walk(player, 10, 0));
  }

  @Test
  void switchKeepsThePlaceAndItsCooldownOutlastsTheSwitchAndARelog() {
    walk(hero, 25, 9);
    Position spot = hero.actor().position();
    assertThat(switchTo(hero, 2).getVerdict()).isEqualTo(Verdict.ACCEPTED);
    assertThat(hero.zone()).isSameAs(third.zone());
    assertThat(hero.actor().position()).isEqualTo(spot);

    game.relog();
    assertThat(switchTo(hero, 1).getMessage()).isEqualTo("You can change layer again in 60 s.");
    game.rehearsal().skipWallTime(Duration.ofMinutes(1));
    switchTo(hero, 1);
    assertThat(hero.zone()).isSameAs(second.zone());
  }

  @Test
  void switchThatIsRefusedCostsOnlyASecond() {
    switchTo(third, 1);
    assertThat(refusals(third)).singleElement().asString().startsWith("FULL");
    assertThat(switchTo(third, 1).getVerdict()).isEqualTo(Verdict.TOO_OFTEN);

    second.leave();
    game.pass(1);
    switchTo(third, 1);
    assertThat(third.zone()).isSameAs(hero.zone());
  }

  @Test
  void nobodySwitchesInAFightDeadInAnInstanceOrToNowhere() {
    assertThat(switchTo(hero, 1).getMessage()).contains("on that layer");
    assertThat(List.of(switchTo(hero, 0), switchTo(hero, -1), switchTo(hero, 101)))
        .allMatch(result -> result.getVerdict() == Verdict.INVALID);
    jabBoar(hero);
    assertThat(switchTo(hero, 2).getMessage()).contains("in a fight");
    send(second, me -> me.damage(1_000, null));
    assertThat(switchTo(second, 2).getVerdict()).isEqualTo(Verdict.DEAD);
    send(third, me -> me.enterInstance("cave", null, null, null));
    assertThat(switchTo(third, 1).getMessage()).contains("no layers");

    assertThat(journeys()).noneMatch(journey -> journey.to() instanceof Destination.ToLayer);
  }

  private ActionResult switchTo(Performer player, int layer) {
    return act(
        player, Action.newBuilder().setSwitchLayer(SwitchLayer.newBuilder().setLayer(layer)));
  }
}
