package dev.throng.server.store;

import dev.throng.engine.Input;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.goods.MailReply;
import dev.throng.server.store.rows.HoldingJson;
import dev.throng.server.store.rows.LetterRows;
import dev.throng.server.store.sql.StoredText;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads letters, and clears out those that have expired. Calls block. */
final class Mailboxes {
  private static final Logger LOG = LoggerFactory.getLogger(Mailboxes.class);

  static final int EXPIRED_AT_ONCE = 200;

  private final Jdbi jdbi;
  private final Consumer<Input.MailChanged> notices;

  Mailboxes(Jdbi jdbi, Consumer<Input.MailChanged> notices) {
    this.jdbi = jdbi;
    this.notices = notices;
  }

  MailReply answer(long characterId, MailQuery query) {
    return jdbi.withHandle(
        handle ->
            switch (query) {
              case MailQuery.Recipient(String name) -> find(handle, characterId, name);
              case MailQuery.One(long letter) -> page(handle, characterId, letter, 0, 1);
              case MailQuery.Page(int from, int most) ->
                  page(
                      handle,
                      characterId,
                      null,
                      Math.max(0, from),
                      Math.clamp(most, 0, Letter.MAILBOX));
            });
  }

  /** Returns how many it dealt with. Nodes that do this at once each get letters of their own. */
  int expire(Instant now) {
    var changes = new ArrayList<Input.MailChanged>();
    int count =
        jdbi.inTransaction(
            handle -> {
              List<Long> due =
                  handle
                      .select(
                          """
                          select id from letters where expires_at <= ?
                          order by expires_at limit ? for update skip locked
                          """,
                          now,
                          EXPIRED_AT_ONCE)
                      .mapTo(Long.class)
                      .list();
              changes.addAll(clearOut(handle, due));
              return due.size();
            });
    changes.forEach(notices);
    return count;
  }

  /** As {@link LetterRows#clearOut}. */
  static List<Input.MailChanged> clearOut(Handle handle, List<Long> lockedLetters) {
    try {
      return lockedLetters.isEmpty()
          ? List.of()
          : LetterRows.clearOut(handle.getConnection(), lockedLetters);
    } catch (SQLException e) {
      throw new UnableToExecuteStatementException(e, null);
    }
  }

  /** A bot's name has a key of another kind, and a person comes first. */
  private static MailReply find(Handle handle, long asker, String name) {
    String fit = StoredText.write(name);
    return handle
        .select(
            """
            select c.id, c.name, (select count(*) from letters where recipient = c.id) as letters
            from character_names n join characters c on c.id = n.character_id
            where n.name_key in (?, ?) and n.realm = (select realm from characters where id = ?)
            order by n.name_key desc limit 1
            """,
            Roster.foldedKey(fit.strip()),
            "bot:" + fit,
            asker)
        .<MailReply>map(
            (row, _) ->
                new MailReply.Recipient(
                    row.getLong("id"), row.getString("name"), row.getInt("letters")))
        .findOne()
        .orElseGet(MailReply.Nobody::new);
  }

  /** One statement, so that each letter's attachments are those of its version. */
  private static MailReply page(
      Handle handle, long characterId, @Nullable Long only, int from, int most) {
    return handle
        .createQuery(
            """
            select * from (
              select count(*) as total, count(*) filter (where not read) as unread
              from letters where recipient = :who) box
            left join (
              select l.*, (select contents from holdings where holder = l.id),
                (select id from characters c where c.id = l.sender) as living_sender,
                cast(extract(epoch from sent_at) * 1000 as bigint) as sent_ms,
                cast(extract(epoch from expires_at) * 1000 as bigint) as expires_ms
              from letters l where recipient = :who and id = coalesce(:only, id)
              order by sent_at desc, id desc offset :from limit :most) page on true
            order by sent_at desc, id desc
            """)
        .bind("who", characterId)
        .bindByType("only", only, Long.class)
        .bind("from", from)
        .bind("most", most)
        .scanResultSet(
            (results, _) -> {
              try (ResultSet rows = results.get()) {
                rows.next();
                int total = rows.getInt("total");
                int unread = rows.getInt("unread");
                var letters = new ArrayList<Letter>();
                for (boolean more = rows.getLong("id") != 0; more; more = rows.next()) {
                  letter(rows).ifPresent(letters::add);
                }
                return new MailReply.Page(letters, total, unread);
              }
            });
  }

  /** A sender that has been deleted reads as none, since nothing can go back to it. */
  private static Optional<Letter> letter(ResultSet row) throws SQLException {
    try {
      return Optional.of(
          new Letter(
              row.getLong("id"),
              row.getInt("version"),
              row.getLong("recipient"),
              row.getLong("living_sender"),
              StoredText.read(row.getString("sender_name")),
              StoredText.read(row.getString("subject")),
              StoredText.read(row.getString("body")),
              row.getLong("sent_ms"),
              row.getLong("expires_ms"),
              row.getBoolean("read"),
              row.getBoolean("returned"),
              HoldingJson.read(row.getString("contents"))));
    } catch (HoldingJson.Damaged e) {
      LOG.error(
          "Letter {} is hidden until its holding is mended: {}", row.getLong("id"), e.getMessage());
      return Optional.empty();
    }
  }
}
