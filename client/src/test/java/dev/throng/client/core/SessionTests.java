package dev.throng.client.core;

import static dev.throng.client.core.ClientCore.State.ENDED;
import static dev.throng.client.core.ClientCore.State.ENTERING;
import static dev.throng.client.core.ClientCore.State.PLAYING;
import static dev.throng.client.core.ClientCore.State.RESUMING;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.throng.client.core.view.View;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Pong;
import dev.throng.protocol.message.UdpChallenge;
import dev.throng.protocol.message.UdpReady;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MovePacket;
import java.util.List;
import org.junit.jupiter.api.Test;

class SessionTests {
  private static final ByteString COOKIE = ByteString.copyFromUtf8("a cookie");
  private static final ByteString ZEROS = ByteString.copyFrom(new byte[8]);

  private final View view = new View();
  private final Rig rig = new Rig(view);
  private final ClientCore core = rig.core;

  @Test
  void entersThoughTheAnswerComesByteByByte() {
    assertThat(rig.messages.getFirst().getEnterGame().getEnterToken()).isEqualTo("token");
    for (byte each : Frames.encode(Envelope.newBuilder().setEntered(Rig.welcome()).build())) {
      assertThat(core.state()).isEqualTo(ENTERING);
      rig.receive(new byte[] {each});
    }
    assertThat(core.state()).isEqualTo(PLAYING);
  }

  @Test
  void triesTheSameTokenAgainWhileTheServerIsBusyAndTheTokenLives() {
    rig.disconnect(Reason.BUSY, 1_000);
    rig.pass(990);
    assertThat(rig.wires).hasSize(1);
    rig.pass(520);
    assertThat(rig.wires).hasSize(2);
    rig.wire().open();
    assertThat(rig.messages.getLast()).isEqualTo(rig.messages.getFirst());
    rig.disconnect(Reason.BUSY, 60_000);
    assertThat(core.ending()).isEqualTo(new Ending(Reason.BUSY, "because", 60_000));
    assertThat(core.ending().worthRetrying()).isTrue();
  }

  @Test
  void silentServerEndsTheAttempt() {
    rig.pass(15_000);
    assertThat(core.ending().reason()).isEqualTo(Reason.TIMED_OUT);
  }

  @Test
  void impossibleWelcomeIsRefused() {
    rig.enter(Rig.welcome().setSnapshotsPerSecond(0));
    assertThat(core.ending().reason()).isEqualTo(Reason.MALFORMED);
  }

  @Test
  void provesItsAddressThenFallsBackWhenDatagramsStop() {
    rig.enter(Rig.welcomeWithUdp()).nextMove();
    assertThat(rig.lastMoveByUdp).isFalse();
    rig.receiveByUdp(challenge());
    assertThat(cookiesSent()).containsExactly(ZEROS, COOKIE);
    byte[] ready =
        rig.receiveByUdp(Envelope.newBuilder().setUdpReady(UdpReady.getDefaultInstance()));
    rig.pass(1_490);
    assertThat(rig.lastMoveByUdp).isTrue();

    core.datagram(ready, 0, ready.length, rig.nowMs); // A replay is no sign of life.
    rig.nextMove();
    assertThat(rig.lastMoveByUdp).isFalse();
    assertThat(cookiesSent()).startsWith(ZEROS, COOKIE, ZEROS);
  }

  @Test
  void answersChallengeWithoutLeavingUdp() {
    rig.enter(Rig.welcomeWithUdp());
    rig.receiveByUdp(Envelope.newBuilder().setUdpReady(UdpReady.getDefaultInstance()));
    rig.receiveByUdp(challenge());
    assertThat(cookiesSent()).endsWith(COOKIE);
    assertThat(core.usesUdp()).isTrue();
  }

  @Test
  void hellosSlowDownWhereUdpIsBlocked() {
    rig.enter(Rig.welcomeWithUdp()).pass(2_000);
    assertThat(cookiesSent()).hasSize(9);
    rig.pass(6_000);
    assertThat(cookiesSent()).hasSize(12);
  }

  @Test
  void idleClientStillSendsMovesAndPings() {
    rig.enter(Rig.welcome()).pass(10_500);
    assertThat(rig.moves).hasSizeBetween(21, 30).allMatch(move -> move.stepCount == 0);
    assertThat(rig.messages).filteredOn(Envelope::hasPing).hasSize(3);
  }

  @Test
  void clockTrustsTheShortestRoundTrip() {
    rig.enter(Rig.welcome());
    pong(40, 50_000);
    pong(900, 50_000);
    assertThat(core.roundTripMs()).isEqualTo(40);
    assertThat(core.zoneTimeMs(rig.nowMs + 100)).isEqualTo(50_120);
  }

  @Test
  void resumesAfterSilenceAndKeepsItsViewPagesAndSteps() {
    rig.enter(Rig.welcome());
    rig.snapshot(3, out -> Rig.nearEntry(out, 2, 0, 0));
    rig.snapshot(6, out -> out.page(0, new byte[0]));
    core.avatar().steer(Step.of(127, 0, 64, true, false));
    rig.pass(15_010);
    assertThat(core.state()).isEqualTo(RESUMING);
    rig.wire().open();
    assertThat(rig.messages.getLast().getResume().getResumeToken()).isEqualTo("again");

    MovePacket move = rig.enter(Rig.welcome()).nextMove();
    assertThat(List.of(move.nextPage, move.firstStep, move.stepCount)).containsExactly(1, 1, 64);
    assertThat(view.entity(2)).isNotNull();
    assertThat(core.avatar().corrections()).isZero();
  }

  @Test
  void backsOffAndGivesUpWhenTheResumeWindowHasPassed() {
    rig.enter(Rig.welcome());
    for (int ms = 0; ms < 40_000 && core.state() != ENDED; ms += 10) {
      rig.wire().cut();
      rig.pass(10);
    }
    assertThat(core.ending()).isEqualTo(new Ending(Reason.TIMED_OUT, "refused", 0));
    assertThat(rig.nowMs).isBetween(31_000.0, 34_100.0);
    assertThat(rig.wires).hasSizeBetween(12, 25);
  }

  @Test
  void doesNotResumeWhenLoggedInElsewhere() {
    rig.enter(Rig.welcome()).disconnect(Reason.LOGGED_IN_ELSEWHERE, 0);
    rig.pass(5_000);
    assertThat(rig.wires).hasSize(1);
    assertThat(core.ending().worthRetrying()).isFalse();
  }

  @Test
  void leavingSendsTheLastStepsAndEndsEvenUnanswered() {
    rig.enter(Rig.welcome());
    core.avatar().steer(Step.of(127, 0, 64, true, false));
    rig.pass(40);
    core.leave(rig.nowMs);
    assertThat(rig.moves.getLast().stepCount).isEqualTo(2);
    assertThat(rig.messages.getLast().hasLeave()).isTrue();
    rig.pass(3_000);
    assertThat(core.ending().reason()).isEqualTo(Reason.LEFT);
  }

  private void pong(double roundTripMs, double zoneTimeMs) {
    var pong = Pong.newBuilder().setClientTimeMs(rig.nowMs - roundTripMs).setZoneTimeMs(zoneTimeMs);
    rig.receive(Envelope.newBuilder().setPong(pong));
  }

  private static Envelope.Builder challenge() {
    return Envelope.newBuilder().setUdpChallenge(UdpChallenge.newBuilder().setCookie(COOKIE));
  }

  private List<ByteString> cookiesSent() {
    return rig.messages.stream()
        .filter(Envelope::hasUdpHello)
        .map(message -> message.getUdpHello().getCookie())
        .toList();
  }
}
