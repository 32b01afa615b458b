package dev.throng.server.zone;

import dev.throng.engine.Game;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.Outcome;
import dev.throng.engine.script.Review;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.MapObject;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** What other roles may ask of the zones. Calls come from any thread and never block. */
public interface Presence {
  /** The {@link #room} of a realm that is not overloaded. */
  int ANY_NUMBER = Integer.MAX_VALUE;

  /** The version of the game that the realms run. */
  Game game();

  /**
   * Makes a game with the same ground and movement the one that runs, and completes once every zone
   * of this node has it. If its scripts do not load it fails with a {@code ScriptException}, and
   * nothing has changed.
   *
   * @return the realms whose zones failed meanwhile, and so start afresh with it
   */
  CompletableFuture<List<String>> reload(Game next);

  /** How many characters are in the realm. */
  int population(String realm);

  /** How many more its nodes would take just now, whatever its capacity. */
  int room(String realm);

  /** Whether the account has a character in the world on a link that is not known to be dead. */
  CompletableFuture<Boolean> isPlaying(long accountId);

  /**
   * Ends the account's game, if it has one; completes once its last save is with the store, or its
   * character is found to linger in a fight.
   */
  CompletableFuture<Void> evict(long accountId, Eviction why);

  /** Moves a character; false if it is not in the world or nobody can stand there. */
  CompletableFuture<Boolean> teleport(long characterId, Position to);

  /** Hides a character from other players, or shows it again; false if it is not in the world. */
  CompletableFuture<Boolean> hide(long characterId, boolean hidden);

  /** Changes one of a zone's objects; completes once the change is committed. */
  CompletableFuture<Outcome> edit(ZoneId zone, ObjectEdit edit);

  /** A zone's objects, in order of name. */
  CompletableFuture<List<MapObject>> objects(ZoneId zone);

  /** Shows a name to a zone's scripts, and gives why they refuse it, or else an empty text. */
  CompletableFuture<String> objection(ZoneId zone, Review name);

  /** Why a game is ended from outside. */
  enum Eviction {
    LOGGED_IN_ELSEWHERE,
    LOGGED_OUT,
    CHARACTER_DELETED
  }
}
