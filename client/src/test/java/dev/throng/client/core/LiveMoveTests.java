package dev.throng.client.core;

import static dev.throng.client.core.ClientCore.State.MOVING;
import static dev.throng.client.core.ClientCore.State.PLAYING;
import static dev.throng.client.core.Rig.node;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.client.core.Rig.Wire;
import dev.throng.client.core.view.View;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ChunkOffers;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.NodeAddress;
import dev.throng.protocol.message.ObjectData;
import dev.throng.protocol.message.Pong;
import dev.throng.protocol.message.UdpReady;
import dev.throng.protocol.movement.Step;
import org.junit.jupiter.api.Test;

/** A zone goes from node a to node b, and the game is to notice nothing. */
class LiveMoveTests {
  private final View view = new View();
  private final Rig rig = new Rig(view, Rig.renewable(7)).enter(Rig.welcomeWithUdp());
  private final ClientCore core = rig.core;
  private final Wire first = rig.wire();

  @Test
  void standbyThenMovedKeepsTheSecondStream() {
    rig.snapshot(3, out -> Rig.nearEntry(out, 2, 0, 0));
    Wire second = standBy("b");
    rig.pass(100);
    assertThat(first.moves).isNotEmpty();
    assertThat(second.messages).map(it -> it.getResume().getResumeToken()).containsExactly("again");

    first.moveTo(node("b"));
    rig.pass(200);
    assertThat(core.state()).isEqualTo(MOVING);
    second.admit(arrived());
    rig.snapshot(6, _ -> {});

    assertThat(rig.wires).containsExactly(first, second);
    assertThat(view.entity(2)).isNotNull();
    assertThat(core.continuity()).isEqualTo(new Continuity(1, 0, 0, 0, 300));
    assertSilentlyOn(second);
  }

  @Test
  void movedWithNoWarningConnectsAtOnce() {
    first.moveTo(node("b"));
    Wire second = rig.wire();
    assertThat(second.to.host()).isEqualTo("b");
    assertThat(second.open().hasResume()).isTrue();
    second.admit(arrived());
    assertSilentlyOn(second);
  }

  @Test
  void movedKeepsAStandbyThatIsStillConnecting() {
    first.standBy(node("b"));
    first.moveTo(node("b"));
    assertThat(rig.wires).hasSize(2);
    assertThat(rig.wire().open().hasResume()).isTrue();
    rig.wire().admit(arrived());
    assertSilentlyOn(rig.wire());
  }

  @Test
  void enteredOnTheStandbyReplacesAStreamThatStillTalks() {
    Wire second = standBy("b");
    second.admit(arrived());
    rig.snapshot(first, 9, out -> Rig.nearEntry(out, 2, 0, 0));
    first.moveTo(node("b"));
    first.cut();

    assertThat(view.size()).isZero();
    assertThat(rig.wires).hasSize(2);
    rig.pass(1_100);
    assertSilentlyOn(second);
  }

  @Test
  void replacedStreamIsClosedLaterButDoesNotOutliveTheGame() {
    Wire second = standBy("b");
    second.admit(arrived());
    assertThat(first.closed).isFalse();

    second.disconnect(Reason.LOGGED_OUT, 0);

    assertThat(rig.wires).allMatch(wire -> wire.closed);
  }

  @Test
  void standbyThatClosesIsRefusedOrTalksNonsenseIsForgotten() {
    standBy("b").cut();
    standBy("b").disconnect(Reason.BAD_TOKEN, 0);
    standBy("b").disconnect(Reason.LOGGED_IN_ELSEWHERE, 0);
    standBy("b").admit(arrived().setVersion(99));
    rig.pass(2_000);
    assertThat(rig.wires).hasSize(5);
    assertSilentlyOn(first);

    first.moveTo(node("b"));
    rig.wire().open();
    rig.wire().admit(arrived());
    assertSilentlyOn(rig.wires.get(5));
  }

  @Test
  void secondStandbyReplacesTheFirstUnlessItNamesTheSameNode() {
    Wire toB = standBy("b");
    first.standBy(node("B"));
    assertThat(rig.wires).hasSize(2);
    Wire toC = standBy("c");
    assertThat(toB.closed).isTrue();
    toB.admit(arrived());
    assertThat(first.closed).isFalse();
    toC.admit(arrived());
    rig.pass(1_100);
    assertSilentlyOn(toC);
  }

  @Test
  void moveThatIsCalledOffResumesWhereItWas() {
    standBy("b");
    first.disconnect(Reason.MOVED, 0);
    assertThat(rig.wire().to).isEqualTo(first.to);
    rig.wire().open();
    rig.wire().admit(arrived());
    assertSilentlyOn(rig.wire());
  }

  @Test
  void standbyThatIsNeverAnsweredIsClosedInTheEnd() {
    Wire second = standBy("b");
    for (int tick = 1; tick <= 61; tick++) {
      assertThat(second.closed).isEqualTo(tick == 61);
      rig.snapshot(first, tick, _ -> {});
      rig.pass(1_000);
    }
    assertSilentlyOn(first);
  }

  @Test
  void standbyMakesUpForAMovedThatWasLost() {
    Wire second = standBy("b");
    first.cut();
    Wire again = rig.nextWire();
    again.open();
    again.disconnect(Reason.BAD_TOKEN, 0);
    second.admit(arrived());
    assertSilentlyOn(second);
  }

  @Test
  void clientThatMissedItAllIsSentOnByTheOldNode() {
    first.cut();
    rig.nextWire().open();
    rig.wire().moveTo(node("b"));
    assertThat(rig.wire().open().hasResume()).isTrue();
    rig.wire().admit(arrived());
    assertThat(core.address().host()).isEqualTo("b");
    assertThat(rig.events).containsExactly("entered", "interrupted", "resumed");
  }

