package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.throng.client.core.view.Entity;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Value;
import dev.throng.protocol.message.Watch;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.wire.MovePacket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What others come to know of a fighter, and what they must not. */
class BystanderTests {
  private static Arena arena;

  @BeforeAll
  static void readGame(@TempDir Path folder) throws Exception {
    arena = new Arena(folder);
  }

  @ParameterizedTest
  @MethodSource("dev.throng.server.simulation.ConvergenceTests#seeds")
  void watcherConvergesOnHealthDeathAndDescriptorsThroughAStorm(int seed) {
    var realm = arena.open(seed, plan -> plan.weather = Weather.STORM);
    Player attacker = realm.join("attacker", at(0, 0));
    Player hurt = realm.join("hurt", at(3, 0));
    Player slain = realm.join("slain", at(-40, 0));
    Player watcher = realm.join("watcher", at(0, 9));
    realm.awaitViews(30);
    if (seed % 2 == 0) {
      hurt.spin();
    }
    watcher.combat.watch(hurt.entityId(), slain.entityId());
    watcher.line.reset();
    var _ = attacker.combat.use("wound", hurt.entityId());
    var _ = attacker.combat.use("smite", slain.entityId());
    var _ = hurt.story.send(Arena.SET, Map.of("name", "title", "text", "the Bruised"));
    realm.run(25);

    assertThat(watcher.viewOf(hurt).health()).isEqualTo(153);
    assertThat(titleOf(watcher.viewOf(hurt))).isEqualTo("the Bruised");
    assertThat(watcher.combat.status(hurt.entityId()).orElseThrow().health().points())
        .isEqualTo(600);
    assertThat(watcher.viewOf(slain))
        .matches(it -> it.gait() == Gait.DEAD && it.resting() && it.health() == 0);
    assertThat(watcher.combat.status(slain.entityId()).orElseThrow().alive()).isFalse();

    var _ = slain.combat.respawn();
    realm.run(15);
    realm.awaitViews(30);
    assertThat(watcher.viewOf(slain)).matches(it -> it.gait() == Gait.IDLE && it.health() == 255);
    assertThat(watcher.combat.status(slain.entityId()).orElseThrow().alive()).isTrue();
  }

  @Test
  void changeDuringALongAbsenceIsAnnouncedOnReturn() {
    var realm = arena.open(1);
    Player hero = realm.join("hero", at(0, 0));
    Player watcher = realm.join("watcher", at(5, 0));
    realm.awaitViews(5);
    watcher.line.dead = true;
    watcher.line.reset();
    var _ = hero.story.send(Arena.SET, Map.of("name", "title", "text", "the Bold"));
    realm.run(8);
    assertThat(titleOf(watcher.viewOf(hero))).isEmpty();
    watcher.line.dead = false;

    realm.await("the title comes", 10, () -> titleOf(watcher.viewOf(hero)).equals("the Bold"));
    assertThat(hero.core.knowledge().descriptor().orElseThrow().getPropertiesMap())
        .containsKey("title");
  }

  @Test
  void ownerAndServerPropertiesReachNobodyElse() {
    var realm = arena.open(2);
    Player hero = realm.join("hero", at(0, 0));
    Puppet spy = realm.puppet(at(2, 0));
    for (String name : List.of("title", "diary", "verdict")) {
      var _ = hero.story.send(Arena.SET, Map.of("name", name, "text", "my " + name));
    }
    pryInto(realm, spy, hero.entityId(), 2);

    assertThat(spy.heard.toString()).contains("my title").doesNotContain("my diary", "my verdict");
    assertThat(hero.story.properties()).isEqualTo(Map.of("title", "my title", "diary", "my diary"));
    assertThat(hero.heard.toString()).doesNotContain("my verdict");
  }

  @Test
  void nothingNamesSomeoneInStealth() {
    var realm = arena.open(3);
    Player rogue = realm.join("rogue", at(0, 0));
    Player victim = realm.join("victim", at(2, 0));
    Puppet spy = realm.puppet(at(0, 2));
    int id = rogue.entityId();
    rogue.spin();
    victim.combat.watch(id);
    var _ = rogue.combat.use("curse", victim.entityId());
    pryInto(realm, spy, id, 1);
    assertThat(idsNamedTo(spy)).contains(id);
    var _ = rogue.combat.use("vanish");
    realm.run(0.3);
    spy.heard.clear();
    victim.heard.clear();

    var _ = rogue.story.send(Arena.SET, Map.of("name", "title", "text", "the Unseen"));
    var _ = rogue.combat.use("jab", victim.entityId());
    pryInto(realm, spy, id, 3);

    assertThat(idsNamedTo(spy)).contains(victim.entityId()).doesNotContain(id);
    assertThat(victim.viewOf(rogue)).isNull();
    assertThat(victim.combat.status(id)).isEmpty();
    assertThat(victim.cues(Cue.Kind.DAMAGED))
        .hasSizeGreaterThan(2)
        .allMatch(cue -> cue.getSource() == 0);
    assertThat(rogue.cues(Cue.Kind.DAMAGED)).allMatch(cue -> cue.getSource() == id);

    realm.run(8);
    assertThat(titleOf(victim.viewOf(rogue))).isEqualTo("the Unseen");
    assertThat(victim.combat.status(id).orElseThrow().effects()).isEmpty();
  }

