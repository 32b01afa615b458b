package dev.throng.server.store.social.moderation;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import dev.throng.server.store.social.People;
import dev.throng.server.store.sql.StoredText;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/**
 * Whom a deed is about.
 *
 * @param characterId 0 if only the account was named
 */
public record Subject(long accountId, long characterId, String name) {
  static final Subject NOBODY = new Subject(0, 0, "");

  static Checked<Subject> find(Handle sql, Whom whom) {
    return switch (whom) {
      case Whom.CharacterName named -> byName(sql, named);
      case Whom.CharacterId(long id) ->
          found(
              People.byId(sql, List.of(id)).values().stream().findFirst().map(Subject::of),
              "There is no character with that id.");
      case Whom.AccountName(_, String key) ->
          found(
              sql.select("select account_id from account_names where name_key = ?", key)
                  .mapTo(Long.class)
                  .findOne()
                  .map(id -> new Subject(id, 0, whom.typed())),
              "There is no account of that name.");
      case Whom.AccountId(long id) ->
          found(
              sql.select("select id from accounts where id = ?", id)
                  .map((_, _) -> new Subject(id, 0, whom.typed()))
                  .findOne(),
              "There is no account with that id.");
      case Whom.Reported(long report) ->
          found(
              Reports.find(sql, report)
                  .map(Report::subject)
                  .map(it -> new Subject(it.accountId(), it.characterId(), it.name())),
              "There is no such report.");
    };
  }

  static <T> Checked<T> inSeveral(List<String> realms) {
    return Checked.failed(
        Verdict.INVALID,
        "That name is in several realms, so say which: " + String.join(", ", realms) + ".");
  }

  private static Checked<Subject> byName(Handle sql, Whom.CharacterName named) {
    List<Long> ids =
        sql.createQuery(
                """
                select character_id from character_names
                where name_key = any(:keys) and realm = coalesce(:realm, realm)
                """)
            .bindArray("keys", String.class, named.keys().stream().map(StoredText::write).toList())
            .bind("realm", named.realm())
            .mapTo(Long.class)
            .list();
    Collection<People.Entry> all = People.byId(sql, ids).values();
    if (all.stream().map(People.Entry::accountId).distinct().count() > 1) {
      return inSeveral(all.stream().map(People.Entry::realm).sorted().toList());
    }
    return found(all.stream().findFirst().map(Subject::of), "There is no character of that name.");
  }

  private static Subject of(People.Entry character) {
    return new Subject(character.accountId(), character.characterId(), character.name());
  }

  private static Checked<Subject> found(Optional<Subject> subject, String otherwise) {
    return subject.isPresent()
        ? new Checked.Passed<>(subject.get())
        : Checked.failed(Verdict.UNKNOWN, otherwise);
  }
}
