package dev.throng.server.store.lane;

import dev.throng.engine.Output;
import dev.throng.engine.goods.BankAccess;
import dev.throng.engine.goods.BankChange;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.LetterChange;
import dev.throng.engine.goods.Transfer;
import dev.throng.server.zone.CharacterStore.Commit;
import dev.throng.server.zone.Seats.Onward;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** What the database held as a batch began, by id. A row that is not here did not exist. */
public final class Facts {
  /** What is asked about an id. */
  public enum Kind {
    /** One whose bank is to change. */
    GUILD,
    /** A character who changes it. */
    MEMBER,
    HOLDING,
    /** The family of the character with that id. */
    FAMILY,
    CHARACTER,
    /** That of the account with that id. */
    SEAT,
    ITEM,
    LETTER,
    /** A character that must exist until the commit. */
    RECIPIENT
  }

  public record Row(Kind kind, long id) {}

  /** What fences a holding. */
  public record Mark(long epoch, long latest) {}

  /** Who has a unique item, and as what. */
  public record Owner(long holder, String item) {}

  public final Map<Long, Mark> holdings = new HashMap<>();
  public final Map<Long, Long> characterEpochs = new HashMap<>();
  public final Map<Long, Owner> items = new HashMap<>();
  public final Map<Long, Integer> letterVersions = new HashMap<>();
  public final Set<Long> recipients = new HashSet<>();

  /** By guild. One that has ended, or whose row another transaction holds, is not here. */
  public final Map<Long, Long> bankVersions = new HashMap<>();

  /** By character. One is sure only if its guild is among those above. */
  public final Map<Long, BankAccess> accesses = new HashMap<>();

  /** Held by other transactions. */
  public final Set<Row> locked = new HashSet<>();

  /** The rows that a batch rests on; unless it is careful, only those that cannot be presumed. */
  static Map<Kind, SortedSet<Long>> neededBy(List<Job> batch, boolean careful) {
    var rows = new EnumMap<Kind, SortedSet<Long>>(Kind.class);
    BiConsumer<Kind, Long> need =
        (kind, id) -> rows.computeIfAbsent(kind, _ -> new TreeSet<>()).add(id);
    for (Job job : batch) {
      if (careful) {
        rowsOf(job, need);
      } else if (job instanceof Job.Committing committing) {
        sharedRowsOf(committing.write.commit(), need);
      }
    }
    return rows;
  }

  /** Who gets a letter from another character by this change; otherwise nobody. */
  static long correspondent(LetterChange change) {
    return switch (change) {
      case LetterChange.Posted(Letter letter) ->
          letter.sender() == 0 ? Transfer.NOBODY : letter.recipient();
      case LetterChange.Handled(Letter letter, LetterChange.Deed deed) ->
          deed == LetterChange.Deed.RETURNED ? letter.sender() : Transfer.NOBODY;
    };
  }

  boolean isAnyLockedFor(Job job) {
    if (locked.isEmpty()) {
      return false;
    }
    var rows = new HashSet<Row>();
    rowsOf(job, (kind, id) -> rows.add(new Row(kind, id)));
    if (job instanceof Job.Saving) {
      rows.removeIf(row -> row.kind() == Kind.HOLDING); // It only reads that.
    }
    return rows.stream().anyMatch(locked::contains);
  }

  private static void rowsOf(Job job, BiConsumer<Kind, Long> need) {
    switch (job) {
      case Job.Committing committing -> rowsOf(committing.write, need);
      case Job.Saving saving -> {
        need.accept(Kind.CHARACTER, saving.taken.characterId());
        need.accept(Kind.HOLDING, saving.taken.characterId());
      }
      case Job.Claiming claiming -> {
        need.accept(Kind.SEAT, claiming.accountId);
        List.of(Kind.CHARACTER, Kind.HOLDING, Kind.FAMILY)
            .forEach(kind -> need.accept(kind, claiming.characterId));
      }
      case Job.Releasing releasing -> {
        need.accept(Kind.SEAT, releasing.accountId);
        Onward onward = releasing.onward;
        if (onward != null) {
          need.accept(Kind.CHARACTER, onward.fence().characterId());
        }
      }
    }
  }

  private static void rowsOf(Commit write, BiConsumer<Kind, Long> need) {
    for (int i = 0; i < write.stays().size(); i++) {
      Output.Share share = write.commit().shares().get(i);
      need.accept(Kind.HOLDING, share.characterId());
      if (share.shared() != null) {
        need.accept(Kind.HOLDING, write.stays().get(i).fence().family());
      }
      if (share.save() != null) {
        need.accept(Kind.CHARACTER, share.characterId());
      }
    }
    for (Transfer transfer : write.commit().transfers()) {
      if (transfer.unique() != 0) {
        need.accept(Kind.ITEM, transfer.unique());
      }
    }
    sharedRowsOf(write.commit(), need);
  }

  /** Those that no fence keeps other nodes from changing. */
  private static void sharedRowsOf(Output.Commit commit, BiConsumer<Kind, Long> need) {
    for (BankChange change : commit.banks()) {
      need.accept(Kind.GUILD, change.guild());
      need.accept(Kind.MEMBER, change.characterId());
    }
    for (LetterChange change : commit.letters()) {
      if (change instanceof LetterChange.Handled(Letter letter, _)) {
        need.accept(Kind.LETTER, letter.id());
      }
      if (correspondent(change) != Transfer.NOBODY) {
        need.accept(Kind.RECIPIENT, correspondent(change));
      }
    }
  }
}
