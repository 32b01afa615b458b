package dev.throng.server.terrain;

import dev.throng.engine.map.ObjectIndex;
import dev.throng.protocol.message.ChunkOffers;
import dev.throng.protocol.message.ChunkOffers.Offer;
import dev.throng.protocol.message.ChunkPart;
import dev.throng.protocol.message.ChunkRequest;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.protocol.wire.MapMessages;
import dev.throng.protocol.wire.PackedChunk;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** What one connection has been offered and sent of the map, and what it is still owed. */
public final class ChunkFeed {
  /** A message is cut about here, so that little is ever in the way of a snapshot. */
  private static final int MESSAGE_BYTES = 8_000;

  /** How many chunks that are not ready one turn sends for. */
  private static final int MOST_WISHES = 16;

  /** The client knows how the chunk's objects stand. */
  private static final int CURRENT = 1;

  private static final int OFFERED = 2;
  private static final int REQUESTED = 4;
  private static final int SENT = 8;

  private final ChunkLibrary library;
  private final MapLayout layout;
  private final Outlook outlook;
  private final ChunkWindow window;
  private ObjectIndex objects = ObjectIndex.EMPTY;
  private boolean owesOffers = true;
  private boolean owesKeep;
  private boolean owesParts;

  // The chunk that is half sent.
  private ChunkPart.@Nullable Builder part;
  private @Nullable PackedChunk sending;

  public ChunkFeed(ChunkLibrary library, Outlook outlook) {
    this.library = library;
    this.outlook = outlook;
    layout = library.map().layout();
    window = new ChunkWindow(outlook.keep());
  }

  /** Takes note of where the client is and how the objects stand; says whether it is owed any. */
  @SuppressWarnings("ReferenceEquality") // An index is replaced only when it changes.
  public boolean follow(int x, int z, ObjectIndex newObjects) {
    // The client must hear what to forget before the window can slide back over it.
    if (!owesKeep && !window.isAt(layout.chunkOf(x), layout.chunkOf(z))) {
      owesKeep |= (window.slideTo(layout.chunkOf(x), layout.chunkOf(z)) & OFFERED) != 0;
      owesOffers = true;
      owesParts = true;
    }
    if (newObjects != objects) {
      newObjects
          .changedSince(objects)
          .ifPresentOrElse(
              keys -> keys.forEach(this::outdate),
              () -> {
                window.clearEverywhere(CURRENT);
                owesOffers = true;
              });
      objects = newObjects;
    }
    return owesOffers || owesParts;
  }

  /** Reads what {@link #follow} will, only to bring it into the processor's cache. */
  public int prefetch() {
    return window.isAt(0, 0) ? 1 : 0;
  }

  /** Says how many of the chunks it ignored. */
  public int request(ChunkRequest request) {
    int ignored = 0;
    for (ChunkRequest.Key wanted : request.getChunksList()) {
      var key = new ChunkKey(wanted.getX(), wanted.getZ());
      if (layout.bare() || (window.get(key) & (OFFERED | SENT)) != OFFERED) {
        ignored++;
      } else {
        window.set(key, REQUESTED, 0);
        owesParts = true;
      }
    }
    return ignored;
  }

  /**
   * Sends offers and then parts until the budget is spent, and says how many bytes that took.
   *
   * @param stream takes a message, and says how large it was
   */
  public int send(int budgetBytes, ToIntFunction<Envelope.Builder> stream) {
    int spent = 0;
    while (owesOffers && spent < budgetBytes) {
      ChunkOffers.Builder offers = window.newOffers();
      boolean full = fill(offers);
      if (owesKeep || offers.getOffersCount() > 0) {
        spent += stream.applyAsInt(Envelope.newBuilder().setChunkOffers(offers));
        owesKeep = false;
      }
      if (!full) {
        break;
      }
    }
    while (owesParts && spent < budgetBytes) {
      ChunkPart next = nextPart();
      if (next == null) {
        break;
      }
      spent += stream.applyAsInt(Envelope.newBuilder().setChunkPart(next));
    }
    return spent;
  }

  private void outdate(ChunkKey key) {
    owesOffers |= (window.get(key) & CURRENT) != 0;
    window.set(key, 0, CURRENT);
  }

  /** Adds the nearest offers that are owed and ready, and says whether more did not fit. */
  private boolean fill(ChunkOffers.Builder offers) {
    int bytes = 0;
    int wishes = 0;
    for (int i = 0; i < outlook.offsets().size(); i++) {
      ChunkKey key = window.at(outlook.offsets().get(i));
      int flags = window.get(key);
      // Beyond the view, only what the client already holds is kept up to date.
      boolean due = i < outlook.inView() || (flags & OFFERED) != 0;
      if (!due || (flags & CURRENT) != 0 || !layout.square(key).touches(layout.bounds())) {
        continue;
      } else if (bytes >= MESSAGE_BYTES) {
        return true;
      }
      List<MapObject> near = objects.near(key);
      PackedChunk packed = layout.bare() ? null : library.packed(key);
      if (packed != null || (layout.bare() && (!near.isEmpty() || (flags & OFFERED) != 0))) {
        Offer offer = offer(key, packed, near);
        offers.addOffers(offer);
        bytes += offer.getSerializedSize();
        window.set(key, CURRENT | OFFERED, 0);
      } else if (layout.bare()) {
        window.set(key, CURRENT, 0);
      } else if (++wishes == MOST_WISHES) {
        break;
      }
    }
    owesOffers = wishes > 0;
    return false;
  }

  private static Offer offer(ChunkKey key, @Nullable PackedChunk packed, List<MapObject> near) {
    Offer.Builder offer = Offer.newBuilder().setX(key.x()).setZ(key.z());
    near.forEach(object -> offer.addObjects(MapMessages.of(object)));
    return (packed == null ? offer : offer.setHash(packed.hash())).build();
  }

  private @Nullable ChunkPart nextPart() {
    if (sending == null) {
      startNearest();
    }
    if (sending == null || part == null) {
      return null;
    }
    int end = Math.min(part.getOffset() + MESSAGE_BYTES, part.getSize());
    ChunkPart next = part.setData(sending.bytes().substring(part.getOffset(), end)).build();
    part.setOffset(end);
    if (end == part.getSize()) {
      sending = null;
      part = null;
    }
    return next;
  }

  private void startNearest() {
    for (ChunkKey offset : outlook.offsets()) {
      ChunkKey key = window.at(offset);
      if ((window.get(key) & REQUESTED) != 0) {
        sending = library.packed(key); // If it has been evicted since, it is made again.
        if (sending != null) {
          window.set(key, SENT, REQUESTED);
          part = ChunkPart.newBuilder().setX(key.x()).setZ(key.z()).setSize(sending.bytes().size());
        }
        return;
      }
    }
    owesParts = false;
  }
}
