package dev.throng.server.move;

import dev.throng.engine.Game;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.MapInfo;
import dev.throng.protocol.message.Rules;
import dev.throng.protocol.message.UdpOffer;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.RulesMessage;
import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Ration;
import dev.throng.server.replication.Route;
import dev.throng.server.replication.SnapshotAssembler;
import dev.throng.server.replication.Viewer;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes a rehearsal's snapshots and welcomes, and sends none. A node that has just started would
 * otherwise load and interpret that code while every player waits for a first snapshot.
 */
final class TrialAudience {
  /** More would warm nothing further. */
  private static final int MOST_VIEWERS = 500;

  private static final int SNAPSHOTS_PER_SECOND = 10;
  private static final Route ROUTE = new Route(32_000, false, false);

  private final List<Viewer> viewers = new ArrayList<>();
  private final SnapshotAssembler assembler = new SnapshotAssembler();
  private final byte[] key = new byte[DatagramCipher.KEY_BYTES];
  private final DatagramCipher cipher = new DatagramCipher(0, key, key);
  private final byte[] payload = new byte[DatagramCipher.MAX_PAYLOAD_BYTES];
  private final byte[] datagram = new byte[DatagramCipher.MAX_DATAGRAM_BYTES];

  private final Rules rules;

  TrialAudience(Game game, List<Handover.Passenger> passengers, Frame frame) {
    rules = RulesMessage.of(game.movement());
    for (var passenger : passengers.subList(0, Math.min(passengers.size(), MOST_VIEWERS))) {
      var viewer =
          new Viewer(passenger.joined().entityId(), game.viewDistanceMm(), SNAPSHOTS_PER_SECOND);
      viewer.inherit(passenger.viewer(), frame);
      viewers.add(viewer);
    }
  }

  void welcome(Frame frame) {
    for (Viewer viewer : viewers) {
      if (frame.holds(viewer.entityId)) {
        var entered = Entered.newBuilder().setRules(rules).setMap(MapInfo.getDefaultInstance());
        entered
            .setUdp(UdpOffer.getDefaultInstance())
            .setOwn(frame.own(viewer.entityId).toMessage());
        Frames.encode(Envelope.newBuilder().setEntered(entered.setResumeToken("-")).build());
      }
    }
  }

  void show(Frame frame) {
    for (Viewer viewer : viewers) {
      if (frame.holds(viewer.entityId)
          && viewer.dueTick() <= frame.tick()
          && assembler.assemble(frame, viewer, ROUTE, Ration.FULL, 0)) {
        cipher.seal(payload, 0, payload.length, datagram, 0);
      }
    }
  }
}
