package dev.throng.server.session;

import dev.throng.protocol.message.Disconnect;
import dev.throng.server.zone.Ticket;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Every session, at most one for each account, and how each of them ends. */
final class Roster {
  private static final int RESUME_TOKEN_BYTES = 24;

  private final Wiring wiring;
  // An ended session stays here until it is gone, so that the next one waits for its last save.
  private final Map<Long, Session> byAccount = new HashMap<>();
  private final Map<Long, Session> byCharacter = new HashMap<>();
  private final Map<String, Session> byResumeToken = new HashMap<>();

  /** By account, those with a character in a zone. Other threads may read it. */
  private final Map<Long, Session> unsaved = new ConcurrentHashMap<>();

  /** Those whose zones have been told to let them go, until they have {@link Session#parted}. */
  private final Set<Session> leaving = new LinkedHashSet<>();

  Roster(Wiring wiring) {
    this.wiring = wiring;
  }

  @Nullable Session ofAccount(long accountId) {
    return byAccount.get(accountId);
  }

  @Nullable Session ofCharacter(long characterId) {
    return byCharacter.get(characterId);
  }

  @Nullable Session ofResumeToken(String token) {
    return byResumeToken.get(token);
  }

  List<Session> all() {
    return List.copyOf(byAccount.values());
  }

  /** The sessions whose last save is still to come. */
  List<Session> unsaved() {
    return List.copyOf(unsaved.values());
  }

  /** The account's session whose character is in a zone, which may have ended long ago. */
  @Nullable Session inZone(long accountId) {
    return unsaved.get(accountId);
  }

  int size() {
    return byAccount.size();
  }

  /** Seats a ticket's holder. The account's earlier session must have been ended. */
  Session open(Ticket ticket, Realm realm) {
    String token = Base64.getUrlEncoder().encodeToString(wiring.secret(RESUME_TOKEN_BYTES));
    var session = new Session(ticket, realm, token);
    byAccount.put(ticket.accountId(), session);
    byCharacter.put(ticket.characterId(), session);
    byResumeToken.put(token, session);
    realm.countSeats(1);
    return session;
  }

  /** Notes that a zone is about to hold the session's character. */
  void expectSave(Session session) {
    unsaved.put(session.ticket.accountId(), session);
  }

  /** Makes this the session's one connection. */
  void attach(Session session, Connection connection) {
    release(session, Farewells.RESUMED_ELSEWHERE);
    session.connection = connection;
    connection.session = session;
    if (session.ticket.bot()) {
      connection.pass.exempt();
    }
  }

  /** Keeps a session whose connection has closed for a resume, if it could have one, or ends it. */
  void detach(Session session, Disconnect why) {
    session.connection = null;
    boolean blameless =
        switch (why.getReason()) {
          case REASON_UNSPECIFIED, TIMED_OUT, KEYS_SPENT -> true;
          default -> false;
        };
    if (blameless && session.hasEntered()) {
      session.resumeByMs = wiring.clock().millis() + wiring.settings().resumeWindow().toMillis();
    } else {
      end(session, why);
    }
  }

  /** Tells the client, frees the seat, and takes the character out once it has finished loading. */
  void end(Session session, Disconnect why) {
    if (session.ended) {
      return;
    }
    session.ended = true;
    release(session, why);
    byCharacter.remove(session.ticket.characterId(), session);
    byResumeToken.remove(session.resumeToken);
    session.realm.countSeats(-1);
    var _ =
        session
            .loaded
            .thenComposeAsync(_ -> leaveZone(session), wiring.thread())
            .whenCompleteAsync(
                (_, _) -> {
                  byAccount.remove(session.ticket.accountId(), session);
                  unsaved.remove(session.ticket.accountId(), session);
                  leaving.remove(session);
                  session.gone.complete(null);
                  session.parted.complete(null);
                },
                wiring.thread());
  }

  /** Ends the sessions whose clients have not come back in time, and notes who lingers. */
  void expire(long nowMs) {
    for (Session session : byAccount.values()) {
      if (session.connection == null && nowMs >= session.resumeByMs) {
        end(session, Farewells.SILENT);
      }
    }
    for (Session session : leaving.stream().filter(Roster::lingers).toList()) {
      leaving.remove(session);
      session.parted.complete(null);
    }
  }

  private static boolean lingers(Session session) {
    return session.zone.lingers(session.ticket.characterId());
  }

  private static void release(Session session, Disconnect why) {
    Connection connection = session.connection;
    if (connection != null) {
      session.connection = null;
      connection.session = null;
      connection.close(why);
    }
  }

  private CompletableFuture<Void> leaveZone(Session session) {
    if (!session.hasEntered()) {
      return CompletableFuture.completedFuture(null);
    }
    CompletableFuture<Void> left = session.zone.leave(session.arrival().joined());
    session.leftAtTick = wiring.clock().tick();
    leaving.add(session);
    return left;
  }
}
