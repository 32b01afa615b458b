package dev.throng.server.session;

import dev.throng.engine.Hooks;
import dev.throng.engine.Question;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.snapshot.Own;
import dev.throng.server.replication.Frame;
import dev.throng.server.social.Berth;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Sighting;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** A session as its {@link Berth}. */
record Lodging(Session session, Roster roster, Executor thread) implements Berth {
  /** Makes a session that has just entered, or has come with its zone, a guest of the society. */
  static Guest admit(Wiring wiring, Roster roster, Session session, boolean moved) {
    Session.Arrival arrival = session.arrival();
    var sighting =
        new Sighting(
            session.ticket.characterId(),
            session.ticket.accountId(),
            Objects.requireNonNull(session.fence).epoch(),
            arrival.name(),
            arrival.kind(),
            arrival.level(),
            session.home().id,
            Sighting.State.PRESENT);
    var berth = new Lodging(session, roster, wiring.thread());
    session.guest = wiring.society().arrive(sighting, session.entityId(), moved, berth);
    return session.guest;
  }

  @Override
  public Optional<Figure> figure() {
    Frame frame = session.home().round.frame();
    int id = session.entityId();
    if (session.ended || !frame.holds(id)) {
      return Optional.empty();
    }
    Own own = frame.own(id);
    var position = new Position(own.x(), own.y(), own.z());
    return Optional.of(new Figure(frame.level(id), frame.health(id), position, !frame.shows(id)));
  }

  @Override
  public void send(byte[] frame) {
    session.arrival().viewer().post(frame);
  }

  @Override
  public boolean offer(byte[] frame) {
    return session.arrival().viewer().offer(frame);
  }

  @Override
  public boolean hasBacklog() {
    return session.arrival().viewer().hasNotes();
  }

  @Override
  public void answer(ActionResult result) {
    if (!session.ended) {
      session.arrival().viewer().answer(result);
      session.home().round.hasten(session.entityId());
    }
  }

  @Override
  public <A> CompletableFuture<A> consult(Question<A> question) {
    return session
        .home()
        .zone
        .consult(session.arrival().joined(), question)
        .whenCompleteAsync((_, _) -> {}, thread);
  }

  @Override
  public Optional<Hooks> scripts() {
    return session.home().zone.hooks();
  }

  @Override
  public boolean isMoving() {
    return session.home().isBarred();
  }

  @Override
  public void end(Disconnect why) {
    roster.end(session, why);
  }
}
