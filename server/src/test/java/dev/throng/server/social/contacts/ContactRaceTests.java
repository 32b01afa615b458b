package dev.throng.server.social.contacts;

import static dev.throng.server.account.Http.race;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.rules.FriendRules;
import dev.throng.protocol.message.ContactAction.Deed;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.store.Roster;
import dev.throng.server.store.Store;
import dev.throng.server.store.TestDatabase;
import dev.throng.server.text.NameKeys;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Transactions that run at once, which the simulation's one thread cannot show. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ContactRaceTests {
  private static final int CHARACTERS = 12;
  private static final FriendRules RULES = new FriendRules(3, 100, 100, Duration.ofDays(1));

  private final TestDatabase database = TestDatabase.create();
  private final SimpleMeterRegistry meters = new SimpleMeterRegistry();
  @AutoClose private final Store store;

  ContactRaceTests() throws IOException {
    store = Store.open(database.url(), Duration.ofSeconds(30), meters);
  }

  @BeforeEach
  void enrol() {
    database.execute("truncate contacts, character_names, characters, accounts cascade");
    database.execute(
        """
        with account as (
          insert into accounts (id, name) select n, 'c' || n from generate_series(1, ?) n returning *),
        named as (insert into character_names select 'fold1:' || name, 'r', id from account)
        insert into characters (id, account_id, realm, name, class)
        select id, id, 'r', name, 'sailor' from account
        """,
        CHARACTERS);
  }

  @Test
  void requestsThatCrossMakeFriends() {
    assertThat(race(CHARACTERS, i -> act(i + 1, Deed.REQUEST, (i ^ 1) + 1)))
        .containsOnly(Verdict.ACCEPTED);

    assertThat(database.select("select tie from contacts"))
        .hasSize(CHARACTERS)
        .containsOnly("friend");
  }

  @Test
  void lastPlacesOnAListAreEachFilledOnce() {
    IntStream.rangeClosed(2, CHARACTERS).forEach(other -> act(1, Deed.REQUEST, other));

    assertThat(race(CHARACTERS - 1, i -> act(i + 2, Deed.ACCEPT, 1)))
        .containsOnly(Verdict.ACCEPTED, Verdict.NO_ROOM)
        .filteredOn(Verdict.ACCEPTED::equals)
        .hasSize(RULES.mostFriends());
  }

  @Test
  void deletionLeavesNoRowWhateverIsDoneMeanwhile() {
    act(1, Deed.REQUEST, 2);
    act(2, Deed.ACCEPT, 1);
    act(3, Deed.BLOCK, 1);
    act(1, Deed.BLOCK, 4);
    act(3, Deed.BLOCK, 4);
    List<Roster.Entry> doomed =
        List.of(store.roster().of(1).getFirst(), store.roster().of(2).getFirst());

    race(
        CHARACTERS - 2,
        i -> {
          if (i < doomed.size()) {
            store.roster().delete(doomed.get(i));
            return Verdict.ACCEPTED;
          }
          act(i + 3, Deed.REQUEST, 1);
          return act(i + 3, Deed.BLOCK, 2);
        });

    assertThat(database.select("select character_id || ' ' || other from contacts"))
        .containsExactly("3 4");
  }

  private Verdict act(long self, Deed deed, long other) {
    return store
        .social()
        .contacts()
        .change(
            self,
            "r",
            NameKeys.of("c" + other),
            0,
            (mine, theirs) -> new Deeds(mine, theirs, RULES, meters).perform(deed).verdict())
        .orElse(Verdict.UNKNOWN);
  }
}
