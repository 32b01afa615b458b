package dev.throng.server.replication;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.world.World;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import io.micrometer.core.instrument.Counter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps each entity's {@link Dossier} up to date, encoding only what has changed and is needed. */
@SuppressWarnings("ReferenceEquality") // A reused id belongs to a new actor.
final class Dossiers {
  /** A viewer that has had no turn for longer has to look through every dossier. */
  static final int RECENT_TICKS = TICKS_PER_SECOND;

  private static final int HIDDEN = 1;
  private static final int NEEDED = 2;

  /** Someone whose descriptor changed, or who came out of hiding. */
  record Redescription(int id, long tick) {}

  /** How someone stood in the last tick on another node. */
  private record Past(int descriptorRevision, boolean hidden, PublisherImage.@Nullable File file) {}

  private final Demand demand;
  private final Counter tooLarge;
  private final ArrayDeque<Redescription> recent = new ArrayDeque<>();

  /** Empty but for the first tick after a move. */
  private IdentityHashMap<Actor, Past> pasts = new IdentityHashMap<>();

  // By id, side by side, since every tick reads all of them.
  private @Nullable Actor[] actors = new Actor[0];
  private @Nullable Dossier[] dossiers = new Dossier[0];
  private int[] stamps = new int[0];
  private int[] descriptorRevisions = new int[0];

  Dossiers(Demand demand, Counter tooLarge) {
    this.demand = demand;
    this.tooLarge = tooLarge;
  }

  List<PublisherImage.File> image() {
    var files = new ArrayList<PublisherImage.File>();
    for (int id = 0; id < dossiers.length; id++) {
      if (dossiers[id] instanceof Dossier(_, _, long redescribedAtTick, _, Mailbox mailbox, _)
          && (mailbox != null || redescribedAtTick != 0)) {
        files.add(
            mailbox == null
                ? new PublisherImage.File(id, redescribedAtTick, List.of(), false)
                : new PublisherImage.File(
                    id, redescribedAtTick, mailbox.image(), mailbox.hasOverflowed()));
      }
    }
    return files;
  }

  /** Nobody is described yet, as the world may have a reload to take first. */
  void inherit(World world, List<PublisherImage.File> files) {
    var byId = new HashMap<Integer, PublisherImage.File>();
    files.forEach(file -> byId.put(file.entityId(), file));
    pasts = new IdentityHashMap<>();
    for (int id = 0; id < world.idLimit(); id++) {
      Actor actor = world.actor(id);
      if (actor != null) {
        pasts.put(actor, new Past(actor.descriptorRevision(), actor.hidden(), byId.get(id)));
      }
    }
    files.stream()
        .filter(file -> file.redescribedAtTick() != 0)
        .sorted(Comparator.comparingLong(PublisherImage.File::redescribedAtTick))
        .forEach(
            file -> recent.addFirst(new Redescription(file.entityId(), file.redescribedAtTick())));
  }

  void endTick() {
    if (!pasts.isEmpty()) {
      pasts = new IdentityHashMap<>();
    }
  }

  void beginTick(World world) {
    if (actors.length < world.idLimit()) {
      int capacity = 2 * world.idLimit();
      actors = Arrays.copyOf(actors, capacity);
      dossiers = Arrays.copyOf(dossiers, capacity);
      stamps = Arrays.copyOf(stamps, capacity);
      descriptorRevisions = Arrays.copyOf(descriptorRevisions, capacity);
    }
    demand.makeRoom(world.idLimit());
    while (!recent.isEmpty() && recent.getLast().tick() <= world.now() - RECENT_TICKS) {
      recent.removeLast();
    }
  }

  Dossier of(World world, Actor actor) {
    int id = actor.id();
    boolean needed = actor.isPlayer() || demand.covers(id, world.now());
    // Revisions only rise, so their sum changes whenever either does.
    int revisions = actor.descriptorRevision() + (needed ? actor.statusRevision() : 0);
    int stamp = revisions << 2 | (needed ? NEEDED : 0) | (actor.hidden() ? HIDDEN : 0);
    Dossier dossier = actors[id] == actor ? dossiers[id] : null;
    if (dossier == null || stamps[id] != stamp) {
      byte[] status = needed ? status(world, actor) : null;
      dossier =
          dossier == null ? open(world, actor, status) : revise(world, actor, dossier, status);
      actors[id] = actor;
      dossiers[id] = dossier;
      stamps[id] = stamp;
      descriptorRevisions[id] = actor.descriptorRevision();
    }
    return dossier;
  }

  void post(World world, Actor player, byte[] frame, Mailbox.Kind kind) {
    Dossier dossier = of(world, player);
    Objects.requireNonNull(dossier.mailbox(), "an NPC was sent a message").post(frame, kind);
    dossiers[player.id()] = dossier.withLetter();
  }

  void forget(int id) {
    actors[id] = null;
    dossiers[id] = null;
  }

  /** Those of the last {@link #RECENT_TICKS}, newest first. */
  Iterable<Redescription> recent() {
    return recent;
  }

  private Dossier open(World world, Actor actor, byte @Nullable [] status) {
    Mailbox mailbox = actor.isPlayer() ? new Mailbox() : null;
    Past past = pasts.get(actor);
    PublisherImage.File file = past == null ? null : past.file();
    long redescribedAtTick = file == null ? 0 : file.redescribedAtTick();
    if (past != null
        && !actor.hidden()
        && (past.hidden() || past.descriptorRevision() != actor.descriptorRevision())) {
      redescribedAtTick = world.now();
      recent.addFirst(new Redescription(actor.id(), world.now()));
    }
    int letters = mailbox == null || file == null ? 0 : mailbox.inherit(file);
    return new Dossier(
        describe(world, actor), actor.level(), redescribedAtTick, status, mailbox, letters);
  }

  /** Bytes that come out the same keep their old array, so that nobody is sent them again. */
  private Dossier revise(World world, Actor actor, Dossier old, byte @Nullable [] status) {
    int id = actor.id();
    byte[] descriptor = old.descriptor();
    if (descriptorRevisions[id] != actor.descriptorRevision()) {
      byte[] fresh = describe(world, actor);
      descriptor = Arrays.equals(fresh, descriptor) ? descriptor : fresh;
    }
    // Nobody hears of a change to someone hidden, so coming out of hiding counts as one.
    boolean news =
        !actor.hidden() && (descriptor != old.descriptor() || (stamps[id] & HIDDEN) != 0);
    if (news) {
      recent.addFirst(new Redescription(id, world.now()));
    }
    return new Dossier(
        descriptor,
        actor.level(),
        news ? world.now() : old.redescribedAtTick(),
        Arrays.equals(status, old.status()) ? old.status() : status,
        old.mailbox(),
        old.letters());
  }

  private byte[] describe(World world, Actor actor) {
    Envelope.Builder message = Envelope.newBuilder().setEntityDescriptor(world.describe(actor));
    if (!Frames.fits(message.build())) {
      tooLarge.increment();
      message.getEntityDescriptorBuilder().clearProperties();
    }
    return Frames.encode(message.build());
  }

  private static byte[] status(World world, Actor actor) {
    return Frames.encode(Envelope.newBuilder().setStatus(world.status(actor)).build());
  }
}
