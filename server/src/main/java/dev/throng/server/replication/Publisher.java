package dev.throng.server.replication;

import dev.throng.engine.Actor;
import dev.throng.engine.Output;
import dev.throng.engine.world.World;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Carries a zone's ticks to the network thread. Three frames take turns at being written, waiting
 * and being read, so neither thread waits for the other and a slow reader just misses frames. What
 * must not be missed waits in a {@link Mailbox}.
 */
public final class Publisher {
  private final RestingRoll resting = new RestingRoll();
  private final Demand demand = new Demand();
  private final Dossiers dossiers;
  private final CueBoard cues;
  private final Dispatch dispatch;

  private final IntArrayList awaiting = new IntArrayList();
  private final Queue<Postscript> postscripts = new ConcurrentLinkedQueue<>();
  private Frame writing = new Frame(demand);
  private Frame waiting = new Frame(demand); // Guarded by this.
  private Frame reading = new Frame(demand);

  public Publisher(MeterRegistry meters) {
    Counter tooLarge = meters.counter("throng.drops", "reason", "message_too_large");
    dossiers = new Dossiers(demand, tooLarge);
    cues = new CueBoard(meters.counter("throng.drops", "reason", "cue_crowded_out"));
    dispatch = new Dispatch(dossiers, cues, tooLarge);
  }

  /** Encodes the world as it stands, and what its tick has to say. Call it on the zone's thread. */
  public void publish(World world, List<Output> outputs) {
    Frame frame = writing;
    frame.clear(world.now(), world.idLimit(), world.objects());
    resting.update(world);
    dossiers.beginTick(world);
    dispatch.send(world, outputs, frame.awaiting);
    for (int id = 0; id < frame.entities.idLimit(); id++) {
      Actor actor = world.actor(id);
      if (actor == null) {
        frame.entities.leaveOut(id);
        dossiers.forget(id);
        continue;
      }
      frame.entities.put(actor, dossiers.of(world, actor));
      if (!actor.hidden() && !resting.rests(actor)) {
        frame.movers.add(id);
      }
    }
    dossiers.endTick();
    frame.encode(world.game().viewDistanceMm());
    frame.rests = resting.index();
    cues.file(frame);
    dossiers.recent().forEach(frame.redescribed::add);
    synchronized (this) {
      writing = waiting;
      waiting = frame;
    }
  }

  /** Adds messages to what the last tick had to say. Call it on the zone's thread. */
  public void append(World world, List<Output> outputs) {
    dispatch.send(world, outputs, awaiting);
    for (int i = 0; i < awaiting.size(); i++) {
      Actor player = Objects.requireNonNull(world.actor(awaiting.getInt(i)));
      postscripts.add(new Postscript(player.id(), world.now(), dossiers.of(world, player)));
    }
    awaiting.clear();
  }

  /** Call it on the network thread, while the zone is frozen. */
  public PublisherImage image() {
    return new PublisherImage(
        resting.logs().stream().map(RestLog::image).toList(), resting.rests(), dossiers.image());
  }

  /** Makes a new publisher go on from one on another node, before the world's next tick. */
  public void inherit(World world, PublisherImage image) {
    resting.inherit(image);
    dossiers.inherit(world, image.files());
  }

  /** The next one to a frame or to an earlier, if any. Call it on the network thread. */
  public @Nullable Postscript takePostscript(Frame frame) {
    Postscript next = postscripts.peek();
    return next != null && next.tick <= frame.tick() ? postscripts.remove() : null;
  }

  /** The newest frame, which is the network thread's until it calls again. */
  public synchronized Frame newest() {
    if (waiting.tick() > reading.tick()) {
      Frame read = reading;
      reading = waiting;
      waiting = read;
    }
    return reading;
  }
}
