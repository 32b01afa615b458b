package dev.throng.server.store.lane;

import dev.throng.engine.Output;
import dev.throng.engine.goods.BankAccess;
import dev.throng.engine.goods.BankChange;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.LetterChange;
import dev.throng.engine.goods.Transfer;
import dev.throng.server.store.lane.Changes.Held;
import dev.throng.server.store.lane.Changes.Moved;
import dev.throng.server.store.lane.Changes.Saved;
import dev.throng.server.store.lane.Facts.Mark;
import dev.throng.server.store.lane.Verdict.Fate;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.CharacterStore.Stay;
import dev.throng.server.zone.Seats.Onward;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a batch in order, as if each job were a transaction of its own, and gathers the
 * effect of those that pass.
 *
 * <p>A judge that is not careful has read no holdings, characters or items. It presumes that each
 * is as the first job to touch it expects, which the write then checks. So its verdicts count only
 * if all pass.
 */
final class Judge {
  final Changes changes = new Changes();

  /** By account. */
  final SortedMap<Long, Database.Applicant> claims = new TreeMap<>();

  private final Facts facts;
  private final boolean careful;
  private final Function<Output.Save, @Nullable String> states;
  private final Stays past;
  private final Set<Stay> newlySpoiled = new HashSet<>();
  private final Set<Long> waitingAccounts = new HashSet<>();

  /**
   * A judge for one batch.
   *
   * @param states gives null for a state that cannot be stored
   */
  Judge(Facts facts, boolean careful, Function<Output.Save, @Nullable String> states, Stays past) {
    this.facts = facts;
    this.careful = careful;
    this.states = states;
    this.past = past;
  }

  Verdict judge(Job job) {
    Verdict verdict = isBehind(job) ? new Verdict(job, Fate.BEHIND) : weigh(job);
    if (verdict.fate().waits()) {
      waitingAccounts.addAll(job.accounts());
    } else if (verdict.fate() == Fate.UNFIT) {
      newlySpoiled.addAll(verdict.lost());
    }
    return verdict;
  }

  private Verdict weigh(Job job) {
    return switch (job) {
      case Job.Saving saving -> weigh(saving);
      case Job.Committing committing -> weigh(committing);
      case Job.Claiming _, Job.Releasing _ when facts.isAnyLockedFor(job) ->
          new Verdict(job, Fate.LOCKED);
      case Job.Claiming claiming -> {
        claims.put(claiming.accountId, new Database.Applicant(claiming.node, claiming.characterId));
        yield new Verdict(job, Fate.WRITTEN);
      }
      case Job.Releasing releasing -> {
        changes.releases.put(releasing.accountId, releasing.node);
        Onward onward = releasing.onward;
        if (onward != null) {
          changes.onward.put(onward.fence().characterId(), onward);
        }
        yield new Verdict(job, Fate.WRITTEN);
      }
    };
  }

  private Verdict weigh(Job.Saving job) {
    Fence fence = job.stay.fence();
    Output.Save save = job.taken;
    if (!holdsCharacter(fence)) {
      return new Verdict(job, Fate.FENCED, job.stays());
    } else if (!follows(fence, save.follows())) {
      return stale(job);
    } else if (facts.isAnyLockedFor(job)) {
      return new Verdict(job, Fate.LOCKED);
    }
    String state = states.apply(save);
    if (state == null) {
      return new Verdict(job, Fate.UNFIT, job.stays());
    }
    changes.saves.put(fence.characterId(), new Saved(job.stay, save, state));
    return new Verdict(job, Fate.WRITTEN);
  }

  /** What no wait can mend comes before locks, so that a locked row delays no refusal. */
  private Verdict weigh(Job.Committing job) {
    Output.Commit commit = job.write.commit();
    List<Stay> stays = job.stays();
    List<Stay> lost = new ArrayList<>(0);
    boolean stale = false;
    for (int i = 0; i < stays.size(); i++) {
      Fence fence = stays.get(i).fence();
      Output.Share share = commit.shares().get(i);
      if (!mayWrite(fence, share)) {
        lost.add(stays.get(i));
      }
      stale |= !follows(fence, share.follows()) || isSpoiled(stays.get(i));
    }
    if (!lost.isEmpty() || stale) {
      return lost.isEmpty() ? stale(job) : new Verdict(job, Fate.FENCED, lost);
    } else if (!mayBank(commit.banks())) {
      return new Verdict(job, Fate.OVERTAKEN); // First, as an item that another took is no fault.
    } else if (facts.isAnyLockedFor(job)) {
      return new Verdict(job, Fate.LOCKED);
    }

    Map<Long, Moved> moves = Custody.of(commit.transfers()).orElse(null);
    if (moves == null || !startWhereTheyAre(moves)) {
      return new Verdict(job, Fate.MISPLACED);
    }
    Map<Long, Integer> versions = versionsAfter(commit.letters());
    if (versions == null) {
      return new Verdict(job, Fate.OVERTAKEN);
    }
    List<Saved> saves = new ArrayList<>(0);
    for (int i = 0; i < stays.size(); i++) {
      Output.Save save = commit.shares().get(i).save();
      if (save != null) {
        String state = states.apply(save);
        if (state != null) {
          saves.add(new Saved(stays.get(i), save, state));
        } else {
          lost.add(stays.get(i));
        }
      }
    }
    if (!lost.isEmpty()) {
      return new Verdict(job, Fate.UNFIT, lost);
    }

    apply(commit, stays);
    moves.forEach(this::move);
    facts.letterVersions.putAll(versions);
    commit.banks().forEach(this::bank);
    saves.forEach(saved -> changes.saves.put(saved.save().characterId(), saved));
    return new Verdict(job, Fate.WRITTEN);
  }

