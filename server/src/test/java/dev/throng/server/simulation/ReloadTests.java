package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.api.Event;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.server.zone.CountedScripts;
import dev.throng.server.zone.MemoryZones;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** New versions of a game, in a node with two realms. */
class ReloadTests {
  private final List<String> noted = new ArrayList<>();
  private final CountedScripts first = version("first");
  private final MemoryZones zones = new MemoryZones();
  private final TestRealm realm =
      TestRealm.seeded(
          1,
          plan -> {
            plan.realms = List.of("r", "other");
            plan.scripts = first;
            plan.zones = zones;
          });
  private final Player player = realm.join("player", at(0, 0));

  @Test
  void slowScriptsReachEveryRealmWhileTheGameGoesOn() {
    realm.scriptsMs = 5_000;
    player.runEast();
    var second = version("second");
    var reloaded = reload(second);
    realm.run(9);
    assertThat(realm.presence.game().scripts()).isSameAs(first);
    assertThat(noted).containsExactly("first saw player");

    realm.run(7);
    assertThat(reloaded).isCompletedWithValue(List.of());
    assertThat(realm.presence.game().scripts()).isSameAs(second);
    realm.join("another", at(0, 0));
    assertThat(noted)
        .containsExactly("first saw player", "second is in", "second is in", "second saw another");
    assertThat(List.of(first.open, second.open)).containsExactly(0, 2);
    assertThat(player.isPlaying()).isTrue();
    assertThat(player.corrections()).isZero();
  }

  @Test
  void scriptsThatFailToLoadForOneRealmReachNone() {
    var second = version("second");
    second.sound = 1;
    var reloaded = reload(second);
    realm.run(1);

    assertThatThrownBy(() -> reloaded.getNow(null)).hasRootCauseMessage("boss.lua:3: broken");
    assertThat(realm.presence.game().scripts()).isSameAs(first);
    realm.join("another", at(0, 0));
    assertThat(noted).containsExactly("first saw player", "first saw another");
    assertThat(List.of(first.open, second.open)).containsExactly(2, 0);
  }

  @Test
  void zoneThatFailsLaterRestartsOnTheNewVersion() {
    var second = version("second");
    var _ = reload(second);
    player.runEast();
    realm.store.throwsOnSave = true;
    realm.await("the fault", 9, () -> player.ending() == Reason.SERVER_FAULT);
    realm.logInAgain(player);

    assertThat(noted).endsWith("second is in", "second saw player");
    assertThat(List.of(first.open, second.open)).containsExactly(0, 2);
  }

  @Test
  void zoneThatFailsBeforeItTakesAReloadIsNamedAndRestartsOnTheNewVersion() {
    var write = new CompletableFuture<Void>();
    zones.reachable = write;
    var crate = new MapObject("crate", "crate", new Box(9_000, 0, 0, 0, 500, 500, 500), false);
    var _ = realm.presence.edit(realm.town, new ObjectEdit.Place(crate));
    realm.run(0.1);
    zones.reachable = CompletableFuture.completedFuture(null);
    write.completeExceptionally(new IOException("as a test"));
    var second = version("second");
    var reloaded = reload(second);
    realm.run(1);

    assertThat(reloaded).isCompletedWithValue(List.of("r"));
    realm.logInAgain(player);
    assertThat(noted).endsWith("second saw player");
    assertThat(List.of(first.open, second.open)).containsExactly(0, 2);
  }

  @Test
  void hundredReloadsLeaveOneSetOfScriptsForEachRealm() {
    for (int i = 0; i < 100; i++) {
      var reloaded = reload(first);
      realm.await("a reload", 1, reloaded::isDone);
    }
    realm.run(0.1);

    assertThat(first).returns(202, it -> it.made).returns(2, it -> it.open);
    assertThat(realm.gauge("scripts.sets")).isEqualTo(2);
    realm.assertReturnsToBaseline();
  }

  private CompletableFuture<List<String>> reload(CountedScripts scripts) {
    return realm.presence.reload(realm.presence.game().withScripts(scripts));
  }

  private CountedScripts version(String name) {
    return new CountedScripts(
        on -> {
          on.on(Event.Reloaded.class, null, (_, _) -> noted.add(name + " is in"));
          on.on(
              Event.Joined.class,
              null,
              (_, event) -> noted.add(name + " saw " + event.player().name()));
        });
  }
}
