package dev.throng.server.store.lane;

import dev.throng.engine.Output;
import dev.throng.engine.goods.BankAccess;
import dev.throng.engine.goods.BankChange;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.LetterChange;
import dev.throng.engine.goods.Transfer;
import dev.throng.server.zone.CharacterStore.Stay;
import dev.throng.server.zone.Seats.Onward;
import dev.throng.server.zone.Whereabouts;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The net effect of a batch: one change for each row, however many jobs touch it, with what the row
 * must hold beforehand. The maps are by id, in the order in which rows are to be locked.
 */
public final class Changes {
  /** A character's or a family's goods. */
  public record Held(Facts.Mark before, long latest, Holding contents) {}

  /** A character's state. */
  public record Saved(
      long accountId, long epoch, Output.Save save, String state, Whereabouts whereabouts) {
    Saved(Stay stay, Output.Save save, String state) {
      this(stay.fence().accountId(), stay.fence().epoch(), save, state, stay.whereabouts());
    }
  }

  /** A unique item. Null stands for no row. */
  public record Moved(Facts.@Nullable Owner before, Facts.@Nullable Owner after) {}

  public final SortedMap<Long, Held> holdings = new TreeMap<>();
  public final SortedMap<Long, Saved> saves = new TreeMap<>();
  public final SortedMap<Long, Moved> items = new TreeMap<>();

  /** Each comes after those that it rests on, and an operation's are together. */
  public final List<Transfer> transfers = new ArrayList<>();

  /** Their versions have been checked, under lock. */
  public final List<LetterChange> letters = new ArrayList<>();

  /** In order. Their versions and their members' rights have been checked, under lock. */
  public final List<BankChange> banks = new ArrayList<>();

  /** By character, for those who have withdrawn anything. */
  public final SortedMap<Long, BankAccess> takings = new TreeMap<>();

  /** By account, the node that lets go of its seat. */
  public final SortedMap<Long, Long> releases = new TreeMap<>();

  /** By character, where it goes after its last save. */
  public final SortedMap<Long, Onward> onward = new TreeMap<>();

  /** The latest commit that a saved character's holding must name once all this is written. */
  public long latestOf(Saved saved) {
    Held held = holdings.get(saved.save().characterId());
    return held == null ? saved.save().follows() : held.latest();
  }
}
