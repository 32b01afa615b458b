package dev.throng.server.zone;

import dev.throng.engine.Identity;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.goods.MailReply;
import dev.throng.protocol.movement.Position;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where characters and their goods last. Calls come from any thread and never block. An account's
 * writes take effect in the order in which they were made.
 */
public interface CharacterStore {
  /** Writes what a tick gave, soon and in order, retrying through outages. */
  void write(List<? extends Write> writes);

  /**
   * Completes once nothing waits for these accounts, and listeners have heard what became of it
   * all. During an outage that may be never.
   */
  CompletableFuture<Void> settled(Collection<Long> accountIds);

  /** Always completes, and within a bound. It does not wait for writes. */
  CompletableFuture<MailReply> ask(long characterId, MailQuery query);

  /** The same for the bank of a character's guild. */
  CompletableFuture<BankReply> askBank(long characterId);

  /**
   * Reports, on any thread, what others do to a character's mailbox, starting with the latest
   * change since its claim.
   *
   * @return what ends the reports
   */
  Runnable watchMail(long characterId, Consumer<Input.MailChanged> watcher);

  /** Hears, on any thread and in order, what becomes of the writes of one {@link Stay}. */
  interface Listener {
    /** All up to this number that was not refused is durable. It may be said twice. */
    void committed(long commit);

    /** A {@link Commit} has not been written, and never will be. */
    void refused(long commit);

    /** The character must not play on. */
    void lost(Loss why);
  }

  /** Why a character must enter again. */
  enum Loss {
    /** It or its family has passed to a later epoch, or it is gone. */
    FENCED,
    /** Its state is too large or too deep to store. */
    UNFIT,
    /** Its state rests on a commit that was refused, or that the database has lost. */
    UNSOUND
  }

  /** The right to write a character and its family, until either is claimed again. */
  record Fence(long accountId, long characterId, long epoch, long family, long familyEpoch) {
    /** What it becomes when its zone moves. */
    public Fence next() {
      return new Fence(accountId, characterId, epoch + 1, family, familyEpoch + 1);
    }
  }

  /**
   * A character as it is stored.
   *
   * @param position null for one that has never been saved
   */
  record Claim(
      Fence fence,
      Identity identity,
      @Nullable Position position,
      int facing,
      int level,
      Stored state,
      Estate estate,
      Whereabouts whereabouts) {
    public long characterId() {
      return fence.characterId();
    }

    public String name() {
      return identity.name();
    }
  }

  /**
   * A character's time in a zone under one fence. Each of its saves stores its whereabouts.
   *
   * @param inheritedCommit the latest that was written before its zone moved here, or 0
   */
  record Stay(Fence fence, Whereabouts whereabouts, Listener listener, long inheritedCommit) {
    public Stay(Fence fence, Whereabouts whereabouts, Listener listener) {
      this(fence, whereabouts, listener, 0);
    }
  }

  /** Something to store. */
  sealed interface Write {}

  /** It replaces one of the same stay that still waits, and takes over its commit number. */
  record Save(Stay stay, Output.Save save) implements Write {}

  /**
   * A change to goods.
   *
   * @param stays one for each of its shares, in their order
   * @param currencies which goods the game counts as money, for the metrics
   */
  record Commit(List<Stay> stays, Output.Commit commit, Set<String> currencies) implements Write {}
}
