package dev.throng.server.social.party;

import dev.throng.engine.Question;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.party.Outings;
import dev.throng.engine.rules.Activity;
import dev.throng.engine.rules.PartyRules;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.PartyAction;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Feature;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Sighting;
import dev.throng.server.social.Society;
import dev.throng.server.social.gate.Pace;
import dev.throng.server.store.social.party.PartyStore;
import dev.throng.server.store.social.party.StoredParty;
import dev.throng.server.zone.ZoneId;
import io.micrometer.core.instrument.Gauge;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Parties, as a feature of the society. */
public final class Parties implements Feature {
  public static final String NAME = "party";

  private final Society society;
  private final PartyStore store;
  private final Views views;
  private final Vitals vitals;
  private final Upkeep upkeep;
  private final Pace deeds;
  private final Pace invitations;

  public Parties(Society society, PartyStore store) {
    this.society = society;
    this.store = store;
    views = new Views(society);
    vitals = new Vitals(society);
    upkeep = new Upkeep(society, this, store, vitals::members);
    deeds = new Pace(society, "party", 30, 500);
    invitations = new Pace(society, "party-invitations", 15, 3_000);
    Gauge.builder("throng.party.members", vitals::memberCount).register(society.means().meters());
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Set<Action.ActionCase> actions() {
    return Set.of(Action.ActionCase.PARTY);
  }

  @Override
  public CompletableFuture<Answer> act(Guest guest, Action action) {
    PartyAction asked = action.getParty();
    return deeds.allow(
        guest,
        () ->
            switch (asked.getDeed()) {
              case INVITE -> invitations.allow(guest, () -> transact(guest, asked));
              case JOIN_LEADER -> joinLeader(guest);
              default -> transact(guest, asked);
            });
  }

  private CompletableFuture<Answer> transact(Guest guest, PartyAction asked) {
    Set<Long> online = new HashSet<>();
    fellowsOf(guest).forEach(fellow -> online.add(fellow.characterId()));
    society
        .census()
        .find(guest.realm(), asked.getName())
        .ifPresent(named -> online.add(named.characterId()));
    PartyRules rules = society.rules().parties();
    long nowMs = society.wallMs();
    return society
        .aside(
            () ->
                store.change(
                    guest.realm(),
                    rows ->
                        new Deeds(rows, rules, guest.characterId, online, nowMs).perform(asked)))
        .thenCompose(
            done ->
                done.concerned().isEmpty()
                    ? done.result().now()
                    : society.reread(this, done.concerned()).thenApply(_ -> done.result()));
  }

  @Override
  public Runnable read(List<Guest> guests) {
    long nowMs = society.wallMs();
    var outlooks = new HashMap<Long, Outlook>();
    byRealm(guests)
        .forEach(
            (realm, ids) ->
                outlooks.putAll(store.look(realm, rows -> Outlook.read(rows, ids, nowMs))));
    return () -> {
      for (Guest guest : guests) {
        if (!guest.hasLeft()) {
          Outlook outlook = outlooks.getOrDefault(guest.characterId, Outlook.NONE);
          vitals.seat(guest, views.of(guest), outlook);
          views.update(guest, outlook);
        }
      }
    };
  }

  @Override
  public void left(Guest guest) {
    vitals.unseat(guest, views.of(guest));
    views.forget(guest);
    deeds.left(guest);
    invitations.left(guest);
  }

  @Override
  public void sighted(long characterId) {
    views.sighted(characterId);
  }

  @Override
  public void reloaded() {
    views.showAll();
  }

  @Override
  public void tick(long nowMs) {
    views.tick();
    vitals.tick(nowMs);
    upkeep.tick(nowMs);
    deeds.tick(nowMs);
    invitations.tick(nowMs);
  }

  /** The ids of some guests. */
  public static Map<String, List<Long>> byRealm(Collection<Guest> guests) {
    return guests.stream()
        .collect(
            Collectors.groupingBy(
                Guest::realm, Collectors.mapping(guest -> guest.characterId, Collectors.toList())));
  }

  private CompletableFuture<Answer> joinLeader(Guest guest) {
    StoredParty party = views.of(guest).party();
    if (party == null) {
      return Deeds.NO_PARTY.now();
    }
    Activity activity = society.rules().activities().get(party.activity());
    if (activity != null
        && fellowsOf(guest)
            .map(Sighting::zone)
            .anyMatch(zone -> !zone.equals(guest.zone) && isAt(activity, zone))) {
      return send(guest, new Outings.Embark(activity.id()));
    }
    Sighting leader = society.census().find(party.leader()).orElse(null);
    if (leader == null) {
      return new Answer(Verdict.OFFLINE, "The leader is not online.").now();
    } else if (leader.zone().equals(guest.zone)) {
      return new Answer(Verdict.ALREADY, "You are where the leader is.").now();
    } else if (!leader.zone().map().equals(guest.zone.map())) {
      return new Answer(Verdict.UNAVAILABLE, "The leader is on another map.").now();
    } else if (leader.zone().instance() != 0) {
      return new Answer(Verdict.UNAVAILABLE, "The leader is in another instance.").now();
    }
    return send(guest, new Outings.Follow(leader.zone().layer()));
  }

  private boolean isAt(Activity activity, ZoneId zone) {
    return society
        .means()
        .game()
        .get()
        .mapCalled(activity.map())
        .filter(map -> map.name().equals(zone.map()))
        .isPresent();
  }

  /** Those who are in the world. */
  private Stream<Sighting> fellowsOf(Guest guest) {
    return guest.standing.fellows.stream().flatMap(id -> society.census().find(id).stream());
  }

  private static CompletableFuture<Answer> send(Guest guest, Question<Ruling> journey) {
    return guest
        .berth
        .consult(journey)
        .thenApply(
            ruling ->
                ruling instanceof Ruling.Refused(Verdict verdict, String message)
                    ? new Answer(verdict, message)
                    : Answer.DONE);
  }
}
