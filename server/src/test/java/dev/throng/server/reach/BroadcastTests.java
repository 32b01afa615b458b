package dev.throng.server.reach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Input;
import dev.throng.engine.remote.Ask;
import dev.throng.server.peers.BusPeers;
import dev.throng.server.shared.MemoryShared;
import dev.throng.server.zone.ZoneId;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Zones on two nodes, each with peers of its own on one bus. */
class BroadcastTests {
  private static final ZoneId MEADOW = ZoneId.ofLayer("main", "meadow", 1);
  private static final InstantSource CLOCK =
      InstantSource.fixed(Instant.parse("2030-01-01T00:00:00Z"));

  private final MemoryShared shared = new MemoryShared(CLOCK, new SimpleMeterRegistry());
  private final Broadcasts here = node();
  private final Broadcasts there = node();

  @Test
  void everyZoneOfTheRealmHearsEachOnceInOrderWithItsTypes() {
    List<Input> sender = listen(here, MEADOW);
    List<Input> far = listen(there, ZoneId.ofInstance("main", "crypt", 7));
    List<Input> foreign = listen(there, ZoneId.ofLayer("west", "meadow", 1));
    Object data = Map.of("n", List.of(1L, 1.0, "é🐺"));
    here.send(MEADOW, new Ask.Broadcast("first", data, null));
    here.send(MEADOW, new Ask.Broadcast("second", null, null));

    String node = ((Input.Heard) far.getFirst()).sender();
    assertThat(far)
        .containsExactly(
            new Input.Heard(node, 1, "first", data, "meadow"),
            new Input.Heard(node, 2, "second", null, "meadow"))
        .isEqualTo(sender);
    assertThat(foreign).isEmpty();
  }

  @Test
  void oneForAMapReachesItsCopiesThatAreStillRunning() {
    List<Input> sender = listen(here, MEADOW);
    List<Input> running = listen(there, ZoneId.ofInstance("main", "crypt", 7));
    List<Input> closed = new ArrayList<>();
    there.listen(ZoneId.ofInstance("main", "crypt", 8), closed::add).run();
    here.send(MEADOW, new Ask.Broadcast("quake", null, "crypt"));

    assertThat(running).hasSize(1);
    assertThat(sender).isEmpty();
    assertThat(closed).isEmpty();
  }

  @Test
  void largestDataFitsTheBusThoughEveryCharacterNeedsEscaping() {
    List<Input> far = listen(there, MEADOW);
    here.send(MEADOW, new Ask.Broadcast("noise", "\u0001".repeat(4_000), null));

    assertThat(far).hasSize(1);
  }

  private Broadcasts node() {
    return new Broadcasts(
        new BusPeers(shared, new byte[32], (_, _) -> {}, CLOCK, new SimpleMeterRegistry()));
  }

  private static List<Input> listen(Broadcasts node, ZoneId zone) {
    var inbox = new ArrayList<Input>();
    node.listen(zone, inbox::add);
    return inbox;
  }
}
