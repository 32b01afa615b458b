package dev.throng.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Input.MailChanged;
import dev.throng.server.peers.BusPeers;
import dev.throng.server.shared.MemoryShared;
import dev.throng.server.shared.Shared;
import dev.throng.server.store.lane.MailNotices;
import dev.throng.server.store.lane.StoredCharacters;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class MailRelayTests {
  private final MeterRegistry meters = new SimpleMeterRegistry();
  @AutoClose private final Shared shared = new MemoryShared(InstantSource.system(), meters);
  private final List<Runnable> alarms = new ArrayList<>();
  private final MailNotices here = node();
  private final MailNotices there = node();

  @Test
  void changesReachEveryNodeOnceAndThoseForOneMailboxTravelAsOne() {
    List<MailChanged> near = watch(here, 1);
    List<MailChanged> far = watch(there, 1);

    here.accept(new MailChanged(1, 2, true));
    here.accept(new MailChanged(1, 1, false));
    assertThat(far).isEmpty();
    ring();

    Eventually.holds("it has come", () -> !far.isEmpty());
    assertThat(far).containsExactly(new MailChanged(1, 1, true));
    assertThat(near).containsExactly(new MailChanged(1, 2, true), new MailChanged(1, 1, false));
    assertThat(alarms).as("what is heard is not passed on").isEmpty();
  }

  @Test
  void floodIsSentInPartsUpToTheLimit() {
    List<MailChanged> last = watch(there, MailRelay.MOST_WAITING);
    LongStream.rangeClosed(1, MailRelay.MOST_WAITING + 3)
        .forEach(id -> here.accept(new MailChanged(id, 1, true)));
    ring();

    Eventually.holds("the last has come", () -> !last.isEmpty());
    assertThat(count("sent")).isEqualTo(MailRelay.MOST_WAITING);
    assertThat(count("dropped")).isEqualTo(3);
  }

  private MailNotices node() {
    var notices = new MailNotices();
    var peers = new BusPeers(shared, new byte[32], (_, _) -> {}, InstantSource.system(), meters);
    MailRelay.join(notices, peers, (_, task) -> alarms.add(task), meters);
    return notices;
  }

  private void ring() {
    assertThat(alarms).hasSize(1);
    alarms.removeFirst().run();
  }

  private static List<MailChanged> watch(MailNotices node, long characterId) {
    var heard = new CopyOnWriteArrayList<MailChanged>();
    var _ = new StoredCharacters(null, null, null, node).watchMail(characterId, heard::add);
    return heard;
  }

  private double count(String result) {
    return meters.counter("throng.store.mail.notices", "result", result).count();
  }
}
