package dev.throng.server.social.contacts;

import dev.throng.engine.rules.FriendRules;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ContactAction;
import dev.throng.protocol.message.ContactAction.Deed;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Checked;
import dev.throng.server.social.Feature;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.social.gate.Allowances;
import dev.throng.server.store.social.contacts.ContactStore;
import dev.throng.server.text.NameKeys;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Each character's friends, with where they are, its requests, and those whom it has blocked. */
public final class Friends implements Feature {
  public static final String NAME = "contacts";

  private static final int REQUESTS_IN_A_BURST = 20;
  private static final double REQUESTS_A_SECOND = 0.1;
  private static final int OTHER_DEEDS_IN_A_BURST = 100;
  private static final double OTHER_DEEDS_A_SECOND = 1;
  private static final Answer NOBODY = new Answer(Verdict.UNKNOWN, "There is nobody of that name.");

  private record Outcome(Answer answer, List<Long> concerned) {}

  private final Society society;
  private final ContactStore store;
  private final MeterRegistry meters;
  private final Shelf shelf;
  private final Shunning shunning = new Shunning();

  /** Apart from the rest, so that one who has asked too often can still block. */
  private final Allowances requests;

  private final Allowances otherDeeds;

  public Friends(Society society, ContactStore store) {
    this.society = society;
    this.store = store;
    meters = society.means().meters();
    shelf = new Shelf(society);
    requests = new Allowances(society, "friend-requests");
    otherDeeds = new Allowances(society, "contacts");
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Set<Action.ActionCase> actions() {
    return Set.of(Action.ActionCase.CONTACT);
  }

  @Override
  public CompletableFuture<Answer> act(Guest guest, Action action) {
    ContactAction wish = action.getContact();
    long waitMs =
        wish.getDeed() == Deed.REQUEST
            ? requests.take(guest.accountId, REQUESTS_A_SECOND, REQUESTS_IN_A_BURST)
            : otherDeeds.take(guest.accountId, OTHER_DEEDS_A_SECOND, OTHER_DEEDS_IN_A_BURST);
    if (waitMs > 0) {
      String why = "You are doing that too often. " + Allowances.advice(waitMs);
      return new Answer(Verdict.TOO_OFTEN, why).now();
    }
    FriendRules rules = society.rules().friends();
    long wallMs = society.wallMs();
    return society
        .aside(() -> perform(guest, wish, rules, wallMs))
        .thenCompose(outcome -> publish(guest, wish.getDeed(), outcome));
  }

  @Override
  public Checked<Action> screen(Guest guest, Action action) {
    return shunning.screen(guest, action);
  }

  @Override
  public Runnable read(List<Guest> guests) {
    var stored =
        store.listsOf(guests.stream().map(guest -> guest.characterId).toList(), society.wallMs());
    Map<Guest, List<Card>> lists = new LinkedHashMap<>();
    for (Guest guest : guests) {
      lists.put(
          guest, stored.getOrDefault(guest.characterId, List.of()).stream().map(Card::of).toList());
    }
    return () ->
        lists.forEach(
            (guest, cards) -> {
              if (!guest.hasLeft()) {
                shelf.replace(guest, cards);
              }
            });
  }

  @Override
  public void arrived(Guest guest) {
    shunning.add(guest);
  }

  @Override
  public void left(Guest guest) {
    shelf.remove(guest);
    shunning.remove(guest);
    requests.left(guest.accountId);
    otherDeeds.left(guest.accountId);
  }

  @Override
  public void sighted(long characterId) {
    shelf.sighted(characterId);
  }

  @Override
  public void tick(long nowMs) {
    shelf.tick();
    requests.tick(nowMs);
    otherDeeds.tick(nowMs);
  }

  private Outcome perform(Guest guest, ContactAction wish, FriendRules rules, long wallMs) {
    return store
        .change(
            guest.characterId,
            guest.realm(),
            NameKeys.of(wish.getName()),
            wallMs,
            (mine, theirs) ->
                new Outcome(
                    new Deeds(mine, theirs, rules, meters).perform(wish.getDeed()),
                    List.of(guest.characterId, theirs.owner().characterId())))
        .orElseGet(() -> new Outcome(NOBODY, List.of()));
  }

  private CompletableFuture<Answer> publish(Guest guest, Deed deed, Outcome outcome) {
    if (outcome.answer().isRefusal()) {
      // The player may have gone by a request that has lapsed, or a character that is deleted.
      return society
          .rereadHere(name(), List.of(guest.characterId))
          .thenApply(_ -> outcome.answer());
    }
    meters
        .counter("throng.contacts.deeds", "deed", deed.name().toLowerCase(Locale.ROOT))
        .increment();
    return society.reread(this, outcome.concerned()).thenApply(_ -> outcome.answer());
  }
}
