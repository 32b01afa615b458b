package dev.throng.server.session;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Output;
import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.server.link.Farewells;
import dev.throng.server.social.Society;
import dev.throng.server.zone.Ticket;
import dev.throng.server.zone.Zone;
import dev.throng.server.zone.ZoneId;
import java.util.Base64;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Every session, at most one for each account, and how each of them ends. */
final class Roster {
  private static final int RESUME_TOKEN_BYTES = 24;

  /** The ends after which a client enters or resumes elsewhere by itself. */
  private static final Set<Reason> SOON_BACK =
      EnumSet.of(
          Reason.TRAVELLING,
          Reason.MOVED,
          Reason.ZONE_LOST,
          Reason.SHUTTING_DOWN,
          Reason.SERVER_FAULT);

  /** Longer than a client tries to come back by itself. */
  private static final int DISMISSAL_KEPT_MS = 300_000;

  private record Dismissal(Disconnect why, long untilMs) {}

  private final Wiring wiring;
  // An ended session stays here until it is gone, so that the next one waits for its last save.
  private final Map<Long, Session> byAccount = new HashMap<>();
  private final Map<Long, Session> byCharacter = new HashMap<>();
  private final Map<String, Session> byResumeToken = new HashMap<>();

  /** By account, those with a character in a zone. Other threads may read it. */
  private final Map<Long, Session> unsaved = new ConcurrentHashMap<>();

  /** Those whose zones have been told to let them go, until they have {@link Session#parted}. */
  private final Set<Session> leaving = new LinkedHashSet<>();

  /** By realm, the sessions that have not ended. Other threads may read it. */
  private final Map<String, Integer> populations = new ConcurrentHashMap<>();

  /** By resume token, the oldest first: sessions that the staff have ended. */
  private final SequencedMap<String, Dismissal> dismissed = new LinkedHashMap<>();

  Roster(Wiring wiring) {
    this.wiring = wiring;
    wiring
        .society()
        .bars()
        .onBar(account -> Optional.ofNullable(ofAccount(account)).ifPresent(this::endIfBarred));
  }

  static CompletableFuture<Void> gone(List<Session> sessions) {
    return CompletableFuture.allOf(
        sessions.stream().map(session -> session.gone).toArray(CompletableFuture[]::new));
  }

  int population(String realm) {
    return populations.getOrDefault(realm, 0);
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
  Session open(Ticket ticket) {
    return open(ticket, Base64.getUrlEncoder().encodeToString(wiring.secret(RESUME_TOKEN_BYTES)));
  }

  /** The same for one who has a resume token from another node. */
  Session open(Ticket ticket, String token) {
    var session = new Session(ticket, wiring.cluster().node(), token);
    byAccount.put(ticket.accountId(), session);
    byCharacter.put(ticket.characterId(), session);
    byResumeToken.put(token, session);
    populations.merge(ticket.realm(), 1, Integer::sum);
    return session;
  }

  /** Notes that a zone is about to hold the session's character. */
  void expectSave(Session session, Hosted home) {
    session.home = home;
    home.sessions.add(session);
    home.awaitedUntilMs = 0;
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
          case REASON_UNSPECIFIED, TIMED_OUT, KEYS_SPENT, MOVED -> true;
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
    session.farewell = why;
    session.over.complete(null);
    release(session, why);
    byCharacter.remove(session.ticket.characterId(), session);
    byResumeToken.remove(session.resumeToken);
    if (why.getReason() == Reason.KICKED || why.getReason() == Reason.BANNED) {
      long untilMs = wiring.clock().millis() + DISMISSAL_KEPT_MS;
      dismissed.putLast(session.resumeToken, new Dismissal(why, untilMs));
    }
    populations.merge(session.ticket.realm(), -1, Integer::sum);
    givePlaceUp(session, why);
    if (session.guest != null) {
      wiring.society().leave(session.guest, SOON_BACK.contains(why.getReason()));
    }
    var _ =
        session
            .loaded
            .thenComposeAsync(_ -> leaveZone(session), wiring.thread())
            .whenCompleteAsync((_, _) -> forget(session), wiring.thread());
  }

  /** Why the holder of a ticket may not be in the world. */
  Optional<Disconnect> barAgainst(Ticket ticket) {
    Society society = wiring.society();
    return society.bars().against(ticket.accountId(), ticket.login(), society.wallMs());
  }

  void endIfBarred(Session session) {
    barAgainst(session.ticket).ifPresent(why -> end(session, why));
  }

  /** What a client has missed if its link was down when it was kicked or banned. */
  Optional<Disconnect> dismissalOf(String resumeToken) {
    return Optional.ofNullable(dismissed.get(resumeToken)).map(Dismissal::why);
  }

  /** Ends the sessions whose clients have not come back in time, and notes who lingers. */
  void expire(long nowMs) {
    while (!dismissed.isEmpty() && dismissed.firstEntry().getValue().untilMs() <= nowMs) {
      dismissed.pollFirstEntry();
    }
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

  /** How much longer the character of a session that has ended may stay in its fight. */
  long lingerLeftMs(Session lingering) {
    long sinceMs = (lingering.home().tick() - lingering.leftAtTick) * 1_000 / TICKS_PER_SECOND;
    return Math.max(0, wiring.game().rules().combat().linger().toMillis() - sinceMs);
  }

  /** One who is expected back, here or elsewhere, keeps its place in a full realm for a while. */
  private void givePlaceUp(Session session, Disconnect why) {
    switch (why.getReason()) {
      case LOGGED_IN_ELSEWHERE, SHUTTING_DOWN, SERVER_FAULT, ZONE_LOST, STILL_IN_WORLD, MOVED -> {}
      case TRAVELLING -> {
        if (session.home == null || session.home.bequest == null) {
          leavePlaceInZone(session);
        }
      }
      default -> {
        leavePlaceInZone(session);
        wiring.cluster().leaveRealm(session.ticket.realm(), session.ticket.accountId());
      }
    }
  }

  private void leavePlaceInZone(Session session) {
    ZoneId zone = session.home != null ? session.home.id : session.ticket.zone();
    wiring.cluster().leaveZone(zone, session.ticket.accountId());
  }

  /** The seat's release follows the last save, and comes before the account's next claim here. */
  private void forget(Session session) {
    long accountId = session.ticket.accountId();
    if (session.claimed) {
      session.released = wiring.services().seats().release(session.node, accountId, session.onward);
    }
    if (session.home != null) {
      session.home.sessions.remove(session);
    }
    byAccount.remove(accountId, session);
    unsaved.remove(accountId, session);
    leaving.remove(session);
    session.gone.complete(null);
    session.parted.complete(null);
  }

  private static boolean lingers(Session session) {
    return session.home().zone.lingers(session.ticket.characterId());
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
    Zone zone = session.home().zone;
    Output.Joined who = session.arrival().joined();
    CompletableFuture<Void> left = session.onward == null ? zone.leave(who) : zone.depart(who);
    if (session.leftAtTick == 0) {
      session.leftAtTick = session.home().tick();
    }
    leaving.add(session);
    return left;
  }
}
