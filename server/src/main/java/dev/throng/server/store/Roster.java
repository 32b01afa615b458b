package dev.throng.server.store;

import com.ibm.icu.text.Normalizer2;
import dev.throng.engine.Identity;
import dev.throng.engine.Input;
import dev.throng.server.store.rows.IdentityColumns;
import dev.throng.server.store.rows.WhereaboutsJson;
import dev.throng.server.zone.Whereabouts;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.RowMapper;

/** Which characters exist, whose they are and what they are called. Calls block. */
public final class Roster {
  private static final String COLUMNS =
      "id, account_id, realm, whereabouts, " + IdentityColumns.NAMES;
  private static final RowMapper<Entry> ENTRY =
      (row, _) ->
          new Entry(
              row.getLong("id"),
              row.getLong("account_id"),
              row.getString("realm"),
              IdentityColumns.identity(row),
              IdentityColumns.level(row),
              WhereaboutsJson.read(row).orElse(Whereabouts.START));

  private static final Normalizer2 FOLD = Normalizer2.getNFKCCasefoldInstance();

  private final Jdbi jdbi;
  private final Consumer<Input.MailChanged> notices;

  /** One character. */
  public record Entry(
      long characterId,
      long accountId,
      String realm,
      Identity identity,
      int level,
      Whereabouts whereabouts) {}

  /** What came of asking for a new character. */
  public sealed interface Creation {
    record Created(Entry character) implements Creation {}

    record NameTaken() implements Creation {}

    record NoRoom() implements Creation {}
  }

  Roster(Jdbi jdbi, Consumer<Input.MailChanged> notices) {
    this.jdbi = jdbi;
    this.notices = notices;
  }

  /** The key by which a name is found. It ignores case and no more, and Unicode keeps it stable. */
  public static String foldedKey(String name) {
    return "fold1:" + FOLD.normalize(name);
  }

