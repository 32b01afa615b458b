package dev.throng.server.store;

import com.ibm.icu.text.Normalizer2;
import dev.throng.engine.Identity;
import dev.throng.engine.Input;
import dev.throng.server.store.rows.IdentityColumns;
import dev.throng.server.store.rows.LetterRows;
import dev.throng.server.store.rows.WhereaboutsJson;
import dev.throng.server.store.social.contacts.ContactStore;
import dev.throng.server.store.social.guild.GuildChange;
import dev.throng.server.store.social.party.PartyStore;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.store.sql.RowLocks;
import dev.throng.server.zone.Whereabouts;
import java.util.ArrayList;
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
  static final String COLUMNS = "id, account_id, realm, whereabouts, " + IdentityColumns.NAMES;
  static final RowMapper<Entry> ENTRY =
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
  private final RowLocks locks;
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

  /** What came of asking to delete one. */
  public sealed interface Deletion {
    /** With those whose contacts, party or guild have changed by it, invitations included. */
    record Deleted(Set<Long> contacts, Set<Long> fellows, Set<Long> guildmates)
        implements Deletion {}

    /** It is the last member of a guild, whose goods nobody could reach afterwards. */
    record BankNotEmpty() implements Deletion {}
  }

  Roster(Jdbi jdbi, RowLocks locks, Consumer<Input.MailChanged> notices) {
    this.jdbi = jdbi;
    this.locks = locks;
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
          String count = "select count(*) from characters where account_id = ? and realm = ?";
          if (handle.select(count, accountId, realm).mapTo(Integer.class).one() >= most) {
            return new Creation.NoRoom();
          }
          Entry created =
              handle
                  .createQuery(
                      """
                      insert into characters (account_id, realm, name, family_name, class, appearance)
                      values (:account, :realm, :name, :family, :class, cast(:appearance as json))
                      returning <columns>
                      """)
                  .define("columns", COLUMNS)
                  .bind("account", accountId)
                  .bind("realm", realm)
                  .bind("name", who.name())
                  .bind("family", who.familyName())
                  .bind("class", who.kind())
                  .bind("appearance", IdentityColumns.appearanceOf(who))
                  .map(ENTRY)
                  .one();
          if (!takeName(handle, created, nameKeys)) {
            handle.rollback();
            return new Creation.NameTaken();
          }
          return new Creation.Created(created);
        });
  }

  /**
   * Deletes the character, frees its name, and sends back what others had mailed to it. Its holding
   * stays, fenced, so that the ledger still balances.
   */
  public Deletion delete(Entry character) {
    var mail = new ArrayList<Input.MailChanged>();
    Deletion outcome = jdbi.inTransaction(handle -> delete(handle, character, mail));
    mail.forEach(notices);
    return outcome;
  }

  /**
   * The bots with these names, by name. A new one gets an account of its own, which has neither a
   * password nor a name key. Its character's key is of a kind that no person's name gives. Old and
   * new alike take on the class and the appearance that are given.
   */
  public Map<String, Entry> bots(String realm, Collection<Identity> bots) {
    return jdbi.withHandle(handle -> new Bots(handle, realm, bots).enlist());
  }

  private Deletion delete(Handle handle, Entry character, List<Input.MailChanged> mail) {
    long id = character.characterId();
    // It waits for each letter that is being posted to it, and later ones are refused.
    handle.execute("select from characters where id = ? for update", id);
    handle.execute("update holdings set epoch = epoch + 1 where holder = ?", id);
    List<Input.MailChanged> returned = LetterRows.clearOut(handle, lockMail(handle, id));
    Optional<Set<Long>> guildmates = GuildChange.erase(handle, id, System.currentTimeMillis());
    if (guildmates.isEmpty()) {
      handle.rollback();
      return new Deletion.BankNotEmpty();
    }
    mail.addAll(returned);
    handle.execute("delete from characters where id = ?", id);
    Set<Long> fellows = PartyStore.forget(handle, character.realm(), id);
    handle.execute("delete from character_names where character_id = ?", id);
    handle.execute("delete from scores where character_id = ?", id);
    handle.execute("delete from guild_takings where character_id = ?", id);
    return new Deletion.Deleted(ContactStore.forget(handle, id), fellows, guildmates.get());
  }

  private List<Long> lockMail(Handle handle, long recipient) {
    List<Long> found =
        handle
            .select("select id from letters where recipient = ? order by id", recipient)
            .mapTo(Long.class)
            .list();
    var locked = new ArrayList<Long>();
    var lock = new Pipeline();
    locks.take(
        lock,
        "select id, recipient from letters where id",
        found,
        "for update",
        row -> {
          if (row.getLong("recipient") == recipient) { // Or it has gone back meanwhile.
            locked.add(row.getLong("id"));
          }
        });
    lock.run(handle);
    return locked;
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
