package dev.throng.server.simulation;

import static dev.throng.server.simulation.Brawl.beginDrain;
import static dev.throng.server.simulation.Brawl.cluster;
import static dev.throng.server.simulation.Brawl.fighter;
import static dev.throng.server.simulation.Brawl.freeze;
import static dev.throng.server.simulation.Brawl.notices;
import static dev.throng.server.simulation.Brawl.outcome;
import static dev.throng.server.simulation.Brawl.say;
import static dev.throng.server.simulation.Isles.discardPie;
import static dev.throng.server.simulation.Isles.pies;
import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Game;
import dev.throng.protocol.movement.Position;
import dev.throng.server.zone.MemoryZones;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever fails at whichever step of a move, one node runs the zone afterwards. */
class MoveFaultTests {
  enum Moment {
    PREPARING,
    MUSTERING,
    FROZEN,
    BEFORE_THE_SWAP,
    AFTER_THE_SWAP
  }

  enum Fault {
    SOURCE_DIES,
    TARGET_DIES,
    SOURCE_STALLS,
    TARGET_STALLS,
    BUS_IS_DOWN,
    DATABASE_IS_DOWN
  }

  private static Game game;

  @BeforeAll
  static void readGame(@TempDir Path folder) throws Exception {
    game = Brawl.gameIn(folder);
  }

  private final TestRealm realm = cluster(game, 1, 2, Weather.JITTERY);
  private final SimNode source = realm.nodes.get(0);
  private final SimNode target = realm.nodes.get(1);
  private final Player ann = fighter(realm, "Ann", at(0, 0));
  private final Player bob = fighter(realm, "Bob", at(2, 0));

  static Stream<Arguments> everyFaultAtEveryMoment() {
    return Stream.of(Moment.values())
        .flatMap(moment -> Stream.of(Fault.values()).map(fault -> Arguments.of(moment, fault)));
  }

  @ParameterizedTest
  @MethodSource("everyFaultAtEveryMoment")
  void oneNodeRunsTheZoneAndNothingCommittedIsLost(Moment moment, Fault fault) {
    SimNode spare = realm.addNode();
    spare.membership.setOpen(false);
    realm.run(8);
    Fair.accept(realm, discardPie(ann));
    var echoes = new ArrayList<CompletableFuture<?>>();
    realm.time.every(
        400,
        () -> {
          if (echoes.size() < 20) {
            echoes.add(say(bob, 1_000, "n" + echoes.size()));
          }
        });

    strike(moment, fault);
    realm.run(0.5);
    spare.membership.setOpen(true);
    realm.run(25);

    SimNode owner = realm.ownerOf(realm.town);
    for (SimNode node : realm.nodes.stream().filter(node -> !node.dead).toList()) {
      assertThat(node.gauge("zones")).as("the zones of %s", node).isEqualTo(node == owner ? 1 : 0);
      assertThat(node.gauge("move.arrivals")).isZero();
    }
    assertThat(List.of(ann, bob)).allMatch(player -> player.isPlaying() && player.node() == owner);
    assertThat(Isles.copies(realm)).isEqualTo(2);
    Fair.accept(realm, discardPie(ann));
    assertThat(pies(ann)).isEqualTo(7);
    boolean swapped = moment.compareTo(Moment.BEFORE_THE_SWAP) >= 0;
    if (fault != (swapped ? Fault.TARGET_DIES : Fault.SOURCE_DIES)) {
      assertThat(bob.core.continuity().reentries()).isZero();
      assertThat(notices(bob, "echo"))
          .isEqualTo(IntStream.range(0, 20).mapToObj(i -> "n" + i).toList());
      assertThat(notices(bob, "bell")).doesNotHaveDuplicates();
      assertThat(realm.store.fencedSaves).isZero();
    }
    realm.awaitViews(5);
  }

