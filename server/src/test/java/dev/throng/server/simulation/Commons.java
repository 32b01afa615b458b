package dev.throng.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.GuildVault;
import dev.throng.engine.Game;
import dev.throng.engine.goods.BankAccess;
import dev.throng.engine.goods.BankReply;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.community.Community;
import dev.throng.server.store.Roster;
import dev.throng.server.store.SocialStore;
import dev.throng.server.store.Store;
import dev.throng.server.store.TestDatabase;
import dev.throng.server.store.rows.GuildBanks;
import dev.throng.server.text.NameKeys;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jdbi.v3.core.Jdbi;

/**
 * The {@link Isles} with all of social life, whose tables are in PostgreSQL. Its calls block the
 * simulation's one thread, so a seed still decides everything. There can be one at a time.
 */
final class Commons {
  static final TestDatabase DATABASE = TestDatabase.create();
  private static final Store WHOLE = open();
  static final SocialStore STORE = WHOLE.social();

  private static final String EMPTY_ALL =
      """
      do $$ declare name text; begin
        set local session_replication_role = replica;
        for name in select tablename from pg_tables
          where schemaname = current_schema and tablename not like 'flyway%'
        loop execute format('delete from %I', name); end loop;
      end $$
      """;

  private static final Jdbi BANKS = Jdbi.create(Jdbi.open(DATABASE.url()).getConnection());

  final TestRealm realm;

  /** The town is on the first node, and with two the harbour opens on the second. */
  Commons(Game game, long seed, int nodes) {
    this(game, seed, nodes, _ -> {});
  }

  Commons(Game game, long seed, int nodes, Consumer<TestRealm.Plan> choices) {
    DATABASE.execute(EMPTY_ALL);
    realm =
        Isles.cluster(
            game,
            seed,
            nodes,
            choices.andThen(
                plan ->
                    plan.society =
                        (means, thread, random) -> Community.found(means, STORE, thread, random)));
    realm.store.vault.guilds().seatBy(Commons::seatOf);
  }

  /** Makes a character that has never played, whose account has the same id. */
  long enrol(String name) {
    long id = realm.createCharacter(name, TestRealm.at(0, 0));
    DATABASE.execute(
        """
        with account as (insert into accounts (id, name) values (?, ?) returning id, name),
        named as (insert into character_names select ?, 'r', id from account)
        insert into characters (id, account_id, realm, name, class)
        select id, id, 'r', name, 'sailor' from account
        """,
        id,
        name,
        NameKeys.of(name).getFirst());
    return id;
  }

  /** Deletes the character of one who has left, as an api node does. */
  void delete(Player player) {
    Roster roster = WHOLE.roster();
    var deleted = (Roster.Deletion.Deleted) roster.delete(roster.of(player.characterId).getFirst());
    Community.announce(realm.nodes.getFirst().society.means().peers(), deleted);
  }

  Player inTown(String name) {
    return Isles.settled(realm, realm.logIn(enrol(name), name));
  }

  Player inHarbour(String name) {
    Player player = inTown(name);
    Isles.go(realm, player, Isles.TO_HARBOUR, "harbour");
    return player;
  }

  /** Does not wait. The result is empty if the session ends first. */
  CompletableFuture<Optional<ActionResult>> begin(Player player, Action.Builder action) {
    var result = new CompletableFuture<Optional<ActionResult>>();
    player.core.act(action.build(), realm.time.nanos() / 1e6, result::complete);
    return result;
  }

  /** Waits for the answer, and then for long enough that others have heard of it. */
  ActionResult act(Player player, Action.Builder action) {
    var result = begin(player, action);
    realm.await(player + " is answered", 15, result::isDone);
    realm.run(0.3);
    return result.join().orElseThrow();
  }

  void succeed(Player player, Action.Builder action) {
    ActionResult result = act(player, action);
    assertThat(result.getVerdict()).as(result.getMessage()).isEqualTo(Verdict.ACCEPTED);
  }

  /** All of a kind that a player has been sent, oldest first. */
  static <M> List<M> told(Player player, Predicate<Envelope> has, Function<Envelope, M> get) {
    return player.heard.stream().filter(has).map(get).toList();
  }

  /** Goods are in the fake store, so its banks are told who is in which guild. */
  private static Optional<GuildVault.Seat> seatOf(long characterId) {
    if (!(GuildBanks.read(BANKS, characterId) instanceof BankReply.Seen bank)) {
      return Optional.empty();
    }
    BankAccess may = bank.access();
    return Optional.of(
        new GuildVault.Seat(
            may.guild(), bank.guildName(), may.deposits(), may.withdraws(), may.limit()));
  }

  private static Store open() {
    try {
      return Store.open(DATABASE.url(), Duration.ofSeconds(30), new SimpleMeterRegistry());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