  @Test
  void busyTargetIsTriedAgainWithoutAlarm() {
    first.moveTo(node("b"));
    rig.wire().disconnect(Reason.TOO_MANY_CONNECTIONS, 200);
    assertThat(rig.nextWire().open().hasResume()).isTrue();
    rig.wire().admit(arrived());
    assertSilentlyOn(rig.wire());
  }

  @Test
  void moveThatHangsBecomesAnInterruption() {
    standBy("b");
    first.moveTo(node("b"));
    assertThat(rig.untilRenewal()).isBetween(3_000.0, 3_310.0);
    assertThat(rig.events).containsExactly("entered", "interrupted");
  }

  @Test
  void targetThatCannotRestoreTheZoneMakesItATravel() {
    Wire second = standBy("b");
    first.sendOn(node("b"), "fresh");
    assertThat(second.closed).isTrue();
    assertThat(rig.wire().open().getEnterGame().getEnterToken()).isEqualTo("fresh");
    rig.wire().admit(Rig.welcome());
    assertThat(rig.events).containsExactly("entered", "travelling", "entered");
  }

  @Test
  void stepsHelloAndUnansweredActionsLeaveBeforeTheNextFrame() {
    rig.receiveByUdp(Envelope.newBuilder().setUdpReady(UdpReady.getDefaultInstance()));
    core.act(Action.getDefaultInstance(), rig.nowMs, _ -> {});
    rig.pass(10);
    Wire second = standBy("b");
    first.moveTo(node("b"));
    core.avatar().steer(Step.of(127, 0, 64, true, false));
    core.act(Action.getDefaultInstance(), rig.nowMs, _ -> {});
    rig.pass(200);

    second.admit(arrived());
    assertThat(second.moves).map(move -> move.stepCount).containsExactly(6);
    assertThat(second.messages).anyMatch(Envelope::hasUdpHello);
    assertThat(second.messages)
        .filteredOn(Envelope::hasAction)
        .map(it -> it.getAction().getNumber())
        .containsExactly(1, 2);
    assertThat(core.avatar().corrections()).isZero();
  }

  @Test
  void clockGlidesToTheNewNodesPhase() {
    rig.pass(1_000);
    standBy("b").admit(arrived().setZoneTimeMs(940));
    assertThat(core.zoneTimeMs(rig.nowMs)).isEqualTo(1_000);
    double startMs = rig.nowMs;
    for (int frame = 0; frame < 200; frame++) {
      double beforeMs = core.viewTimeMs(rig.nowMs);
      rig.pass(10);
      if (frame == 10) {
        var slow = Pong.newBuilder().setClientTimeMs(startMs + 10).setZoneTimeMs(1_000);
        rig.receive(Envelope.newBuilder().setPong(slow));
      }
      assertThat(core.viewTimeMs(rig.nowMs) - beforeMs).isCloseTo(10, within(1.001));
    }
    assertThat(core.zoneTimeMs(rig.nowMs)).isCloseTo(2_940, within(0.001));
  }

  @Test
  void objectsDoNotBlinkYetThoseThatHaveGoneAreDropped() {
    first.say(offer(0, "gate"));
    first.say(offer(1, "crate"));
    standBy("b").admit(arrived());
    rig.pass(100);
    assertThat(core.ground().objects()).hasSize(2);
    rig.receive(offer(0, "gate"));
    rig.pass(1_000);
    assertThat(core.ground().objects()).map(ObjectData::getName).containsExactly("gate");
  }

  @Test
  void goodbyeFollowsTheZone() {
    Wire second = standBy("b");
    core.leave(rig.nowMs);
    first.moveTo(node("b"));
    second.admit(arrived());
    assertThat(second.messages.getLast().hasLeave()).isTrue();
    second.disconnect(Reason.LEFT, 0);
    assertThat(rig.events).containsExactly("entered", "ended");
  }

  @Test
  void goodbyeWhileTheZoneIsBetweenNodesWaitsThreeSecondsAtMost() {
    first.moveTo(node("b"));
    core.leave(rig.nowMs);
    assertThat(rig.until(() -> core.ending() != null)).isEqualTo(3_000);
    assertThat(core.ending().reason()).isEqualTo(Reason.LEFT);
    assertThat(rig.wires).allMatch(wire -> wire.closed);
  }

  @Test
  void nodesThatPassTheClientToAndFroAreNotHammeredForEver() {
    for (int ms = 0; ms < 100_000 && core.ending() == null; ms += 10) {
      rig.wire().moveTo(NodeAddress.getDefaultInstance());
      rig.pass(10);
    }
    assertThat(rig.nowMs).isBetween(59_000.0, 62_000.0);
    assertThat(rig.wires).hasSizeBetween(40, 80);
  }

  private Wire standBy(String host) {
    first.standBy(node(host));
    assertThat(rig.wire().to.host()).isEqualTo(host);
    rig.wire().open();
    return rig.wire();
  }

  private static Entered.Builder arrived() {
    return Rig.welcomeWithUdp().setResumed(true);
  }

  private static Envelope.Builder offer(int x, String object) {
    var offers = ChunkOffers.newBuilder().setKeepMaxX(1);
    offers.addOffersBuilder().setX(x).addObjectsBuilder().setName(object).setOpen(true);
    return Envelope.newBuilder().setChunkOffers(offers);
  }

  private void assertSilentlyOn(Wire wire) {
    assertThat(core.state()).isEqualTo(PLAYING);
    assertThat(core.address()).isEqualTo(wire.to);
    assertThat(rig.wires).filteredOn(it -> !it.closed).containsExactly(wire);
    assertThat(rig.events).containsExactly("entered");
    assertThat(rig.renewalsAtMs).isEmpty();
  }
}
