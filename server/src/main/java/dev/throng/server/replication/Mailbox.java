package dev.throng.server.replication;

import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Trade;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The messages that one player must get, on their way from the zone's thread to the network's. It
 * lasts as long as the entity, so nothing depends on which frames are read or when a viewer is
 * made.
 */
final class Mailbox {
  /** Minutes of a hard fight, so a client that resumes in time is well within it. */
  static final int MOST_BYTES = 256 * 1_024;

  /** Beside that: the largest bag and banks that the rules allow, twice over. */
  private static final int MOST_INVENTORY_BYTES = 6 << 20;

  /** What is taken in one turn. The rest stays here, so that other news gets pages in between. */
  private static final int HELPING_BYTES = 32_000;

  private static final byte[] SUPERSEDED = {};

  /** How a message counts against the limits. */
  enum Kind {
    NEWS,
    /** A part of a large update, all of which comes at once however good the link. */
    INVENTORY,
    /** Its frame is shared by all mailboxes, and each gets it once for a version of the rules. */
    ITEM_KIND,
    /** A partner can change a trade faster than a link carries it, and only the last matters. */
    OPEN_TRADE;

    static Kind of(Envelope message) {
      return switch (message.getMessageCase()) {
        case INVENTORY_UPDATE -> message.getInventoryUpdate().getMore() ? INVENTORY : NEWS;
        case GUILD_BANK -> message.getGuildBank().getMore() ? INVENTORY : NEWS;
        case ITEM_KIND -> ITEM_KIND;
        case TRADE -> message.getTrade().getState() == Trade.State.OPEN ? OPEN_TRADE : NEWS;
        default -> NEWS;
      };
    }
  }

  private static final class Letter {
    final Kind kind;
    byte[] frame;

    Letter(Kind kind, byte[] frame) {
      this.kind = kind;
      this.frame = frame;
    }

    /** Even one that has no frame of its own takes memory. */
    int bytes() {
      return Math.max(kind == Kind.ITEM_KIND ? 0 : frame.length, Long.BYTES);
    }
  }

  private final ArrayDeque<Letter> letters = new ArrayDeque<>(2);
  private @Nullable Letter latestOpenTrade;
  private int newsBytes;
  private int inventoryBytes;
  private boolean overflowed;

  /** At a limit it drops everything for good, since what follows a gap is of no use. */
  synchronized void post(byte[] frame, Kind kind) {
    if (overflowed) {
      return;
    }
    var letter = new Letter(kind, frame);
    if (kind == Kind.OPEN_TRADE) {
      if (latestOpenTrade != null && bytes() > HELPING_BYTES) {
        supersede(latestOpenTrade);
      }
      latestOpenTrade = letter;
    }
    letters.addLast(letter);
    count(kind, letter.bytes());
    if (newsBytes > MOST_BYTES || inventoryBytes > MOST_INVENTORY_BYTES) {
      overflowed = true;
      letters.clear();
    }
  }

  /** Gives a helping of the oldest, of at most so many, and says how many they were. */
  synchronized int take(int most, Consumer<byte[]> reader) {
    int taken = 0;
    for (int given = 0; taken < most && given < HELPING_BYTES && !overflowed; taken++) {
      Letter letter = letters.removeFirst();
      latestOpenTrade = letter.equals(latestOpenTrade) ? null : latestOpenTrade;
      count(letter.kind, -letter.bytes());
      given += letter.frame.length;
      reader.accept(letter.frame);
    }
    return taken;
  }

  synchronized List<PublisherImage.Letter> image() {
    return letters.stream()
        .map(letter -> new PublisherImage.Letter(letter.kind, letter.frame))
        .toList();
  }

  /** Says how many letters that counts as. An overflow is noticed only while one is due. */
  synchronized int inherit(PublisherImage.File file) {
    file.letters().forEach(letter -> post(letter.frame(), letter.kind()));
    overflowed |= file.overflowed();
    return overflowed ? 1 : letters.size();
  }

  synchronized int bytes() {
    return newsBytes + inventoryBytes;
  }

  synchronized boolean hasOverflowed() {
    return overflowed;
  }

  private void supersede(Letter letter) {
    newsBytes -= letter.bytes();
    letter.frame = SUPERSEDED;
    newsBytes += letter.bytes();
  }

  private void count(Kind kind, int bytes) {
    if (kind == Kind.INVENTORY) {
      inventoryBytes += bytes;
    } else {
      newsBytes += bytes;
    }
  }
}
