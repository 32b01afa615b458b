package dev.throng.engine;

import dev.throng.engine.goods.BankReply;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.MailReply;
import dev.throng.engine.map.ObjectChange;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.remote.RealmUpdate;
import dev.throng.engine.remote.Reply;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import dev.throng.protocol.movement.Waypoints;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that reaches a world from outside. One that names a missing entity does nothing. */
public sealed interface Input {
  /** One for the {@link Backstage}. */
  sealed interface Basic extends Input {}

  /** Someone is to be put down, once the ground there has loaded. */
  sealed interface Arrival extends Basic {}

  /**
   * A character arrives, as it was last saved.
   *
   * @param position where it was; if null, or if nobody can stand there, it gets a spawn point
   * @param spawn which that is; the first, if the map has none of this name
   */
  record Join(
      long characterId,
      Identity identity,
      @Nullable Position position,
      String spawn,
      int facing,
      int level,
      Stored state,
      Estate estate)
      implements Arrival {
    /** One that has not come through a portal. */
    public Join(
        long characterId,
        Identity identity,
        @Nullable Position position,
        int facing,
        int level,
        Stored state,
        Estate estate) {
      this(characterId, identity, position, "", facing, level, state, estate);
    }

    /** One that owns nothing. */
    public Join(
        long characterId,
        Identity identity,
        @Nullable Position position,
        int facing,
        int level,
        Stored state) {
      this(characterId, identity, position, facing, level, state, Estate.ofNewcomer(characterId));
    }

    /** One that has no class and no past. */
    public Join(long characterId, String name, @Nullable Position position, int facing) {
      this(characterId, Identity.of(name, ""), position, facing, 1, Stored.EMPTY);
    }
  }

  /**
   * Stands an entity on the floor at a point, if there is one, and gives an {@link Output.Answer}.
   */
  record Teleport(long request, int entityId, Position to) implements Arrival {}

  record Travel(int entityId, Spawn to) implements Arrival {}

  /** Takes an entity back to where it last stood firmly, or else to the spawn point. */
  record Rescue(int entityId) implements Arrival {}

  /** The answer to {@link Output.LoadChunk}. The chunk is null if it could not be made. */
  record ChunkLoaded(ChunkKey key, @Nullable Chunk chunk) implements Basic {}

  /** The changes to objects that earlier runs of the zone have stored. It comes first. */
  record Restore(List<ObjectChange> changes) implements Basic {}

  /** Changes an object, and gives an {@link Output.Answer}. */
  record Edit(long request, ObjectEdit edit) implements Basic {}

  /** The time since 1970. It comes in the first tick, and then about once a second. */
  record WallTime(long epochMs) implements Basic {}

  /** The store's word on a commit, which a world can take ahead of its tick. */
  sealed interface Word extends Input {}

  /** All that a character gave to commit up to this number, and was not refused, is durable. */
  record Committed(long characterId, long commit) implements Basic, Word {}

  /** An {@link Output.Commit} will never be written. Each character hears outcomes in order. */
  record Refused(long characterId, long commit) implements Word {}

  /** The answer to {@link Output.AskMail}. */
  record MailAnswered(long request, MailReply reply) implements Input {}

  /** The answer to {@link Output.AskBank}. */
  record BankAnswered(long request, BankReply reply) implements Input {}

  /** A character's mailbox has changed by another's doing: a letter has come, or has expired. */
  record MailChanged(long characterId, int unread, boolean arrived) implements Input {}

  /**
   * A player's steps that the world has not been given before.
   *
   * @param lastNumber the serial of the last one
   */
  @SuppressWarnings("ArrayRecordComponent") // One for each packet: boxing would show in profiles.
  record Steps(int entityId, int lastNumber, int[] steps) implements Basic {}

  /** Where a player says that it is, in validated mode. */
  record Reported(int entityId, Report report) implements Basic {}

  record Hide(int entityId, boolean hidden) implements Basic {}

  /** A player goes: at once, or after lingering if it is in a fight. */
  record Leave(int entityId) implements Input {}

  /**
   * Which copy of its map the zone is. It comes in the first tick.
   *
   * @param layer 0 for an instance
   * @param instance 0 for a layer
   */
  record Located(String realm, int layer, long instance, Stored parameters) implements Basic {}

  /** The way of an {@link Output.Travel} is ready, so the player goes, and does not linger. */
  record Depart(int entityId) implements Input {}

  /** An {@link Output.Travel} has come to nothing. The player is let go of, and told why. */
  record Stay(int entityId, TravelRefused why) implements Input {}

  /** The zone is about to stop, so nobody lingers and nothing waits to be saved. */
  record Closing() implements Input {}

  /** It is answered once with an {@code ActionResult}, however often its number comes. */
  record Act(int entityId, Action action) implements Input {}

  /** It is answered with an {@link Output.Consulted}, even if the player has gone. */
  record Consult(long request, int entityId, long characterId, Question<?> question)
      implements Input {
    /** The entity and the character of a question that is about no player. */
    public static final int NOBODY = 0;
  }

  /** One from beyond the zone, for its scripts. */
  sealed interface Remote extends Input {}

  /** The answer to one of the orders of an {@link Output.Reach}. */
  record Replied(long number, Reply reply) implements Remote {}

  /** It comes in the first tick, and whenever the realm's variables have changed. */
  record RealmUpdated(RealmUpdate update) implements Remote {}

  /** A zone's broadcast. Each node that sends them has serials that rise from 1. */
  record Heard(String sender, long serial, String name, @Nullable Object data, String fromMap)
      implements Remote {}

  /** The answer to {@link Output.FindPath}. */
  record PathFound(int entityId, long request, Waypoints way) implements Input {}

  /** The zone's variables as earlier runs have stored them. It comes in the first tick. */
  record RestoreVariables(Stored variables) implements Input {}

  /**
   * Swaps in a game that has the same ground and the same rules of movement, and gives an {@link
   * Output.Answer}.
   */
  record Reload(long request, Game game, Hooks hooks) implements Input {}

  /** In a replay, fails a call that gave {@link Output.ScriptStopped} when it was recorded. */
  record SkipCall(long call, String message) implements Input {}
}
