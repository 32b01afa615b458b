package dev.throng.server.simulation;

import dev.throng.content.rehearsal.Vault;
import dev.throng.engine.Identity;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.goods.MailReply;
import dev.throng.engine.map.Admission;
import dev.throng.protocol.movement.Position;
import dev.throng.server.zone.CharacterStore;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.Whereabouts;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongPredicate;

/** Characters and their goods in memory, under the same epoch fence as the real store's. */
final class FakeStore implements CharacterStore, Seats {
  record Row(
      long epoch, Identity identity, Position position, int facing, int level, Stored state) {}

  private final Timeline time;
  private final LongPredicate enrolled;
  final Map<Long, Held> seats = new HashMap<>();
  private final Map<Long, Whereabouts> whereabouts = new HashMap<>();
  private final Map<Long, Row> rows = new HashMap<>();
  private final Map<Long, Consumer<Input.MailChanged>> watchers = new HashMap<>();
  final Vault vault =
      new Vault(notice -> watchers.getOrDefault(notice.characterId(), _ -> {}).accept(notice));
  int claimMs = 5;
  int commitMs = 5;
  final Set<Long> unfit = new HashSet<>();
  boolean down;
  boolean throwsOnSave;
  int saves;
  int fencedSaves;

  FakeStore(Timeline time, LongPredicate enrolled) {
    this.enrolled = enrolled;
    this.time = time;
  }

  void create(long characterId, String name, Position position) {
    create(characterId, Identity.of(name, ""), position);
  }

  void create(long characterId, Identity who, Position position) {
    rows.put(characterId, new Row(0, who, position, 0, 1, Stored.EMPTY));
    vault.add(characterId, who.name());
  }

  Row rowOf(long characterId) {
    return rows.get(characterId);
  }

  void delete(long characterId) {
    rows.remove(characterId);
  }

  void putIn(long characterId, Whereabouts where) {
    whereabouts.put(characterId, where);
  }

  Whereabouts whereaboutsOf(long characterId) {
    return whereabouts.getOrDefault(characterId, Whereabouts.START);
  }

  Position positionOf(long characterId) {
    return rows.get(characterId).position();
  }

  @Override
  public CompletableFuture<Admission> claim(long node, long accountId, long characterId) {
    var result = new CompletableFuture<Admission>();
    if (down || !enrolled.test(node)) {
      time.after(claimMs, () -> result.completeExceptionally(new IOException("the store is down")));
      return result;
    }
    Admission admission = admit(node, accountId, characterId);
    time.after(claimMs, () -> result.complete(admission));
    return result;
  }

  /** Raises a character's epoch behind its node's back. */
  void fence(long characterId) {
    var _ = claim(characterId, characterId, rows.get(characterId));
  }

  @Override
  public CompletableFuture<Void> release(long node, long accountId, Onward onward) {
    Row row = onward == null ? null : rows.get(onward.fence().characterId());
    if (row != null && row.epoch() == onward.fence().epoch()) {
      whereabouts.put(onward.fence().characterId(), onward.whereabouts());
      rows.put(
          onward.fence().characterId(),
          new Row(
              row.epoch(),
              row.identity(),
              onward.position(),
              onward.facing(),
              row.level(),
              row.state()));
    }
    seats.computeIfPresent(accountId, (_, seat) -> seat.node() == node ? null : seat);
    var written = new CompletableFuture<Void>();
    time.after(commitMs, () -> written.complete(null));
    return written;
  }

  private Admission admit(long node, long accountId, long characterId) {
    Held seat = seats.get(accountId);
    Row row = rows.get(characterId);
    if (seat != null && seat.node() != node && enrolled.test(seat.node())) {
      return seat;
    } else if (row == null) {
      return new Gone();
    }
    seats.put(accountId, new Held(node, characterId, row.epoch() + 1));
    return new Admitted(claim(accountId, characterId, row));
  }