  @Test
  void statusComesOnlyWhenItChangesAndOnlyFromWithinSight() {
    var realm = arena.open(4);
    Player near = realm.join("near", at(5, 0));
    Player distant = realm.join("distant", at(190, 0));
    Player watcher = realm.join("watcher", at(0, 0));
    watcher.combat.watch(near.entityId(), distant.entityId());
    var _ = watcher.combat.use("jab", distant.entityId());
    realm.run(3);

    assertThat(watcher.heard)
        .map(it -> it.getStatus().getEntity())
        .containsOnlyOnce(near.entityId())
        .doesNotContain(distant.entityId());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> watcher.combat.watch(1, 2, 3, 4, 5, 6, 7, 8, 9));
  }

  @Test
  void watcherThatWasAwayGetsOnlyTheNewestStatus() {
    var realm = arena.open(5);
    Player attacker = realm.join("attacker", at(0, 0));
    Player victim = realm.join("victim", at(2, 0));
    Player watcher = realm.join("watcher", at(0, 2));
    watcher.combat.watch(victim.entityId());
    realm.run(1);
    watcher.line.dead = true;
    watcher.line.reset();
    watcher.heard.clear();
    for (int i = 0; i < 10; i++) {
      var _ = attacker.combat.use("jab", victim.entityId());
      realm.run(0.3);
    }
    watcher.line.dead = false;
    realm.run(5);

    assertThat(watcher.heard)
        .map(Envelope::getStatus)
        .filteredOn(it -> it.getEntity() == victim.entityId())
        .map(it -> it.getPools(0).getPoints())
        .containsOnly(990);
  }

  @Test
  void thoseNearSeeEachBlowOnceAndThoseFarSeeNone() {
    var realm = arena.open(6);
    Player attacker = realm.join("attacker", at(0, 0));
    Player victim = realm.join("victim", at(2, 0));
    Player near = realm.join("near", at(-40, 0));
    Player far = realm.join("far", at(60, 0));
    for (int i = 0; i < 10; i++) {
      var _ = attacker.combat.use("jab", victim.entityId());
      realm.run(4 / 30.0);
    }
    realm.run(1);

    assertThat(near.cues(Cue.Kind.DAMAGED)).hasSize(10).isEqualTo(victim.cues(Cue.Kind.DAMAGED));
    assertThat(near.heard)
        .filteredOn(Envelope::hasCue)
        .map(it -> it.getCue().getKind())
        .startsWith(Cue.Kind.USED, Cue.Kind.DAMAGED);
    assertThat(far.heard).noneMatch(Envelope::hasCue);
  }

  @Test
  void inABrawlTheNearestCuesAreKeptWithinTheBudget() {
    var realm = arena.open(7);
    List<Player> brawlers = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      brawlers.add(realm.connect("brawler" + i, at(1 + i * 0.3, 1)));
    }
    Player bystander = realm.join("bystander", at(0, 1));
    realm.run(2);
    long bytesBefore = bystander.line.udpBytesDown;
    for (int round = 0; round < 10; round++) {
      for (int i = 0; i < brawlers.size(); i++) {
        var _ = brawlers.get(i).combat.use("jab", brawlers.get(i ^ 1).entityId());
      }
      realm.run(0.2);
    }

    assertThat(bystander.cues(Cue.Kind.DAMAGED))
        .hasSizeLessThan(300)
        .filteredOn(cue -> cue.getTarget() == brawlers.getFirst().entityId())
        .hasSize(10);
    assertThat(bystander.line.udpBytesDown - bytesBefore).isLessThan(2 * 32_000);
    assertThat(brawlers)
        .allSatisfy(
            it ->
                assertThat(it.cues(Cue.Kind.DAMAGED))
                    .filteredOn(cue -> cue.getTarget() == it.entityId())
                    .hasSize(10));
  }

  private static String titleOf(Entity seen) {
    return seen.descriptor().getPropertiesOrDefault("title", Value.getDefaultInstance()).getText();
  }

  /** Asks again and again for all that a client can ask of an entity. */
  private static void pryInto(TestRealm realm, Puppet spy, int entityId, int seconds) {
    for (int i = 0; i < 4 * seconds; i++) {
      var move = new MovePacket();
      move.nextPage = spy.nextPage;
      move.wanted[move.wantedCount++] = entityId;
      spy.send(move);
      spy.send(Envelope.newBuilder().setWatch(Watch.newBuilder().addEntities(entityId)));
      realm.run(0.25);
    }
  }

  private static List<Integer> idsNamedTo(Puppet spy) {
    var ids = new ArrayList<Integer>();
    for (Envelope message : spy.heard) {
      message.getMoveBatch().getMoversList().forEach(mover -> ids.add(mover.getId()));
      message
          .getMoveBatch()
          .getCuesList()
          .forEach(cue -> ids.addAll(List.of(cue.getSource(), cue.getTarget())));
    }
    for (Envelope message : spy.paged()) {
      ids.addAll(List.of(message.getEntityDescriptor().getId(), message.getStatus().getEntity()));
      ids.addAll(message.getCellChanges().getRedescribedList());
      message.getCellChanges().getRestedList().forEach(rested -> ids.add(rested.getId()));
    }
    return ids;
  }
}
