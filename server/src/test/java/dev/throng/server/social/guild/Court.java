package dev.throng.server.social.guild;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.document.Binder;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Node;
import dev.throng.content.document.Parser;
import dev.throng.content.document.Place;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.store.Roster.Deletion;
import dev.throng.server.store.Store;
import dev.throng.server.store.TestDatabase;
import dev.throng.server.store.social.guild.GuildStore;
import dev.throng.server.text.Names;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * Deeds in PostgreSQL, with no node around them. Ada leads the Owls, Bob and Cy are its officers
 * and Di is a member, so there is room for one more. Eve, Fay and Gus are in no guild.
 */
final class Court {
  static final int LEADER = 1;
  static final int OFFICER = 2;
  static final int MEMBER = 3;

  private static final List<String> CAST = List.of("Ada", "Bob", "Cy", "Di", "Eve", "Fay", "Gus");
  private static final TestDatabase DATABASE = TestDatabase.create();
  private static final Store STORE = open();
  private static final Handle SQL = Jdbi.open(DATABASE.url());

  final Rulebook rules;
  long nowMs = System.currentTimeMillis(); // A deletion goes by the real clock.

  private final GuildStore guilds = STORE.social().guilds();

  Court() throws DocumentException {
    String yaml = "{version: 1, guilds: {capacity: 5}, currencies: {gold: {name: Gold, max: 999}}}";
    rules =
        Binder.bind(
            (Node.Mapping) Parser.parseText(yaml, new Place.Named("rules")), Rulebook.class);
    execute(
        """
        delete from characters; delete from character_names; delete from contacts;
        delete from guilds; delete from guild_names; delete from guild_members;
        delete from guild_invitations; delete from holdings
        """);
    for (String name : CAST) {
      execute(
          """
          with named as (insert into character_names values (?, 'r', ?) returning character_id id)
          insert into characters (id, account_id, realm, name, class)
          select id, id, 'r', ?, 'sailor' from named
          """,
          Names.loginKey(name),
          idOf(name),
          name);
    }
    does("Ada", it -> Tenure.create(it, "Owls"));
    for (String name : List.of("Cy", "Bob", "Di")) {
      nowMs++;
      does("Ada", it -> Recruiting.invite(it, name));
      does(name, it -> Recruiting.accept(it, "Owls"));
    }
    does("Ada", it -> Governing.setRank(it, "Bob", OFFICER));
    does("Ada", it -> Governing.setRank(it, "Cy", OFFICER));
  }

  static long idOf(String name) {
    return CAST.indexOf(name) + 1L;
  }

  static Outcome leave(Sitting sitting) {
    return Tenure.leave(sitting, Set.of());
  }

  Verdict tries(String name, Function<Sitting, Outcome> deed) {
    Outcome outcome =
        guilds
            .change(nowMs, change -> deed.apply(new Sitting(change, idOf(name), name, "r", rules)))
            .result();
    Verdict verdict = outcome.answer().verdict();
    if (verdict != Verdict.ACCEPTED) {
      assertThat(outcome.answer().message()).as("why it is %s", verdict).endsWith(".");
    }
    return verdict;
  }

  void does(String name, Function<Sitting, Outcome> deed) {
    assertThat(tries(name, deed)).isEqualTo(Verdict.ACCEPTED);
  }

  Deletion delete(String name) {
    return STORE.roster().delete(STORE.roster().of(idOf(name)).getFirst());
  }

  void lastSaw(String name) {
    execute("update characters set saved_at = ? where name = ?", Instant.ofEpochMilli(nowMs), name);
  }

  void fillBank() {
    execute(
        "insert into holdings (holder, kind, contents) select id, 'guild', cast(? as json) from guilds",
        "{\"v\": 1, \"purse\": {\"gold\": 1}}");
  }

  void block(String blocker, String other) {
    execute("insert into contacts values (?, ?, 'blocked', now())", idOf(blocker), idOf(other));
  }

  GuildStore.Seat seatOf(String name) {
    return guilds.ties(List.of(idOf(name)), Map.of(), nowMs).seats().get(idOf(name));
  }

  /**
   * Of all guilds, such as "Ada Leader". Each guild must have its leader alone in the first rank.
   */
  List<String> members() {
    assertThat(
            select(
                """
                select name from guilds g where array[leader] <> array(
                  select character_id from guild_members m where m.guild = g.id and rank = 1)
                """))
        .isEmpty();
    return select(
        """
        select concat_ws(' ', c.name, r.name) from guild_members m
        left join characters c on c.id = m.character_id
        left join guild_ranks r on r.guild = m.guild and r.id = m.rank order by character_id
        """);
  }

  void execute(String statement, Object... values) {
    SQL.execute(statement, values);
  }

  List<String> select(String query, Object... values) {
    return SQL.select(query, values).mapTo(String.class).list();
  }

  private static Store open() {
    try {
      return Store.open(DATABASE.url(), Duration.ofSeconds(30), new SimpleMeterRegistry());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