  @Test
  void zoneWhoseWritesAreNotAnsweredThawsAndAppliesWhatWasDoneMeanwhile() {
    var drained = freeze(realm, source);
    var _ = say(ann, 1_000, "frozen");

    assertThat(outcome(realm, drained))
        .singleElement()
        .asString()
        .endsWith("has not moved: the database did not take the zone's writes in time");
    realm.run(1);

    assertThat(notices(ann, "echo")).containsExactly("frozen");
    assertThat(ann.core.continuity().resumes()).isZero();
    assertThat(List.of(target.gauge("zones"), target.gauge("connections"))).containsOnly(0.0);
  }

  @Test
  void swapThatComesAfterTheSourceHasGivenUpIsRefused() {
    realm.deeds.before =
        () -> {
          throw new IllegalStateException("the target cannot reach the database");
        };
    var _ = beginDrain(source);
    realm.await("the swap", 5, () -> target.gauge("sessions") == 2);
    target.lostCache = true;
    realm.run(4);
    realm.deeds.before = () -> {};
    realm.run(10);

    assertThat(realm.ownerOf(realm.town)).isSameAs(source);
    assertThat(List.of(target.gauge("zones"), target.gauge("sessions"))).containsOnly(0.0);
    assertThat(((MemoryZones) realm.zones.of(realm.town)).variables.toString()).contains("rung");
    assertThat(ann.core.continuity().reentries()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void bothNodesStopAndEveryoneIsSaved(Moment moment) {
    ann.moveTo(at(0, 5));
    realm.run(2);
    Position unsaved = ann.position();
    var stopped = new ArrayList<CompletableFuture<Void>>();
    drainAnd(
        moment,
        () ->
            realm.time.execute(
                () ->
                    realm.nodes.forEach(
                        node -> {
                          node.membership.retire();
                          stopped.add(node.switchboard.shutDown());
                        })));
    realm.run(1);

    assertThat(stopped).hasSize(2).allMatch(CompletableFuture::isDone);
    assertThat(realm.store.positionOf(ann.characterId)).isEqualTo(unsaved);
    assertThat(realm.store.fencedSaves).isZero();
  }

  private void strike(Moment moment, Fault fault) {
    drainAnd(
        moment,
        () -> {
          switch (fault) {
            case SOURCE_DIES -> source.kill();
            case TARGET_DIES -> target.kill();
            case SOURCE_STALLS -> source.stall(4);
            case TARGET_STALLS -> target.stall(4);
            case BUS_IS_DOWN ->
                forAWhile(down -> realm.nodes.forEach(node -> node.lostCache = down));
            case DATABASE_IS_DOWN -> {
              forAWhile(down -> realm.nodes.forEach(node -> node.lostDatabase = down));
              if (moment.compareTo(Moment.BEFORE_THE_SWAP) >= 0) {
                throw new IllegalStateException("the link broke");
              }
            }
          }
        });
  }

  private void forAWhile(Consumer<Boolean> outage) {
    outage.accept(true);
    realm.time.after(4_000, () -> outage.accept(false));
  }

  /** Drains the source, and does something once. */
  private void drainAnd(Moment moment, Runnable action) {
    var done = new AtomicBoolean();
    Runnable once =
        () -> {
          if (!done.getAndSet(true)) {
            action.run();
          }
        };
    realm.deeds.before = moment == Moment.BEFORE_THE_SWAP ? once : () -> {};
    realm.deeds.after = moment == Moment.AFTER_THE_SWAP ? once : () -> {};
    var _ = moment == Moment.FROZEN ? freeze(realm, source) : beginDrain(source);
    BooleanSupplier reached =
        switch (moment) {
          case PREPARING -> () -> target.gauge("move.arrivals") > 0;
          case MUSTERING -> () -> target.gauge("connections") > 0;
          case FROZEN -> () -> true;
          case BEFORE_THE_SWAP, AFTER_THE_SWAP -> done::get;
        };
    for (int ms = 0; ms < 5_000 && !reached.getAsBoolean(); ms++) {
      realm.run(0.001);
    }
    assertThat(reached.getAsBoolean()).isTrue();
    once.run();
    source.lane.stalled = false;
  }
}
