package dev.throng.server.session;

import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.ZoneInfo;
import dev.throng.protocol.snapshot.Own;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.RulesMessage;
import dev.throng.server.replication.Frame;
import dev.throng.server.settings.GameSettings;

/** Sends {@code Entered}, and what must go with it. */
final class Welcome {
  private final Wiring wiring;
  private final UdpExchange udp;
  private final Guide guide;

  Welcome(Wiring wiring, UdpExchange udp, Guide guide) {
    this.wiring = wiring;
    this.udp = udp;
    this.guide = guide;
  }

  void send(Session session, Connection connection, boolean resumed) {
    GameSettings settings = wiring.settings();
    Hosted home = session.home();
    Frame frame = home.round.frame();
    Own own = session.own(frame);
    Entered.Builder entered =
        Entered.newBuilder()
            .setVersion(Frames.VERSION)
            .setResumed(resumed)
            .setEntityId(session.entityId())
            .setName(session.arrival().name())
            .setOwn(own.toMessage())
            .setZoneTimeMs(home.timeMs())
            .setRules(RulesMessage.of(wiring.game().movement()))
            .setMap(home.ground.info())
            .setZone(
                ZoneInfo.newBuilder().setLayer(home.id.layer()).setInstance(home.id.instance()))
            .setDiverted(resumed ? "" : session.arrival().landing().diverted())
            .setViewDistance(wiring.game().viewDistanceMm())
            .setSnapshotsPerSecond(settings.snapshotsPerSecond())
            .setHeartbeatMs((int) settings.heartbeat().toMillis())
            .setLinkTimeoutMs((int) settings.linkTimeout().toMillis())
            .setResumeToken(session.resumeToken)
            .setResumeWindowMs((int) settings.resumeWindow().toMillis());
    if (connection.canUseUdp()) {
      entered.setUdp(udp.offer(connection));
    }
    connection.heard(wiring.clock().millis()); // It had nothing to say while it waited.
    connection.write(Envelope.newBuilder().setEntered(entered));
    guide.welcome(connection, home.ground, own, frame);
    connection.flush();
  }
}
