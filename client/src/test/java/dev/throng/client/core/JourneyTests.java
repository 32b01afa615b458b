package dev.throng.client.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.core.view.View;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.PathRequest;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import dev.throng.protocol.wire.MapMessages;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class JourneyTests {
  private final Rig rig = new Rig(new View()).enter(Rig.welcome());
  private final Avatar avatar = rig.core.avatar();
  private final List<Boolean> ends = new ArrayList<>();

  @Test
  void pathThatEndsShortIsAskedForAgainWhileThatGainsGround() {
    avatar.moveTo(east(20), true, ends::add);
    answer(new Waypoints(false, List.of(east(0), east(3))));
    answer(new Waypoints(false, List.of(east(3), east(4))));
    assertThat(requests()).hasSize(2);
    assertThat(ends).containsExactly(false);
    assertThat(avatar.position().x()).isBetween(3_940, 4_060);
  }

  @Test
  void busyServerIsAskedThreeTimesMore() {
    avatar.moveTo(east(20), true, ends::add);
    for (int i = 0; i < 4; i++) {
      assertThat(ends).isEmpty();
      answer(Waypoints.NONE.asBusy());
    }
    assertThat(ends).containsExactly(false);
  }

  @Test
  void endingBeneathTheGoalIsNoArrival() {
    var balcony = new Position(2_000, 4_000, 0);
    avatar.moveTo(balcony, true, ends::add);
    answer(new Waypoints(true, List.of(east(0), balcony)));
    assertThat(ends).containsExactly(false);
  }

  @Test
  void everyJourneyEndsEvenIfItsEndStartsAnother() {
    avatar.moveTo(east(1), true, _ -> avatar.moveTo(east(2), true, ends::add));
    avatar.moveTo(east(3), true, ends::add);
    answer(new Waypoints(true, List.of(east(0), east(2))));
    assertThat(ends).containsExactly(false, true);
  }

  private void answer(Waypoints way) {
    rig.pass(40);
    int id = requests().getLast().getId();
    rig.receive(Envelope.newBuilder().setPathFound(MapMessages.of(way).setId(id)));
    rig.pass(800);
  }

  private List<PathRequest> requests() {
    return rig.messages.stream()
        .filter(Envelope::hasPathRequest)
        .map(Envelope::getPathRequest)
        .toList();
  }

  private static Position east(int metres) {
    return new Position(1_000 * metres, 0, 0);
  }
}
