package dev.throng.server.zone;

import dev.throng.engine.map.Destination;
import dev.throng.protocol.message.Layers;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** What the zone role needs of the other nodes. Calls come from any thread and never block. */
public interface Cluster {
  /** This node's id, which changes if it has to enrol again. */
  long node();

  /** False while others may have taken over this node's zones without its knowing. */
  boolean isTrusted();

  /** Counts an account against its realm's capacity; false if there is no room. */
  CompletableFuture<Boolean> admit(String realm, long accountId);

  /** Finds the zone for a character that is stored there, or the nearest thing to it. */
  CompletableFuture<Routing> route(String realm, long accountId, Whereabouts stored);

  /** Finds the zone for a traveller, and completes once that zone runs. */
  CompletableFuture<Routing> prepare(
      String realm, long accountId, Whereabouts from, Destination to);

  /** Asks another node to {@link Host#surrender}. It fails if there is no answer soon. */
  CompletableFuture<Long> recall(long accountId, Seats.Held holder);

  /** Renews the places of the accounts in this node's zones, which lapse otherwise. */
  void keep(Map<ZoneId, List<Long>> accounts);

  /** Puts right the count of a zone that has no room for one who was given a place in it. */
  CompletableFuture<Void> recount(ZoneId zone, List<Long> present, long turnedAway);

  void leaveZone(ZoneId zone, long accountId);

  void leaveRealm(String realm, long accountId);

  /** Gives up a zone that has stopped, and whose saves are written. */
  CompletableFuture<Void> vacate(ZoneId zone);

  CompletableFuture<Layers> layers(ZoneId seenFrom);
}
