package dev.throng.client.core.view;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.PaceChange;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.snapshot.Own;
import dev.throng.protocol.snapshot.SnapshotReader;
import dev.throng.protocol.snapshot.Sweep;
import dev.throng.protocol.wire.ByteReader;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.MovePacket;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Hands each section of a snapshot to its owner, and keeps what a {@code Move} acknowledges. */
public final class Snapshots implements SnapshotReader.Sink {
  /** Protobuf's, for a varint. */
  private static final int ID_TAG = EntityDescriptor.ID_FIELD_NUMBER << 3;

  private final Replica replica;
  private final ObjDoubleConsumer<Own> onOwn;
  private final Consumer<PaceChange> onPace;
  private final double usualDelayTicks;
  private final int ownId;
  private final Consumer<Envelope> news;
  private final Pages pages = new Pages(this::skims, this::reliable);
  private final Sweeps sweeps = new Sweeps();

  private long newestTick = -1;
  private double newestArrivedMs = Double.NEGATIVE_INFINITY;
  private long ownTick = -1;
  private int partsReceived;
  private boolean pageUnacknowledged;

  // The part that is being read.
  private double nowMs;
  private long tick;
  private int index;
  private boolean last;
  private @Nullable Sweep sweep;

  /**
   * Empties the replica for a new session.
   *
   * @param onOwn is given each newer state of the player's own, and when it came
   * @param news is given whatever is for nobody else
   */
  public Snapshots(
      Entered entered,
      Replica replica,
      ObjDoubleConsumer<Own> onOwn,
      Consumer<PaceChange> onPace,
      Consumer<Envelope> news) {
    ownId = entered.getEntityId();
    this.news = news;
    this.replica = replica;
    this.onOwn = onOwn;
    this.onPace = onPace;
    usualDelayTicks =
        (double) TICKS_PER_SECOND / entered.getSnapshotsPerSecond() + Track.JITTER_TICKS;
    replica.wants.clear();
    replica.begin(entered);
  }

  public void read(byte[] frame, int offset, int size, double nowMs) throws MalformedException {
    this.nowMs = nowMs;
    SnapshotReader.read(frame, offset, size, this);
    sweeps.arrived(tick, index, last, sweep, pages.next(), replica);
  }

  /** How far in the past an entity is shown, or anyone near if it is not known. */
  public double delayTicksOf(int id) {
    Entity entity = replica instanceof View view ? view.entity(id) : null;
    return entity == null ? usualDelayTicks : entity.delayTicks();
  }

  public long newestTick() {
    return newestTick;
  }

  /** Fills in the acknowledgements and requests, and says whether the server is waiting for any. */
  public boolean acknowledge(MovePacket move, double nowMs) {
    move.newestTick = (int) Math.max(newestTick, 0) & 0xFFFF;
    move.heldMs = (int) Math.clamp(nowMs - newestArrivedMs, 0, MovePacket.HELD_UNKNOWN);
    move.partsReceived = partsReceived & 0xFFFF;
    move.nextPage = pages.next();
    move.pageMask = pages.mask();
    move.wantedCount = replica.wants.take(move.wanted, nowMs);
    boolean awaited = pageUnacknowledged || move.wantedCount > 0;
    pageUnacknowledged = false;
    return awaited;
  }

  @Override
  public void part(long tick, int index, boolean last) {
    this.tick = tick;
    this.index = index;
    this.last = last;
    sweep = null;
    partsReceived++;
    if (tick > newestTick) {
      newestTick = tick;
      newestArrivedMs = nowMs;
      replica.advanceTo(tick);
    }
  }

  @Override
  public void own(Own own) {
    if (tick > ownTick) {
      ownTick = tick;
      onOwn.accept(own, nowMs);
    }
  }

  @Override
  public void page(int number, byte[] bytes, int offset, int length) throws MalformedException {
    // A repeat counts too: it means that the acknowledgement was lost.
    pageUnacknowledged = true;
    pages.arrived(number, bytes, offset, length);
  }

  @Override
  public void near(int id, int x, int y, int z, int facing, int gait, int health) {
    replica.entry(id, new Track.Sample(tick, x, y, z, facing, Gait.of(gait)), health);
  }

  @Override
  public void far(int id, int x, int y, int z, int facing, int gait) {
    near(id, x, y, z, facing, gait, Replica.FAR);
  }

  @Override
  public void cues(byte[] bytes, int offset, int length) throws MalformedException {
    if (wantsOnlyIds()) {
      return;
    }
    for (Envelope message : Frames.decodeAll(bytes, offset, length)) {
      Cue cue = message.getCue();
      if (message.hasCue() && cue.getSource() != ownId && cue.getTarget() != ownId) {
        news.accept(message);
      }
    }
  }

  @Override
  public boolean wantsOnlyIds() {
    return replica instanceof Roster;
  }

  @Override
  public boolean wantsMovers() {
    return !(replica instanceof Roster roster && roster.isComplete());
  }

  @Override
  public void moverId(int id) {
    ((Roster) replica).entry(tick, id);
  }

  @Override
  public void sweep(Sweep sweep) {
    this.sweep = sweep;
  }

  /** A roster needs only a descriptor's id, which comes first. A crowd has millions of them. */
  private boolean skims(byte[] frame, int offset, int size) throws MalformedException {
    if (!(replica instanceof Roster roster)
        || Frames.id(frame, offset) != Envelope.ENTITY_DESCRIPTOR_FIELD_NUMBER) {
      return false;
    }
    var in = new ByteReader(frame, offset + Frames.HEADER_BYTES, size - Frames.HEADER_BYTES);
    int id = in.hasMore() && in.u8() == ID_TAG ? in.unsignedVarint() : ownId;
    if (id != ownId) {
      roster.describe(id);
    }
    return id != ownId;
  }

  private void reliable(Envelope message) {
    switch (message.getMessageCase()) {
      case CELL_CHANGES -> replica.changes(message.getCellChanges());
      case ENTITY_DESCRIPTOR -> {
        if (message.getEntityDescriptor().getId() == ownId) {
          news.accept(message);
        } else {
          replica.describe(message.getEntityDescriptor());
        }
      }
      case PACE_CHANGE -> onPace.accept(message.getPaceChange());
      case MESSAGE_NOT_SET -> {}
      default -> news.accept(message);
    }
  }
}