  private void apply(Output.Commit commit, List<Stay> stays) {
    for (int i = 0; i < stays.size(); i++) {
      Output.Share share = commit.shares().get(i);
      hold(share.characterId(), commit.number(), share.own());
      Holding shared = share.shared();
      if (shared != null) {
        hold(stays.get(i).fence().family(), 0, shared);
      }
    }
    changes.transfers.addAll(commit.transfers());
    changes.letters.addAll(commit.letters());
  }

  private void hold(long holder, long latest, Holding contents) {
    Mark before = Objects.requireNonNull(facts.holdings.get(holder));
    changes.holdings.put(holder, new Held(before, latest, contents));
  }

  private void move(long id, Moved move) {
    changes.items.merge(id, move, (first, last) -> new Moved(first.before(), last.after()));
  }

  private boolean mayWrite(Fence fence, Output.Share share) {
    return holds(fence.characterId(), fence.epoch(), share.follows())
        && (share.shared() == null || holds(fence.family(), fence.familyEpoch(), 0))
        && (share.save() == null || holdsCharacter(fence));
  }

  private boolean holds(long holder, long epoch, long follows) {
    Mark mark = markOf(holder, epoch, follows);
    return mark != null && mark.epoch() == epoch;
  }

  private boolean holdsCharacter(Fence fence) {
    if (!careful) {
      facts.characterEpochs.putIfAbsent(fence.characterId(), fence.epoch());
    }
    return Objects.equals(facts.characterEpochs.get(fence.characterId()), fence.epoch());
  }

  private boolean follows(Fence fence, long follows) {
    Held held = changes.holdings.get(fence.characterId());
    if (held != null) {
      return held.latest() == follows;
    }
    Mark mark = markOf(fence.characterId(), fence.epoch(), follows);
    return (mark == null ? 0 : mark.latest()) == follows;
  }

  private @Nullable Mark markOf(long holder, long epoch, long follows) {
    return careful
        ? facts.holdings.get(holder)
        : facts.holdings.computeIfAbsent(holder, _ -> new Mark(epoch, follows));
  }

  /** One whose chain the database has lost could otherwise play on, and never be saved again. */
  private Verdict stale(Job job) {
    List<Stay> forgotten = job.stays().stream().filter(this::isForgotten).toList();
    return new Verdict(job, forgotten.isEmpty() ? Fate.STALE : Fate.FORGOTTEN, forgotten);
  }

  private boolean isForgotten(Stay stay) {
    Mark mark = facts.holdings.get(stay.fence().characterId());
    return (mark == null ? 0 : mark.latest()) != past.latestCommit(stay);
  }

  private boolean isSpoiled(Stay stay) {
    return past.isSpoiled(stay) || (!newlySpoiled.isEmpty() && newlySpoiled.contains(stay));
  }

  private boolean startWhereTheyAre(Map<Long, Moved> moves) {
    for (Map.Entry<Long, Moved> move : moves.entrySet()) {
      Moved earlier = changes.items.get(move.getKey());
      Facts.Owner owner = earlier != null ? earlier.after() : facts.items.get(move.getKey());
      if ((careful || earlier != null) && !Objects.equals(owner, move.getValue().before())) {
        return false;
      }
    }
    return true;
  }

  /** Null if a change is out of date. A letter that has left its mailbox gets no true version. */
  private @Nullable Map<Long, Integer> versionsAfter(List<LetterChange> letters) {
    Map<Long, Integer> versions = letters.isEmpty() ? Map.of() : new HashMap<>();
    for (LetterChange change : letters) {
      long recipient = Facts.correspondent(change);
      if (recipient != Transfer.NOBODY && !facts.recipients.contains(recipient)) {
        return null;
      }
      if (change instanceof LetterChange.Handled(Letter seen, LetterChange.Deed deed)) {
        int version =
            versions.getOrDefault(seen.id(), facts.letterVersions.getOrDefault(seen.id(), -1));
        if (version != seen.version() || (deed == LetterChange.Deed.RETURNED && recipient == 0)) {
          return null;
        }
        versions.put(
            seen.id(),
            switch (deed) {
              case READ -> version;
              case EMPTIED -> version + 1;
              case RETURNED, DELETED -> -1;
            });
      }
    }
    return versions;
  }

  /** Two changes to one bank cannot both rest on what is stored. */
  private boolean mayBank(List<BankChange> banks) {
    for (BankChange change : banks) {
      BankAccess access = facts.accesses.get(change.characterId());
      if (!Objects.equals(facts.bankVersions.get(change.guild()), change.seen().version())
          || access == null
          || !access.allows(change)
          || banks.stream().filter(other -> other.guild() == change.guild()).count() > 1) {
        return false;
      }
    }
    return true;
  }

  private void bank(BankChange change) {
    BankAccess after =
        Objects.requireNonNull(facts.accesses.get(change.characterId())).after(change);
    facts.accesses.put(change.characterId(), after);
    facts.bankVersions.put(change.guild(), change.seen().version() + 1);
    changes.banks.add(change);
    if (!change.entry().isDeposit()) {
      changes.takings.put(change.characterId(), after);
    }
  }

  private boolean isBehind(Job job) {
    return !waitingAccounts.isEmpty()
        && job.accounts().stream().anyMatch(waitingAccounts::contains);
  }
}
