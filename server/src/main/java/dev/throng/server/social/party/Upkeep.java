package dev.throng.server.social.party;

import dev.throng.engine.rules.PartyRules;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.social.Feature;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.store.social.party.PartyRows;
import dev.throng.server.store.social.party.PartyStore;
import dev.throng.server.store.social.party.Rows;
import dev.throng.server.store.social.party.StoredParty;
import io.micrometer.core.instrument.Counter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Vouches for this node's members, and sees to those for whom no node has. Only one who is missing
 * from the census too counts as offline, so an outage of either store breaks up no party.
 */
final class Upkeep {
  static final int EVERY_MS = 10_000;

  private static final Logger LOG = LoggerFactory.getLogger(Upkeep.class);
  private static final int MOST_IN_A_ROUND = 200;

  private final Society society;
  private final Feature feature;
  private final PartyStore store;
  private final Supplier<List<Guest>> members;
  private final Counter dropped;
  private final Counter deposed;
  private CompletableFuture<?> running = CompletableFuture.completedFuture(null);
  private long dueAtMs;

  Upkeep(Society society, Feature feature, PartyStore store, Supplier<List<Guest>> members) {
    this.members = members;
    this.society = society;
    this.feature = feature;
    this.store = store;
    dropped = society.means().meters().counter("throng.party.absences", "result", "dropped");
    deposed = society.means().meters().counter("throng.party.absences", "result", "lead_passed");
    dueAtMs = society.nowMs() + EVERY_MS; // The census is whole by then.
  }

  void tick(long nowMs) {
    if (nowMs >= dueAtMs && running.isDone()) {
      Map<String, List<Long>> here = Parties.byRealm(members.get());
      dueAtMs = nowMs + EVERY_MS;
      running =
          CompletableFuture.allOf(
                  society.means().realms().stream()
                      .map(RealmSettings::id)
                      .map(realm -> tend(realm, here.getOrDefault(realm, List.of())))
                      .toArray(CompletableFuture[]::new))
              .exceptionally(
                  failure -> {
                    LOG.debug("Parties could not be seen to, and will be again", failure);
                    return null;
                  });
    }
  }

  private CompletableFuture<Void> tend(String realm, List<Long> here) {
    PartyRules rules = society.rules().parties();
    long nowMs = society.wallMs();
    var limits =
        new Limits(nowMs - rules.dropAfter().toMillis(), nowMs - rules.passLeadAfter().toMillis());
    return society
        .aside(
            () ->
                store.look(
                    realm,
                    rows -> {
                      if (!here.isEmpty()) {
                        rows.parties().see(here, nowMs);
                      }
                      rows.invitations().removeLapsed(nowMs);
                      return rows.parties()
                          .neglected(limits.memberMs(), limits.leaderMs(), MOST_IN_A_ROUND);
                    }))
        .thenCompose(neglected -> mend(realm, neglected, limits));
  }

  private CompletableFuture<Void> mend(String realm, List<StoredParty> neglected, Limits limits) {
    Set<Long> online =
        neglected.stream()
            .flatMap(party -> party.characters().stream())
            .filter(id -> society.census().find(id).isPresent())
            .collect(Collectors.toSet());
    List<Long> absent =
        neglected.stream()
            .flatMap(
                party -> party.members().stream().filter(member -> limits.isOverdue(party, member)))
            .map(StoredParty.Member::characterId)
            .filter(id -> !online.contains(id))
            .toList();
    if (absent.isEmpty()) {
      return CompletableFuture.completedFuture(null);
    }
    return society
        .aside(
            () ->
                absent.stream()
                    .flatMap(
                        id ->
                            store
                                .change(realm, rows -> judge(rows, id, online, limits))
                                .concerned()
                                .stream())
                    .distinct()
                    .toList())
        .thenCompose(concerned -> society.reread(feature, concerned));
  }

  /** Another node may have seen to it already, or it may have come back. */
  private boolean judge(Rows rows, long characterId, Set<Long> online, Limits limits) {
    rows.lock(List.of(characterId));
    StoredParty party = rows.parties().lockOf(characterId).orElse(null);
    if (party == null) {
      return false;
    }
    StoredParty.Member member = party.members().get(party.characters().indexOf(characterId));
    long heir = PartyRows.heirOf(party, online);
    if (member.seenMs() < limits.memberMs()) {
      rows.parties().remove(party, characterId, online);
      dropped.increment();
    } else if (limits.isOverdue(party, member) && online.contains(heir)) {
      rows.parties().setLeader(party, heir);
      deposed.increment();
    } else {
      return false;
    }
    rows.invitations().removeFrom(characterId);
    return true;
  }

  /** Since when a member, and a leader, must have been seen. */
  private record Limits(long memberMs, long leaderMs) {
    boolean isOverdue(StoredParty party, StoredParty.Member member) {
      return member.seenMs() < memberMs
          || (member.characterId() == party.leader() && member.seenMs() < leaderMs);
    }
  }
}
