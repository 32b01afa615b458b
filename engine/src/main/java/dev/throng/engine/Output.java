package dev.throng.engine;

import dev.throng.engine.goods.BankChange;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.LetterChange;
import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.goods.Transfer;
import dev.throng.engine.map.Destination;
import dev.throng.engine.map.ObjectChange;
import dev.throng.engine.map.Outcome;
import dev.throng.engine.remote.Bulletin;
import dev.throng.engine.remote.Order;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.ChunkKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a tick leaves for the outside to do or to know. */
public sealed interface Output {
  record Joined(long characterId, int entityId, Position position, int facing) implements Output {}

  /** The character could not join, as every entity id is taken or its ground did not come. */
  record NoRoom(long characterId) implements Output {}

  /**
   * A character's state.
   *
   * @param commit 0 if it may be written behind the game; otherwise it is to be written now, and
   *     answered with {@link Input.Committed}
   * @param follows the character's latest {@link Commit} in this stay, or 0. The state may rest on
   *     that, so it is dropped unless that is the latest to have been written.
   */
  record Save(
      long characterId,
      Position position,
      int facing,
      int level,
      Stored state,
      long commit,
      long follows)
      implements Output {}

  /**
   * All that a tick did to the goods of some characters, to be written wholly or not at all. Each
   * of them is answered with {@link Input.Committed} or {@link Input.Refused}.
   *
   * @param number its tick, in which no other commit names any of these characters
   */
  record Commit(
      long number,
      List<Share> shares,
      List<Transfer> transfers,
      List<LetterChange> letters,
      List<BankChange> banks)
      implements Output {
    /** One that touches no guild's bank. */
    public Commit(
        long number, List<Share> shares, List<Transfer> transfers, List<LetterChange> letters) {
      this(number, shares, transfers, letters, List.of());
    }
  }

  /**
   * One character's part in a {@link Commit}.
   *
   * @param follows as in a {@link Save}; the commit is refused unless that is the latest written
   * @param shared its family's holding; null if that is as it was
   * @param save its state, unless that is as it was last saved
   */
  record Share(
      long characterId, long follows, Holding own, @Nullable Holding shared, @Nullable Save save) {}

  /**
   * What a character has done rests on a refused commit. It must enter again from its last save.
   */
  record Unsound(long characterId) implements Output {}

  /** To be answered, once and within a bound, with {@link Input.MailAnswered}. */
  record AskMail(long request, long characterId, MailQuery query) implements Output {}

  /** The same for the bank of a character's guild, with {@link Input.BankAnswered}. */
  record AskBank(long request, long characterId) implements Output {}

  /**
   * A player is held still, to go to another zone. To be answered with {@link Input.Depart} or
   * {@link Input.Stay}; after {@link #WAIT_TICKS} the world lets go of the player by itself.
   *
   * @param from where it is to come back to, which is outside the portal that it took
   */
  record Travel(long characterId, Destination to, Position from, int facing) implements Output {
    public static final int WAIT_TICKS = 20 * MovementRules.TICKS_PER_SECOND;
  }

  /** A message that one player must get, in order. */
  record Tell(int entityId, Envelope message) implements Output {}

  /** A cue for those near an entity, which may be lost. */
  record Show(int entityId, Envelope cue) implements Output {}

  /** To be answered, once, with {@link Input.PathFound}. An NPC's newer search ends its older. */
  record FindPath(int entityId, long request, Position from, Position to) implements Output {}

  /** All of the zone's variables, to write behind the game. */
  record SaveVariables(Stored variables) implements Output {}

  /**
   * All that scripts ask beyond the zone in one tick. Each order but a broadcast is to be answered
   * with {@link Input.Replied}; the world gives up on one after a minute.
   */
  record Reach(List<Order> orders) implements Output {}

  /** The answer to an {@link Input.Consult}; null if the player is not in the world. */
  record Consulted(long request, @Nullable Object answer) implements Output {}

  /** It needs no answer. */
  record Post(Bulletin bulletin) implements Output {}

  record ScriptLogged(String text) implements Output {}

  /** A call has failed, and changed nothing. The message starts with the file and line. */
  record ScriptFailed(String message) implements Output {}

  /**
   * The same, for a reason that another run might not meet. Calls are numbered as they are made.
   */
  record ScriptStopped(long call, String message) implements Output {}

  /** Scripts that a reload has replaced, to close off the tick. */
  record Retired(Hooks hooks) implements Output {}

  /** A character that has asked to leave is kept in a fight, and not just for a moment. */
  record Lingering(long characterId) implements Output {}

  /** The character is gone, and its last {@link Save} came before this. */
  record Left(long characterId) implements Output {}

  /** To be answered, once, with {@link Input.ChunkLoaded}. */
  record LoadChunk(ChunkKey key) implements Output {}

  record SaveObject(ObjectChange change) implements Output {}

  /** A stored change does not fit the map as it now is. */
  record NotRestored(String object, Outcome why) implements Output {}

  /** How a numbered input turned out. What it gave to save came before this. */
  record Answer(long request, Outcome outcome) implements Output {}

  /** An entity was stuck there, which a designer may want to know. */
  record Rescued(int entityId, Position from) implements Output {}

  /** An entity has entered a trigger, or left it. */
  record Crossed(int entityId, String trigger, boolean inward) implements Output {}
}
