package dev.throng.cli.agones;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.settings.AgonesSettings;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StewardTests implements Tenant {
  @AutoClose private final FakeSidecar agones = new FakeSidecar();
  @AutoClose private Sidecar sidecar;
  private Steward steward;
  private boolean healthy = true;
  private boolean occupied;
  private boolean surplus;
  private boolean next = true;
  private boolean fits = true;
  private boolean left;
  private long nowMs;

  @BeforeEach
  void start() throws IOException {
    sidecar = Sidecar.of(agones.environment());
    steward = new Steward(sidecar, Duration.ofMinutes(1));
  }

  @Test
  void nodeIsHealthyWhileItStartsAndReadyOnlyAfterwards() throws IOException {
    after(0, 1);
    assertThat(agones.pings).hasValue(2);
    assertThat(agones.asked).isEmpty();

    steward.serve(this);
    after(1, 1, 1);

    assertThat(agones.asked).containsExactly("/ready");
  }

  @Test
  void nodeIsAllocatedFromItsFirstPlayerUntilAMinuteAfterItsLast() throws IOException {
    steward.serve(this);
    occupied = true;
    after(0, 1, 3_600);
    assertThat(agones.asked).containsExactly("/ready", "/allocate");

    occupied = false;
    after(59);
    assertThat(agones.state).isEqualTo("Allocated");
    after(1, 1);

    assertThat(agones.asked).containsExactly("/ready", "/allocate", "/ready");
  }

  @Test
  void callThatChangedNothingIsMadeAgain() throws IOException {
    steward.serve(this);
    after(0);
    occupied = true;
    agones.obeys = false;
    after(1);

    agones.obeys = true;
    after(1, 1);

    assertThat(agones.asked).containsExactly("/ready", "/allocate", "/allocate");
  }

  @Test
  void stuckNodeStopsItsPingsAndAStoppingOneDoesNot() throws IOException {
    steward.serve(this);
    healthy = false;
    after(0, 1);
    assertThat(agones.pings).hasValue(0);

    steward.stopping();
    after(1);

    assertThat(agones.pings).hasValue(1);
  }

  @Test
  void serverThatAgonesIsDeletingAsksForNothing() throws IOException {
    steward.serve(this);
    occupied = true;
    agones.state = "Shutdown";

    after(0, 1);

    assertThat(agones.asked).isEmpty();
  }

  @Test
  void surplusNodeLeavesInItsTurnOnceThereIsRoom() throws IOException {
    becomeSurplusWithPlayers();
    next = false;
    after(1, 3_600);
    assertThat(surplus).isTrue();
    next = true;
    fits = false;
    after(1, 60);
    assertThat(left).isFalse();

    fits = true;
    after(1);

    assertThat(left).isTrue();
    assertThat(agones.state).isEqualTo("Allocated");
  }

  @Test
  void surplusNodeWaitsFiveMinutesForRoomAtMost() throws IOException {
    becomeSurplusWithPlayers();
    fits = false;

    after(1, 299);
    assertThat(left).isFalse();
    after(1);
    assertThat(left).isTrue();
  }

  @Test
  void startWaitsForASidecarThatComesLate() throws Exception {
    agones.outage.set(1);
    agones.ports = "{\"name\":\"debug\",\"port\":7001},{\"name\":\"game\",\"port\":7002}";

    try (Agones tie = connect(Duration.ofMinutes(1))) {
      assertThat(tie.server().address()).isEqualTo("203.0.113.7");
      assertThat(tie.server().port()).isEqualTo(7002);
    }
    assertThat(agones.asked).as("a node that never started keeps its pod").isEmpty();
  }

  @Test
  void startSaysWhatIsAmiss() {
    assertThatThrownBy(() -> Sidecar.of(Map.of())).hasMessageContaining("AGONES_SDK_HTTP_PORT");

    agones.ports = "{\"name\":\"a\",\"port\":7001},{\"name\":\"b\",\"port\":7002}";
    assertThatThrownBy(() -> connect(Duration.ZERO)).hasMessageEndingWith("or one named game");

    agones.address = "";
    assertThatThrownBy(() -> connect(Duration.ZERO)).hasMessageEndingWith("GameServer has none");

    agones.state = "Shutdown";
    assertThatThrownBy(() -> connect(Duration.ZERO)).hasMessageStartingWith("Agones is deleting");
  }

  private Agones connect(Duration patience) throws Exception {
    return Agones.connect(AgonesSettings.DEFAULT, agones.environment(), patience);
  }

  private void becomeSurplusWithPlayers() throws IOException {
    steward.serve(this);
    occupied = true;
    after(0, 1);
    agones.surplus = true;
  }

  /** Takes a step after each span. */
  private void after(int... seconds) throws IOException {
    for (int span : seconds) {
      nowMs += 1_000L * span;
      steward.step(nowMs);
    }
  }

  @Override
  public boolean isHealthy() {
    return healthy;
  }

  @Override
  public boolean isOccupied() {
    return occupied;
  }

  @Override
  public void becomeSurplus() {
    surplus = true;
  }

  @Override
  public boolean isNextToLeave() {
    return next;
  }

  @Override
  public boolean fitsElsewhere() {
    return fits;
  }

  @Override
  public void leave() {
    left = true;
  }
}
