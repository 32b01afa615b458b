package dev.throng.server.reach;

import dev.throng.content.rehearsal.MemoryRealm;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.RealmCopy;
import dev.throng.engine.remote.Reply;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A realm's store in memory, which a test can take away. */
final class FickleStore implements RealmStore {
  final MemoryRealm realm = new MemoryRealm();
  final List<List<Ask.OfStore>> transactions = new ArrayList<>();
  volatile boolean down;
  boolean losesNextReply;
  boolean rejects;
  int refreshes;

  private Applied inDoubt;

  @Override
  public RealmCopy refresh() {
    checkUp();
    refreshes++;
    return realm.copy();
  }

  @Override
  public Applied apply(List<Ask.OfStore> asks) {
    checkUp();
    if (rejects) {
      throw new IllegalStateException("a planted rejection");
    }
    transactions.add(asks);
    var applied = new Applied(asks.stream().map(realm::apply).toList(), realm.copy());
    if (losesNextReply) {
      losesNextReply = false;
      inDoubt = applied;
      down = true;
      checkUp();
    }
    return applied;
  }

  @Override
  public Optional<Applied> settle() {
    Optional<Applied> committed = Optional.ofNullable(inDoubt);
    committed.ifPresent(_ -> checkUp());
    inDoubt = null;
    return committed;
  }

  @Override
  public Reply.Board read(Ask.Read read) {
    checkUp();
    return (Reply.Board) realm.apply(read);
  }

  private void checkUp() {
    if (down) {
      throw new Away("a planted outage", new IOException());
    }
  }
}
