package dev.throng.server.replication;

import dev.throng.engine.Actor;
import dev.throng.engine.world.World;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Carries a zone's ticks to the network thread. Three frames take turns at being written, waiting
 * and being read, so neither thread waits for the other and a slow reader just misses frames.
 */
public final class Publisher {
  private final RestingRoll resting = new RestingRoll();
  private final MoverEncoder movers = new MoverEncoder();
  private @Nullable Actor[] described = new Actor[0];
  private byte[][] descriptors = new byte[0][];

  private Frame writing = new Frame();
  private Frame waiting = new Frame(); // Guarded by this.
  private Frame reading = new Frame();

  /** Encodes the world as it stands. Call it on the zone's thread. */
  public void publish(World world) {
    Frame frame = writing;
    frame.clear(world.now(), world.idLimit(), world.objects());
    resting.update(world);
    for (int id = 0; id < frame.entities.idLimit(); id++) {
      Actor actor = world.actor(id);
      if (actor == null) {
        frame.entities.leaveOut(id);
        continue;
      }
      frame.entities.put(actor, descriptorOf(actor));
      if (!actor.hidden() && !resting.rests(actor)) {
        movers.add(frame, id);
      }
    }
    movers.encode(frame);
    for (RestLog log : resting.logs()) {
      frame.ensureCell(log.cellX, log.cellZ).log = log;
    }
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

  @SuppressWarnings("ReferenceEquality") // A reused id belongs to a new actor.
  private byte[] descriptorOf(Actor actor) {
    int id = actor.id();
    if (id >= described.length) {
      described = Arrays.copyOf(described, 2 * id);
      descriptors = Arrays.copyOf(descriptors, 2 * id);
    }
    if (described[id] != actor) {
      described[id] = actor;
      var descriptor = EntityDescriptor.newBuilder().setId(id).setName(actor.name());
      descriptors[id] =
          Frames.encode(Envelope.newBuilder().setEntityDescriptor(descriptor).build());
    }
    return descriptors[id];
  }
}
