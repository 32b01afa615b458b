package dev.throng.server.replication;

import dev.throng.engine.Actor;
import dev.throng.engine.Output;
import dev.throng.engine.world.World;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;

/**
 * Carries a zone's ticks to the network thread. Three frames take turns at being written, waiting
 * and being read, so neither thread waits for the other and a slow reader just misses frames. What
 * must not be missed waits in a {@link Mailbox}.
 */
public final class Publisher {
  private final RestingRoll resting = new RestingRoll();
  private final MoverEncoder movers = new MoverEncoder();
  private final Demand demand = new Demand();
  private final Dossiers dossiers;
  private final CueBoard cues;
  private final Dispatch dispatch;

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
    dispatch.send(world, outputs, frame);
    for (int id = 0; id < frame.entities.idLimit(); id++) {
      Actor actor = world.actor(id);
      if (actor == null) {
        frame.entities.leaveOut(id);
        dossiers.forget(id);
        continue;
      }
      frame.entities.put(actor, dossiers.of(world, actor));
      if (!actor.hidden() && !resting.rests(actor)) {
        movers.add(frame, id);
      }
    }
    movers.encode(frame);
    for (RestLog log : resting.logs()) {
      frame.ensureCell(log.cellX, log.cellZ).log = log;
    }
    cues.file(frame);
    dossiers.recent().forEach(frame.redescribed::add);
    synchronized (this) {
      writing = waiting;
      waiting = frame;
    }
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
