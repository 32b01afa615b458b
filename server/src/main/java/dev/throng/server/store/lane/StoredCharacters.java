package dev.throng.server.store.lane;

import dev.throng.engine.Input;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.goods.MailReply;
import dev.throng.engine.map.Admission;
import dev.throng.server.zone.CharacterStore;
import dev.throng.server.zone.Seats;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The lane, the mail and guilds' banks, as the one thing that zones know. */
public record StoredCharacters(
    CharacterLane lane,
    BiFunction<Long, MailQuery, CompletableFuture<MailReply>> mail,
    LongFunction<CompletableFuture<BankReply>> banks,
    MailNotices notices)
    implements CharacterStore, Seats {
  @Override
  public CompletableFuture<Admission> claim(long node, long accountId, long characterId) {
    notices.expect(characterId);
    return lane.claim(node, accountId, characterId);
  }

  @Override
  public CompletableFuture<Void> release(long node, long accountId, @Nullable Onward onward) {
    return lane.release(node, accountId, onward);
  }

  @Override
  public void write(List<? extends Write> writes) {
    lane.write(writes);
  }

  @Override
  public CompletableFuture<Void> settled(Collection<Long> accountIds) {
    return lane.settled(accountIds);
  }

  @Override
  public CompletableFuture<MailReply> ask(long characterId, MailQuery query) {
    return mail.apply(characterId, query);
  }

  @Override
  public CompletableFuture<BankReply> askBank(long characterId) {
    return banks.apply(characterId);
  }

  @Override
  public Runnable watchMail(long characterId, Consumer<Input.MailChanged> watcher) {
    return notices.watch(characterId, watcher);
  }
}
