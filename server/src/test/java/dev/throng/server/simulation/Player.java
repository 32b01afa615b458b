package dev.throng.server.simulation;

import dev.throng.client.core.ClientCore;
import dev.throng.client.core.Entity;
import dev.throng.client.core.GameListener;
import dev.throng.client.core.Link;
import dev.throng.client.core.Replica;
import dev.throng.client.core.Scratch;
import dev.throng.client.core.View;
import dev.throng.client.play.Combat;
import dev.throng.client.play.Desk;
import dev.throng.client.play.Story;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.ObjectData;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.terrain.ChunkMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The real SDK's core on a simulated line. */
final class Player implements Link, Line.Peer, GameListener {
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

  private final Timeline time;

  Player(TestRealm realm, long characterId, String name, String token, Replica replica) {
    this.characterId = characterId;
    this.name = name;
    this.replica = replica;
    time = realm.time;
    line = new Line(realm, realm.newAddress(), this);
    core = new ClientCore(token, characterId, this, replica, this, new Scratch(realm.cache));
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
  public void openStream() {
    line.connect();
  }

  @Override
  public void closeStream() {
    line.close();
  }

  @Override
  public void sendFrame(byte[] frame, int length) {
    line.sendFrame(Arrays.copyOf(frame, length));
  }

  @Override
  public boolean openDatagrams(int port, int connectionId) {
    return true;
  }

  @Override
  public void sendDatagram(byte[] datagram, int length) {
    line.sendDatagram(Arrays.copyOf(datagram, length));
  }

  @Override
  public void opened() {
    core.streamOpened();
  }

  @Override
  public void frame(byte[] frame) {
    core.streamBytes(frame, 0, frame.length, time.nowMs());
  }

  @Override
  public void datagram(byte[] datagram) {
    core.datagram(datagram, 0, datagram.length, time.nowMs());
  }

  @Override
  public void closed() {
    core.streamClosed("closed", time.nowMs());
  }

  @Override
  public String toString() {
    return name;
  }
}