  /** The account's characters, oldest first. */
  public List<Entry> of(long accountId) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    "select <columns> from characters where account_id = ? order by id", accountId)
                .define("columns", COLUMNS)
                .map(ENTRY)
                .list());
  }

  /** The one that the account entered the realm with last, or else its oldest there. */
  public Optional<Entry> lastPlayed(long accountId, String realm) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    """
                    select <columns> from characters where account_id = ? and realm = ?
                    order by entered_at desc nulls last, id limit 1
                    """,
                    accountId,
                    realm)
                .define("columns", COLUMNS)
                .map(ENTRY)
                .findOne());
  }

  /** Whether none of the account's characters has entered since this one did. */
  public boolean isLastToEnter(Entry character) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    """
                    select id from characters where account_id = ? and entered_at is not null
                    order by entered_at desc fetch first row with ties
                    """,
                    character.accountId())
                .mapTo(Long.class)
                .list()
                .contains(character.characterId()));
  }

  /**
   * Makes a character, unless another in the realm holds any of the name's keys.
   *
   * @param most how many the account may have in the realm
   */
  public Creation create(
      long accountId, String realm, Identity who, Set<String> nameKeys, int most) {
    return jdbi.inTransaction(
        handle -> {
          // The lock makes the count hold until the commit.
          handle.execute("select from accounts where id = ? for no key update", accountId);
          Optional<Entry> created =
              handle
                  .createQuery(
                      """
                      insert into characters (account_id, realm, name, family_name, class, appearance)
                      select :account, :realm, :name, :family, :class, cast(:appearance as json) where :most >
                        (select count(*) from characters where account_id = :account and realm = :realm)
                      returning *
                      """)
                  .bind("account", accountId)
                  .bind("realm", realm)
                  .bind("name", who.name())
                  .bind("family", who.familyName())
                  .bind("class", who.kind())
                  .bind("appearance", IdentityColumns.appearanceOf(who))
                  .bind("most", most)
                  .map(ENTRY)
                  .findOne();
          if (created.isEmpty()) {
            return new Creation.NoRoom();
          }
          if (!takeName(handle, created.get(), nameKeys)) {
            handle.rollback();
            return new Creation.NameTaken();
          }
          return new Creation.Created(created.get());
        });
  }

  /**
   * Deletes the character, frees its name, and sends back what others had mailed to it. Its holding
   * stays, fenced, so that the ledger still balances.
   */
  public void delete(Entry character) {
    long id = character.characterId();
    jdbi.inTransaction(
            handle -> {
              // It waits for each letter that is being posted to it, and later ones are refused.
              handle.execute("select from characters where id = ? for update", id);
              handle.execute("update holdings set epoch = epoch + 1 where holder = ?", id);
              List<Long> letters =
                  handle
                      .select(
                          "select id from letters where recipient = ? order by id for update", id)
                      .mapTo(Long.class)
                      .list();
              List<Input.MailChanged> changes = Mailboxes.clearOut(handle, letters);
              handle.execute("delete from characters where id = ?", id);
              handle.execute("delete from character_names where character_id = ?", id);
              handle.execute("delete from scores where character_id = ?", id);
              return changes;
            })
        .forEach(notices);
  }

  /**
   * The bots with these names, by name. A new one gets an account of its own, which has neither a
   * password nor a name key. Its character's key is of a kind that no person's name gives. Old and
   * new alike take on the class and the appearance that are given.
   */
  public Map<String, Entry> bots(String realm, Collection<Identity> bots) {
    List<String> names = bots.stream().map(Identity::name).toList();
    return jdbi.withHandle(
        handle -> {
          handle
              .createUpdate(
                  """
                  with named as (
                    insert into character_names (name_key, realm, character_id)
                    select 'bot:' || name, :realm, nextval('character_ids') from (
                      select name from unnest(:names) name where not exists (
                        select from character_names where name_key = 'bot:' || name and realm = :realm)
                      order by name) missing
                    on conflict do nothing
                    returning character_id, substr(name_key, 5) as name
                  ), born as (
                    insert into characters (id, account_id, realm, name)
                    select character_id, nextval('account_ids'), :realm, name from named
                    returning account_id, name
                  )
                  insert into accounts (id, name) select account_id, name from born
                  """)
              .bind("realm", realm)
              .bindArray("names", String.class, names)
              .execute();
          dress(handle, realm, bots);
          return handle
              .createQuery(
                  """
                  select <columns> from characters where id = any(array(
                    select character_id from character_names
                    where name_key = any(:keys) and realm = :realm))
                  """)
              .define("columns", COLUMNS)
              .bind("realm", realm)
              .bindArray("keys", String.class, names.stream().map("bot:"::concat).toList())
              .map(ENTRY)
              .collectToMap(bot -> bot.identity().name(), bot -> bot);
        });
  }

  /** Locks only the rows that differ, and in order, so that two requests cannot deadlock. */
  private static void dress(Handle handle, String realm, Collection<Identity> bots) {
    handle
        .createUpdate(
            """
            update characters set class = due.class, appearance = cast(due.appearance as json)
            from (
              select c.id, b.class, b.appearance
              from unnest(:names, :classes, :appearances) b (name, class, appearance)
              join character_names n on n.name_key = 'bot:' || b.name and n.realm = :realm
              join characters c on c.id = n.character_id
              where (c.class, cast(c.appearance as text)) is distinct from (b.class, b.appearance)
              order by c.id for no key update of c) due
            where characters.id = due.id
            """)
        .bind("realm", realm)
        .bindArray("names", String.class, bots.stream().map(Identity::name).toList())
        .bindArray("classes", String.class, bots.stream().map(Identity::kind).toList())
        .bindArray(
            "appearances", String.class, bots.stream().map(IdentityColumns::appearanceOf).toList())
        .execute();
  }

  /** Goes in key order, so that two who race for a name cannot deadlock. */
  private static boolean takeName(Handle handle, Entry character, Set<String> nameKeys) {
    return nameKeys.size()
        == handle
            .createUpdate(
                """
                insert into character_names (name_key, realm, character_id)
                select key, :realm, :id from unnest(:keys) key order by key
                on conflict do nothing
                """)
            .bind("realm", character.realm())
            .bind("id", character.characterId())
            .bindArray("keys", String.class, nameKeys)
            .execute();
  }
}
