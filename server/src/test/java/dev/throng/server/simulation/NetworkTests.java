package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Ping;
import dev.throng.protocol.message.UdpHello;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MovePacket;
import dev.throng.server.link.Stream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NetworkTests {
  private static final Envelope.Builder PING =
      Envelope.newBuilder().setPing(Ping.getDefaultInstance());

  @Test
  void snapshotsFallBackToTheStreamWhileUdpIsBlocked() {
    var realm = TestRealm.seeded(1);
    Player player = realm.join("player", at(0, 0));
    Player runner = realm.join("runner", at(-40, 0));
    runner.runEast();
    realm.await("UDP", 1, player.core::usesUdp);

    player.line.blocksUdp = true;
    realm.run(3);
    assertThat(player.core.usesUdp()).isFalse();
    assertThat(player.viewOf(runner).position().horizontalDistanceMm(runner.position()))
        .isLessThan(2_000);

    player.line.blocksUdp = false;
    realm.await("UDP again", 3, player.core::usesUdp);
    assertThat(realm.disconnects("timed_out")).isZero();
  }

  @Test
  void aSessionFollowsItsClientToANewAddressWithoutLeavingUdp() {
    var realm = TestRealm.seeded(2);
    Player player = realm.join("player", at(0, 0));
    player.runEast();
    realm.run(1);
    long streamBytes = player.line.streamBytesDown;
    player.line.moveTo(realm.newAddress());
    realm.run(0.3);
    long newest = player.core.newestTick();
    realm.run(1);

    assertThat(player.core.newestTick()).isGreaterThanOrEqualTo(newest + 27);
    assertThat(player.line.streamBytesDown).isEqualTo(streamBytes);
    assertThat(player.corrections()).isZero();
  }

  @Test
  void aReplayedOrAlteredDatagramMovesNothingAndGetsNoAnswer() {
    var realm = TestRealm.seeded(3);
    var recorded = new ArrayList<byte[]>();
    Player player = realm.connect("player", at(0, 0));
    player.line.tapUplink = recorded::add;
    player.spin();
    realm.run(2);

    var thief = new Puppet(realm, realm.newAddress());
    List<byte[]> stolen = List.copyOf(recorded);
    for (byte[] datagram : stolen) {
      byte[] altered = datagram.clone();
      altered[7] ^= 0x40; // A sequence far ahead, which must not move the replay window.
      thief.line.sendDatagram(datagram);
      thief.line.sendDatagram(altered);
    }
    realm.run(3);

    assertThat(thief.datagrams).isEmpty();
    assertThat(realm.drops("datagram_replayed")).isEqualTo(stolen.size());
    assertThat(realm.drops("datagram_forged")).isEqualTo(stolen.size());
    assertThat(player.core.usesUdp()).isTrue();
  }

  @Test
  void anUnprovenAddressIsNeverSentMoreThanItSent() {
    var realm = TestRealm.seeded(4);
    Puppet puppet = realm.puppet(at(0, 0));
    var hello = UdpHello.newBuilder().setCookie(ByteString.copyFrom(new byte[8]));
    for (byte[] frame :
        List.of(
            Frames.encode(Envelope.newBuilder().setUdpHello(hello).build()),
            Puppet.frameOf(new MovePacket()))) {
      byte[] datagram = puppet.seal(frame);
      puppet.datagrams.clear();
      puppet.line.sendDatagram(datagram);
      realm.run(1);
      assertThat(puppet.datagrams).singleElement().matches(got -> got.length <= datagram.length);
    }
  }

  @Test
  void aReaderThatStopsIsCappedThenDroppedAndSaved() {
    var realm = TestRealm.seeded(5);
    Habits.crowd(realm, 60, 20, "extra").forEach(Player::spin);
    Puppet slow = realm.puppet(at(0, 0));
    slow.line.deaf = true;
    slow.sendSteps(Step.of(127, 0, 0, true, false), 3);
    for (int second = 0; second < 16; second++) {
      slow.send(PING);
      realm.run(1);
      if (second == 13) {
        slow.sendSteps(Step.of(127, 0, 0, true, false), 1);
      }
    }

    assertThat(realm.disconnects("too_slow")).isEqualTo(1);
    assertThat(slow.line.mostQueuedBytes).isLessThan(5_000);
    assertThat(realm.drops("snapshot_behind_backlog")).isPositive();
    assertThat(realm.gauge("sessions")).isEqualTo(60);
    assertThat(realm.store.positionOf(slow.characterId).x()).isEqualTo(4 * 166);
    assertThat(realm.players).allMatch(Player::isPlaying);
  }

  @Test
  void twoThousandAtOnceAllGetInThroughABoundedQueueAndTheCapHolds() {
    var realm = TestRealm.seeded(6, plan -> plan.capacity = 1_999);
    realm.store.claimMs = 100;
    realm.time.every(10, () -> assertThat(realm.gauge("entering")).isLessThanOrEqualTo(256));
    List<Player> storm = Habits.crowd(realm, 2_000, 5_000, "extra");

    assertThat(realm.disconnects("busy")).isGreaterThan(1_000);
    assertThat(storm).filteredOn(Player::isPlaying).hasSize(1_999);
    assertThat(storm).filteredOn(p -> p.ending() == Reason.REALM_FULL).hasSize(1);
  }

  @Test
  void oneAddressHoldsOnlySoManyConnectionsAndKeepsItsTokenWhenRefused() {
    var realm = TestRealm.seeded(7);
    InetSocketAddress home = realm.newAddress();
    List<Puppet> idlers = IntStream.range(0, 64).mapToObj(_ -> new Puppet(realm, home)).toList();
    long characterId = realm.createCharacter("person", at(0, 0));
    String token = realm.ticketFor(characterId, false);

    Puppet refused = enter(realm, home, token, characterId);
    assertThat(refused.farewell.getReason()).isEqualTo(Reason.TOO_MANY_CONNECTIONS);
    assertThat(refused.farewell.getRetryAfterMs()).isPositive();

    realm.run(10);
    assertThat(idlers).allMatch(idler -> idler.farewell.getReason() == Reason.TIMED_OUT);
    assertThat(enter(realm, home, token, characterId).entered).isNotNull();
  }

  @Test
  void oneNetworkOpensOnlySoManyAMinuteAndAFloodIsClosedUnheard() {
    var realm = TestRealm.seeded(8);
    var puppets = new ArrayList<Puppet>();
    for (int i = 0; i < 500; i++) {
      var host = InetAddress.ofLiteral("2001:db8::" + Integer.toHexString(i + 1));
      puppets.add(new Puppet(realm, new InetSocketAddress(host, 1)));
      puppets.getLast().enter("wrong", 1);
      realm.run(0.001);
    }
    realm.run(1);

    assertThat(puppets).allMatch(puppet -> puppet.closed);
    assertThat(realm.disconnects("bad_token")).isBetween(120.0, 121.0);
    assertThat(realm.disconnects("too_many_connections")).isBetween(256.0, 257.0);
    assertThat(realm.drops("connection_flood")).isGreaterThan(120);
    realm.assertReturnsToBaseline();
  }

  @Test
  void strangersFromManyAddressesAreCappedAltogether() {
    var realm = TestRealm.seeded(13);
    Player player = realm.join("player", at(0, 0));
    IntStream.range(0, 5_000).forEach(_ -> new Puppet(realm, realm.newAddress()));
    realm.run(1);

    assertThat(realm.gauge("connections")).isEqualTo(4_096 + 1);
    assertThat(player.isPlaying()).isTrue();
    realm.assertReturnsToBaseline();
  }

  @Test
  void botsAreExemptFromTheirAddresssLimitsAndUseUpNoneOfThem() {
    var realm = TestRealm.seeded(9);
    InetSocketAddress farm = realm.newAddress();
    var bots = new ArrayList<Puppet>();
    for (int i = 0; i < 600; i++) {
      long characterId = realm.createCharacter("bot", at(i * 500, 0));
      bots.add(new Puppet(realm, farm));
      bots.getLast().line.deaf = true;
      bots.getLast().enter(realm.ticketFor(characterId, true), characterId);
      realm.run(i % 200 == 199 ? 0.2 : 0);
    }
    long person = realm.createCharacter("person", at(0, 0));

    assertThat(enter(realm, farm, realm.ticketFor(person, false), person).entered).isNotNull();
    assertThat(realm.presence.population("r")).isEqualTo(601);
  }

  @Test
  void aFloodOfMessagesEndsAStreamButOnlyLosesDatagrams() {
    var realm = TestRealm.seeded(10);
    Puppet flooder = realm.puppet(at(0, 0));
    for (int i = 0; i < 700; i++) {
      flooder.line.sendDatagram(flooder.seal(Puppet.frameOf(new MovePacket())));
    }
    realm.run(0.1);
    assertThat(realm.drops("datagram_over_rate")).isEqualTo(100);
    assertThat(flooder.closed).isFalse();

    for (int i = 0; i < 700; i++) {
      flooder.send(PING);
    }
    realm.run(0.1);
    assertThat(flooder.farewell.getReason()).isEqualTo(Reason.TOO_MANY_MESSAGES);
  }

  @Test
  void jsonKeepsToTheBudgetInItsOwnLargerBytes() {
    var realm = TestRealm.seeded(11);
    Habits.crowd(realm, 100, 20, "extra").forEach(Player::spin);
    Player reader = realm.connect("reader", at(0, 0));
    reader.line.dialect = Stream.Dialect.JSON;
    realm.run(10);

    assertThat(reader.line.streamBytesDown / 10).isBetween(28_000L, 33_000L);
    realm.awaitViews(5);
  }

  @Test
  void garbageClosesOnlyTheConnectionThatSentIt() {
    var realm = TestRealm.seeded(12);
    Player bystander = realm.join("bystander", at(0, 0));
    bystander.runEast();
    for (int i = 0; i < 300; i++) {
      Puppet vandal = realm.puppet(at(-500, 0));
      byte[] frame = new byte[realm.random.nextInt(4, 60)];
      realm.random.nextBytes(frame);
      if (i % 3 > 0) {
        Frames.putHeader(frame, 0, frame.length, i % 3 == 1 ? Frames.MOVE : i % 5);
      }
      if (i % 2 == 0) {
        vandal.line.sendFrame(frame);
      } else {
        vandal.line.sendDatagram(vandal.seal(frame));
      }
      realm.await("a close", 0.2, () -> vandal.closed);
      assertThat(vandal.farewell.getReason()).isEqualTo(Reason.MALFORMED);
    }
    assertThat(bystander.isPlaying()).isTrue();
    assertThat(bystander.corrections()).isZero();
    realm.assertReturnsToBaseline();
  }

  private static Puppet enter(TestRealm realm, InetSocketAddress from, String token, long id) {
    var puppet = new Puppet(realm, from);
    puppet.enter(token, id);
    realm.run(0.3);
    return puppet;
  }
}
