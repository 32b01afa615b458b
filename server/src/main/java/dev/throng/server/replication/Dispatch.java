package dev.throng.server.replication;

import dev.throng.engine.Actor;
import dev.throng.engine.Output;
import dev.throng.engine.world.World;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import io.micrometer.core.instrument.Counter;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.agrona.collections.IntArrayList;

/** Sends a tick's messages to their mailboxes, and its cues to the board. */
final class Dispatch {
  private final Dossiers dossiers;
  private final CueBoard cues;
  private final Counter tooLarge;

  /** The engine holds each key until the rules change. */
  private final Map<Envelope, byte[]> itemKinds = new WeakHashMap<>();

  // One message often goes to several in a row, and is encoded once.
  private Envelope latest = Envelope.getDefaultInstance();
  private byte[] latestFrame = {};

  Dispatch(Dossiers dossiers, CueBoard cues, Counter tooLarge) {
    this.dossiers = dossiers;
    this.cues = cues;
    this.tooLarge = tooLarge;
  }

  /** Lists in {@code awaiting} those who are sent something that should not wait for their turn. */
  void send(World world, List<Output> outputs, IntArrayList awaiting) {
    for (Output output : outputs) {
      if (output instanceof Output.Tell(int id, Envelope message)) {
        tell(world, id, message, awaiting);
      } else if (output instanceof Output.Show(int id, Envelope cue)) {
        show(world, id, cue);
      }
    }
  }

  private void tell(World world, int id, Envelope message, IntArrayList awaiting) {
    Actor player = world.actor(id);
    if (player == null || !player.isPlayer()) {
      return; // It left in this tick.
    }
    if (!Frames.fits(message)) {
      tooLarge.increment();
      return;
    }
    byte[] told = encode(message.hasCue() ? masked(world, message, id) : message);
    dossiers.post(world, player, told, Mailbox.Kind.of(message));
    if (message.hasActionResult() || message.hasPaceChange() || message.hasTrade()) {
      awaiting.addInt(id);
    }
  }

  /** Someone may have hidden since the cue was made, so this goes by the end of the tick. */
  private void show(World world, int id, Envelope message) {
    Actor at = world.actor(id);
    int source = message.getCue().getSource();
    int target = message.getCue().getTarget();
    if (at != null && !at.hidden() && !isHidden(world, source) && !isHidden(world, target)) {
      cues.pin(world.now(), at, source, target, encode(message));
    }
  }

  /** A player learns what happened to it, but not that someone hidden had a part in it. */
  private static Envelope masked(World world, Envelope message, int reader) {
    Cue cue = message.getCue();
    boolean hidesSource = cue.getSource() != reader && isHidden(world, cue.getSource());
    boolean hidesTarget = cue.getTarget() != reader && isHidden(world, cue.getTarget());
    if (!hidesSource && !hidesTarget) {
      return message;
    }
    Cue.Builder told = cue.toBuilder().clearPoint();
    return Envelope.newBuilder()
        .setCue(hidesSource ? told.clearSource() : told.clearTarget())
        .build();
  }

  private static boolean isHidden(World world, int id) {
    Actor actor = world.actor(id);
    return actor != null && actor.hidden();
  }

  @SuppressWarnings("ReferenceEquality") // Only the very same one is worth looking for.
  private byte[] encode(Envelope message) {
    if (message.hasItemKind()) {
      return itemKinds.computeIfAbsent(message, Frames::encode);
    } else if (message != latest) {
      latest = message;
      latestFrame = Frames.encode(message);
    }
    return latestFrame;
  }
}