  @Override
  public void write(List<? extends Write> writes) {
    if (throwsOnSave) {
      throwsOnSave = false;
      throw new IllegalStateException("a planted fault");
    }
    for (Write write : writes) {
      switch (write) {
        case Save(Stay stay, Output.Save save) -> save(stay, save);
        case Commit(List<Stay> stays, Output.Commit commit, _) -> commit(stays, commit);
      }
    }
  }

  @Override
  public CompletableFuture<Void> settled(Collection<Long> accountIds) {
    var answered = new CompletableFuture<Void>();
    time.after(commitMs, () -> answered.complete(null));
    return answered;
  }

  /** Passes a character and its seat to another node, if the first still holds them. */
  void convey(Fence fence, long from, long to) {
    long id = fence.characterId();
    Row row = rows.get(id);
    if (row != null
        && row.epoch() == fence.epoch()
        && seats.replace(
            fence.accountId(),
            new Held(from, id, fence.epoch()),
            new Held(to, id, fence.epoch() + 1))) {
      rows.put(
          id,
          new Row(
              row.epoch() + 1,
              row.identity(),
              row.position(),
              row.facing(),
              row.level(),
              row.state()));
    }
  }

  @Override
  public CompletableFuture<MailReply> ask(long characterId, MailQuery query) {
    MailReply reply = down ? new MailReply.Unavailable() : vault.answer(characterId, query);
    var result = new CompletableFuture<MailReply>();
    time.after(commitMs, () -> result.complete(reply));
    return result;
  }

  @Override
  public CompletableFuture<BankReply> askBank(long characterId) {
    BankReply reply = down ? new BankReply.Unavailable() : vault.guilds().answer(characterId);
    var result = new CompletableFuture<BankReply>();
    time.after(commitMs, () -> result.complete(reply));
    return result;
  }

  @Override
  public Runnable watchMail(long characterId, Consumer<Input.MailChanged> watcher) {
    watchers.put(characterId, watcher);
    return () -> watchers.remove(characterId, watcher);
  }

  private Claim claim(long accountId, long characterId, Row row) {
    long epoch = row.epoch() + 1;
    rows.put(
        characterId,
        new Row(epoch, row.identity(), row.position(), row.facing(), row.level(), row.state()));
    Estate estate = vault.claim(characterId);
    return new Claim(
        new Fence(accountId, characterId, epoch, estate.family(), epoch),
        row.identity(),
        row.position(),
        row.facing(),
        row.level(),
        row.state(),
        estate,
        whereaboutsOf(characterId));
  }

  private void save(Stay stay, Output.Save save) {
    if (unfit.contains(save.characterId())) {
      stay.listener().lost(Loss.UNFIT);
    } else if (isFenced(stay)) {
      fencedSaves++;
      stay.listener().lost(Loss.FENCED);
    } else if (vault.supports(save.characterId(), save.follows())) {
      keep(stay, save);
      if (save.commit() != 0) {
        time.after(commitMs, () -> stay.listener().committed(save.commit()));
      }
    }
  }

  private void commit(List<Stay> stays, Output.Commit commit) {
    List<Stay> fenced = stays.stream().filter(this::isFenced).toList();
    if (fenced.isEmpty() && vault.commit(commit)) {
      for (int i = 0; i < stays.size(); i++) {
        Stay stay = stays.get(i);
        Optional.ofNullable(commit.shares().get(i).save()).ifPresent(save -> keep(stay, save));
      }
      time.after(commitMs, () -> stays.forEach(stay -> stay.listener().committed(commit.number())));
    } else {
      time.after(commitMs, () -> stays.forEach(stay -> stay.listener().refused(commit.number())));
      fenced.forEach(stay -> stay.listener().lost(Loss.FENCED));
    }
  }

  private boolean isFenced(Stay stay) {
    Row row = rows.get(stay.fence().characterId());
    return row == null || row.epoch() != stay.fence().epoch();
  }

  private void keep(Stay stay, Output.Save save) {
    whereabouts.put(save.characterId(), stay.whereabouts());
    saves++;
    Row row = rows.get(save.characterId());
    rows.put(
        save.characterId(),
        new Row(
            row.epoch(),
            row.identity(),
            save.position(),
            save.facing(),
            save.level(),
            save.state()));
  }
}
