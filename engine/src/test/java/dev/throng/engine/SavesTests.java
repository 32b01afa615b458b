package dev.throng.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavesTests {
  private final Backstage back =
      new Backstage(
          new Game(
              "T",
              MovementRules.DEFAULT,
              10_000,
              GameMap.bare("t", 100_000, new Spawn("start", new Position(0, 0, 0), 0, 0))),
          0);
  private final Stage stage = back.stage();
  private final List<Output> outputs = new ArrayList<>();

  @Test
  void inALongOutageTheNewestNewsIsKeptAndToldAsFarAsItIsStored() {
    tick(() -> back.apply(new Input.Join(7, "player", null, 0)));
    for (int tick = 2; tick <= 71; tick++) {
      var news = Envelope.newBuilder().setCue(Cue.newBuilder().setAmount(tick)).build();
      tick(() -> stage.commit(stage.actor(1), List.of(news)));
    }
    assertThat(outputs).noneMatch(Output.Tell.class::isInstance);

    tick(() -> back.apply(new Input.Committed(7, 10)));

    assertThat(outputs)
        .filteredOn(Output.Tell.class::isInstance)
        .map(tell -> (long) ((Output.Tell) tell).message().getCue().getAmount())
        .containsExactly(8L, 9L, 10L);
    var counts = new HashMap<String, Long>();
    stage.tallies().drainCounts(counts::put);
    assertThat(counts).containsEntry("news.dropped", 6L);
  }

  private void tick(Runnable deed) {
    back.beginTick(stage.now() + 1, outputs);
    deed.run();
    back.landArrivals();
    back.endTick();
  }
}
