package dev.throng.server.store;

import dev.throng.engine.Input;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.goods.MailReply;
import dev.throng.server.store.rows.HoldingJson;
import dev.throng.server.store.rows.LetterRows;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.store.sql.RowLocks;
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
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads letters, and clears out those that have expired. Calls block. */
final class Mailboxes {
  private static final Logger LOG = LoggerFactory.getLogger(Mailboxes.class);

  static final int EXPIRED_AT_ONCE = 200;

  private final Jdbi jdbi;
  private final RowLocks locks;
  private final Consumer<Input.MailChanged> notices;

  Mailboxes(Jdbi jdbi, RowLocks locks, Consumer<Input.MailChanged> notices) {
    this.jdbi = jdbi;
    this.locks = locks;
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
              List<Long> found =
                  handle
                      .select(
                          "select id from letters where expires_at <= ? order by expires_at limit ?",
                          now,
                          EXPIRED_AT_ONCE)
                      .mapTo(Long.class)
                      .list();
              var due = new ArrayList<Long>();
              var lock = new Pipeline();
              // A letter's expiry is never put off, only taken away.
              locks.take(
                  lock,
                  "select id from letters where expires_at is not null and id",
                  found,
                  "for update skip locked",
                  row -> due.add(row.getLong(1)));
              lock.run(handle);
              changes.addAll(LetterRows.clearOut(handle, due));
              return due.size();
            });
    changes.forEach(notices);
    return count;
  }

  /** A bot's name has a key of another kind, and a person comes first. */
  private static MailReply find(Handle handle, long asker, String name) {
    String fit = StoredText.write(name);
    return handle
        .select(
            """
            with named as materialized (
              select character_id from character_names
              where name_key in (?, ?) and realm = (select realm from characters where id = ?)
              order by name_key desc limit 1),
            box as materialized (
              select count(*) as letters from letters
              where recipient = (select character_id from named)),
            block as materialized (
              select count(*) > 0 as blocked from contacts
              where tie = 'blocked'
                and ((character_id = (select character_id from named) and other = ?)
                  or (character_id = ? and other = (select character_id from named))))
            select c.id, c.name, box.letters, block.blocked from characters c, box, block
            where c.id = (select character_id from named)
            """,
            Roster.foldedKey(fit.strip()),
            "bot:" + fit,
            asker,
            asker,
            asker)
        .<MailReply>map(
            (row, _) ->
                row.getBoolean("blocked")
                    ? new MailReply.Blocked(row.getString("name"))
                    : new MailReply.Recipient(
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
            with box as materialized (
              select count(*) as total, count(*) filter (where not read) as unread
              from letters where recipient = :who),
            page as materialized (
              select id, version, recipient, sender, sender_name, subject, body, read, returned,
                (select contents from holdings where holder = l.id), sent_at,
                cast(extract(epoch from sent_at) * 1000 as bigint) as sent_ms,
                cast(extract(epoch from expires_at) * 1000 as bigint) as expires_ms
              from letters l where recipient = :who and id = coalesce(:only, id)
              order by sent_at desc, id desc offset :from limit :most),
            living as materialized (
              select id from characters where id = any(array(select sender from page)))
            select box.*, page.*, living.id as living_sender
            from box left join page on true left join living on living.id = page.sender
            order by page.sent_at desc, page.id desc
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
