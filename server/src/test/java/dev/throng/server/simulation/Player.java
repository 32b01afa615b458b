package dev.throng.server.simulation;

import dev.throng.client.Renewal;
import dev.throng.client.Ticket;
import dev.throng.client.core.Address;
import dev.throng.client.core.ClientCore;
import dev.throng.client.core.Ending;
import dev.throng.client.core.GameListener;
import dev.throng.client.core.Link;
import dev.throng.client.core.Scratch;
import dev.throng.client.core.view.Entity;
import dev.throng.client.core.view.Replica;
import dev.throng.client.core.view.View;
import dev.throng.client.play.Combat;
import dev.throng.client.play.Desk;
import dev.throng.client.play.Story;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.ObjectData;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.server.zone.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** The real SDK's core on a simulated line. */
final class Player implements Link, GameListener {
  final long characterId;
  final String name;
  final ClientCore core;
  final Line line;
  final Replica replica;
  final Desk desk;
  final Combat combat;
  final Story story;
  final List<Envelope> heard = new ArrayList<>();
  boolean hidden;

  /** Runs before each of the client's frames. */
  Runnable habit = () -> {};

  /** Answers each request for a new ticket; null if the ticket cannot be renewed. */
  Supplier<Renewal> renewer;

  private final TestRealm realm;
  private final Timeline time;

  Player(TestRealm realm, long characterId, String name, Ticket ticket, Replica replica) {
    this.characterId = characterId;
    this.name = name;
    this.replica = replica;
    this.realm = realm;
    time = realm.time;
    line = new Line(realm, realm.newAddress(), new End());
    core = new ClientCore(ticket, this, replica, this, new Scratch(realm.cache));
    desk = new Desk(core, replica, this, time::nowMs);
    combat = desk.combat();
    story = desk.story();
    time.after(realm.random.nextDouble(1000 / 30.0), this::frame);
  }

  private void frame() {
    if (isPlaying()) {
      habit.run();
    }
    core.advance(time.nowMs());
    if (core.state() != ClientCore.State.ENDED) {
      time.after(1000 / 30.0, this::frame);
    }
  }

  boolean isPlaying() {
    return core.state() == ClientCore.State.PLAYING;
  }

  Reason ending() {
    return core.ending() == null ? null : core.ending().reason();
  }

  boolean isIn(String map) {
    return isPlaying() && core.entered().getMap().getName().equals(map);
  }

  SimNode node() {
    return realm.nodeAt(core.address().port());
  }

  /** The zone of its latest session. */
  ZoneId zone() {
    Entered entered = core.entered();
    return new ZoneId(
        realm.town.realm(),
        entered.getMap().getName(),
        entered.getZone().getLayer(),
        entered.getZone().getInstance());
  }

  int entityId() {
    return core.entered().getEntityId();
  }

  Position position() {
    return core.avatar().position();
  }

  int corrections() {
    return core.avatar().corrections();
  }

  View view() {
    return (View) replica;
  }

  Entity viewOf(Player other) {
    return view().entity(other.entityId());
  }

  void steer(int step) {
    core.avatar().steer(step);
  }

  ChunkMap chunks() {
    return core.ground().chunks();
  }

  List<ObjectData> objects() {
    return core.ground().objects();
  }

  /** Gives a list that is told whether it got there. */
  List<Boolean> moveTo(Position goal) {
    var arrived = new ArrayList<Boolean>();
    core.avatar().moveTo(goal, true, arrived::add);
    return arrived;
  }

  void runEast() {
    steer(Step.of(127, 0, 64, true, false));
  }

  void stop() {
    habit = () -> steer(Step.idle(core.avatar().facing()));
  }

  /** Turns on the spot, and so never rests. */
  void spin() {
    habit = () -> steer(Step.idle(core.avatar().facing() + 3));
  }

  void leave() {
    core.leave(time.nowMs());
  }

  List<Cue> cues(Cue.Kind kind) {
    return heard.stream().map(Envelope::getCue).filter(cue -> cue.getKind() == kind).toList();
  }

  @Override
  public void heard(Envelope message) {
    heard.add(message);
    desk.heard(message);
  }

  @Override
  public void entered(Entered entered) {
    desk.entered(entered);
  }

  @Override
  public void travelling() {
    desk.travelling();
  }

  @Override
  public void ended(Ending ending) {
    desk.ended();
  }

  @Override
  public Stream openStream(Address to) {
    var end = new End();
    end.pipe = line.connect(realm.nodeAt(to.port()), end);
    return end;
  }

  @Override
  public boolean canRenew() {
    return renewer != null;
  }

  @Override
  public void renewTicket() {
    time.after(2 * line.weather.delayMs(), () -> core.renewed(renewer.get(), time.nowMs()));
  }

  @Override
  public String toString() {
    return name;
  }

  /** Joins one of the core's streams to its pipe. */
  private final class End implements Stream, Line.Peer {
    Line.Pipe pipe;

    @Override
    public void sendFrame(byte[] frame, int length) {
      pipe.send(Arrays.copyOf(frame, length));
    }

    @Override
    public boolean openDatagrams(int port, int connectionId) {
      return true;
    }

    @Override
    public void sendDatagram(byte[] datagram, int length) {
      line.sendDatagram(pipe.node, Arrays.copyOf(datagram, length));
    }

    @Override
    public void close() {
      pipe.abandon();
    }

    @Override
    public void opened() {
      core.streamOpened(this);
    }

    @Override
    public void frame(byte[] frame) {
      core.streamBytes(this, frame, 0, frame.length, time.nowMs());
    }

    @Override
    public void datagram(byte[] datagram) {
      core.datagram(datagram, 0, datagram.length, time.nowMs());
    }

    @Override
    public void closed() {
      core.streamClosed(this, "closed", time.nowMs());
    }
  }
}
