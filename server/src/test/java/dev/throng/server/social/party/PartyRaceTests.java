package dev.throng.server.social.party;

import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Identity;
import dev.throng.engine.rules.PartyRules;
import dev.throng.protocol.message.PartyAction;
import dev.throng.protocol.message.PartyAction.Deed;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.store.Roster;
import dev.throng.server.store.Store;
import dev.throng.server.store.TestDatabase;
import dev.throng.server.store.social.party.StoredParty;
import dev.throng.server.text.NameKeys;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Threads stand for nodes, which meet only in the database. */
class PartyRaceTests {
  private static final TestDatabase DATABASE = TestDatabase.create();
  private static final long NOW_MS = 1_000_000;

  @AutoClose private static Store store;
  private static int tests;

  private final String realm = "r" + tests++;
  private final List<Roster.Entry> people = new ArrayList<>();
  private final Set<Long> online = new HashSet<>();

  @BeforeAll
  static void open() throws IOException {
    store = Store.open(DATABASE.url(), Duration.ofSeconds(30), new SimpleMeterRegistry());
  }

  @BeforeEach
  void populate() {
    for (char letter = 'a'; letter <= 'l'; letter++) {
      String name = "Sailor" + letter;
      var created =
          (Roster.Creation.Created)
              store
                  .roster()
                  .create(letter, realm, Identity.of(name, ""), Set.copyOf(NameKeys.of(name)), 1);
      people.add(created.character());
      online.add(created.character().characterId());
    }
  }

  @Test
  void tenWhoAcceptAtOnceFillOnePartyAndNoMore() {
    IntStream.rangeClosed(1, 10)
        .forEach(i -> assertThat(act(0, Deed.INVITE, i)).isEqualTo(ACCEPTED));
    assertThat(act(0, Deed.INVITE, 11)).isEqualTo(Verdict.NO_ROOM);

    List<Verdict> verdicts = atOnce(10, i -> act(i + 1, Deed.ACCEPT, 0));

    assertThat(verdicts).filteredOn(ACCEPTED::equals).hasSize(4);
    assertThat(verdicts).containsOnly(ACCEPTED, Verdict.NO_ROOM);
    assertThat(parties())
        .singleElement()
        .satisfies(party -> assertThat(party.members()).hasSize(5));
  }

  @Test
  void oneWhoAcceptsTenInvitationsAtOnceJoinsOneParty() {
    IntStream.rangeClosed(1, 10).forEach(i -> act(i, Deed.INVITE, 0));
    assertThat(act(11, Deed.INVITE, 0)).isEqualTo(Verdict.NO_ROOM);

    assertThat(atOnce(10, i -> act(0, Deed.ACCEPT, i + 1))).containsOnlyOnce(ACCEPTED);
    assertThat(parties()).hasSize(1);
  }

  @Test
  void anyDeedsAtOnceLeaveSoundPartiesAndDeletionLeavesNothing() {
    List<Deed> deeds =
        List.of(
            Deed.INVITE,
            Deed.INVITE,
            Deed.ACCEPT,
            Deed.ACCEPT,
            Deed.ACCEPT,
            Deed.LEAVE,
            Deed.KICK,
            Deed.PASS_LEAD,
            Deed.DECLINE);
    List<Long> joins =
        atOnce(
            6,
            seed -> {
              var random = new SplittableRandom(seed);
              long joined = 0;
              for (int i = 0; i < 60; i++) {
                Deed deed = deeds.get(random.nextInt(deeds.size()));
                joined +=
                    act(random.nextInt(6), deed, random.nextInt(6)) == ACCEPTED
                            && deed == Deed.ACCEPT
                        ? 1
                        : 0;
                assertThat(parties())
                    .allMatch(
                        party ->
                            party.has(party.leader())
                                && party.members().size() >= 2
                                && party.members().size() <= 5);
              }
              return joined;
            });
    assertThat(joins).anyMatch(count -> count > 0);
    act(6, Deed.INVITE, 7);
    act(6, Deed.INVITE, 8);
    act(7, Deed.ACCEPT, 6);
    store
        .social()
        .parties()
        .change(
            realm,
            rows -> {
              rows.tickets().add(people.get(6).characterId(), "delve", List.of("oar"), NOW_MS);
              return true;
            });

    atOnce(
        people.size(),
        i -> {
          store.roster().delete(people.get(i));
          return i;
        });

    for (String table :
        List.of("parties", "party_members", "party_invitations", "finder_tickets")) {
      assertThat(DATABASE.select("select realm from " + table + " where realm = ?", realm))
          .as(table)
          .isEmpty();
    }
  }

  private Verdict act(int who, Deed deed, int whom) {
    var action =
        PartyAction.newBuilder().setDeed(deed).setName(people.get(whom).identity().name()).build();
    long self = people.get(who).characterId();
    return store
        .social()
        .parties()
        .change(
            realm,
            rows -> new Deeds(rows, PartyRules.DEFAULT, self, online, NOW_MS).perform(action))
        .result()
        .verdict();
  }

  private List<StoredParty> parties() {
    return store.social().parties().look(realm, rows -> rows.parties().of(online));
  }

  private static <T> List<T> atOnce(int count, IntFunction<T> deed) {
    var start = new Phaser(count);
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      List<CompletableFuture<T>> results =
          IntStream.range(0, count)
              .mapToObj(
                  i ->
                      CompletableFuture.supplyAsync(
                          () -> {
                            start.arriveAndAwaitAdvance();
                            return deed.apply(i);
                          },
                          threads))
              .toList();
      return results.stream().map(CompletableFuture::join).toList();
    }
  }
}
