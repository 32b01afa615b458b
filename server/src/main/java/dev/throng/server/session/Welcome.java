package dev.throng.server.session;

import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.ZoneInfo;
import dev.throng.protocol.snapshot.Own;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.RulesMessage;
import dev.throng.server.settings.GameSettings;

/** Sends {@code Entered}, and what must go with it. */
final class Welcome {
  private final Wiring wiring;
  private final UdpExchange udp;
  private final Guide guide;
  private final Broadcast broadcast;

  Welcome(Wiring wiring, UdpExchange udp, Guide guide, Broadcast broadcast) {
    this.wiring = wiring;
    this.udp = udp;
    this.guide = guide;
    this.broadcast = broadcast;
  }

  void send(Session session, Connection connection, boolean resumed) {
    Hosted home = session.home();
    Own own = write(session, connection, draft(home, connection).setResumed(resumed));
    guide.welcome(connection, home.ground, own, home.round.frame());
    connection.flush();
  }

  /**
   * All that does not depend on the session, which for a zone that moves is made before its pause.
   */
  Entered.Builder draft(Hosted home, Connection connection) {
    GameSettings settings = wiring.settings();
    Entered.Builder entered =
        Entered.newBuilder()
            .setVersion(Frames.VERSION)
            .setRules(RulesMessage.of(wiring.game().movement()))
            .setMap(home.ground.info())
            .setZone(
                ZoneInfo.newBuilder().setLayer(home.id.layer()).setInstance(home.id.instance()))
            .setViewDistance(wiring.game().viewDistanceMm())
            .setSnapshotsPerSecond(settings.snapshotsPerSecond())
            .setHeartbeatMs((int) settings.heartbeat().toMillis())
            .setLinkTimeoutMs((int) settings.linkTimeout().toMillis())
            .setResumeWindowMs((int) settings.resumeWindow().toMillis());
    if (connection.canUseUdp()) {
      entered.setUdp(udp.offer(connection));
    }
    return entered;
  }

  /**
   * Ends a move's pause for one client. Its snapshot would otherwise wait for all the others'
   * welcomes.
   */
  void sendWithSnapshot(Session session, Connection connection, Entered.Builder draft) {
    Own own = write(session, connection, draft.setResumed(true));
    guide.welcomeBack(connection, session.home().ground, own, session.home().round.frame());
    broadcast.serveFirst(session, connection);
    connection.flush();
  }

  private Own write(Session session, Connection connection, Entered.Builder entered) {
    Hosted home = session.home();
    Own own = session.own(home.round.frame());
    entered
        .setEntityId(session.entityId())
        .setName(session.arrival().name())
        .setOwn(own.toMessage())
        .setZoneTimeMs(home.timeMs())
        .setDiverted(entered.getResumed() ? "" : session.arrival().landing().diverted())
        .setResumeToken(session.resumeToken);
    connection.heard(wiring.clock().millis()); // It had nothing to say while it waited.
    connection.write(Envelope.newBuilder().setEntered(entered));
    return own;
  }
}
