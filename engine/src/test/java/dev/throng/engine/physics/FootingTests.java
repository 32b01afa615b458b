package dev.throng.engine.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapObject;
import org.junit.jupiter.api.Test;

class FootingTests {
  private static final Box PILLAR = new Box(5_000, 0, 5_000, 20, 3_000, 6_000, 3_000);
  private static final Box ROOM = new Box(5_000, 0, 5_000, 0, 12_000, 6_000, 12_000);

  private final Scene scene = new Scene();

  @Test
  void nobodyStandsInAPillarButBesideIt() {
    scene.add(PILLAR);

    assertThat(scene.hasFootingAt(5_000, 5_000)).isFalse();
    assertThat(scene.hasFootingAt(8_000, 5_000)).isTrue();
  }

  @Test
  void pillarNeedsNoBottom() {
    assertThat(scene.add(PILLAR, t -> t >= 2, false).hasFootingAt(5_200, 4_900)).isFalse();
  }

  @Test
  void wallIsSolidAcrossChunksAndWhereItMeetsOthers() {
    scene.add(new Box(0, -500, 0, 0, 60_000, 4_000, 1_000));
    scene.add(new Box(0, 0, 0, 0, 1_000, 4_000, 20_000));
    scene.add(new Box(6_000, 0, 1_500, 0, 2_000, 4_000, 2_000));

    for (int x = -29_000; x <= 29_000; x += 1_450) {
      assertThat(scene.hasFootingAt(x, 100)).as("at %d", x).isFalse();
    }
  }

  @Test
  void closedObjectIsSolidAndAnOpenOneIsNot() {
    scene.objects.add(new MapObject("vault", "gate", PILLAR, false));
    assertThat(scene.hasFootingAt(5_000, 5_000)).isFalse();

    scene.objects.set(0, scene.objects.getFirst().withOpen(true));
    assertThat(scene.hasFootingAt(5_000, 5_000)).isTrue();
  }

  @Test
  void sealedRoomIsAPlaceToStandButItsWallAndPillarAreNot() {
    scene.add(ROOM, _ -> true, true).add(new Box(5_000, -500, 5_000, 0, 15_000, 7_000, 15_000));
    scene.add(PILLAR);

    assertThat(scene.hasFootingAt(1_000, 1_000)).isTrue();
    assertThat(scene.hasFootingAt(5_000, 5_000)).isFalse();
    assertThat(scene.hasFootingAt(11_700, 5_000)).isFalse();
  }

  @Test
  void roomWithTwoSidedWallsIsAPlaceToStand() {
    assertThat(scene.add(ROOM).add(ROOM, _ -> true, true).hasFootingAt(4_000, 4_000)).isTrue();
  }

  @Test
  void groundUnderASingleSidedDeckOrAnOpenShedIsAPlaceToStand() {
    assertThat(scene.add(ROOM, t -> t == 2 || t == 3, false).hasFootingAt(5_000, 4_000)).isTrue();
    assertThat(scene.add(ROOM, t -> t >= 6, false).hasFootingAt(5_000, 4_000)).isTrue();
  }

  @Test
  void yardWithoutARoofIsAPlaceToStand() {
    assertThat(scene.add(ROOM, t -> t >= 4, false).hasFootingAt(5_000, 4_000)).isTrue();
  }
}
