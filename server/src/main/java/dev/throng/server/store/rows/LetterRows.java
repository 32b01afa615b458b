package dev.throng.server.store.rows;

import static dev.throng.server.store.sql.Pipeline.longs;
import static dev.throng.server.store.sql.Pipeline.texts;

import dev.throng.engine.Input;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.LetterChange;
import dev.throng.engine.goods.LetterChange.Deed;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.store.sql.StoredText;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The SQL that changes letters. Whoever calls it has locked their rows. */
public final class LetterRows {
  private LetterRows() {}

  /** Deeds go in the order in which they can befall one letter. */
  static void write(Pipeline pipeline, List<LetterChange> changes) {
    var posted = new ArrayList<Letter>();
    var handled = new TreeMap<Deed, List<Long>>();
    for (LetterChange change : changes) {
      switch (change) {
        case LetterChange.Posted(Letter letter) -> posted.add(letter);
        case LetterChange.Handled(Letter letter, Deed deed) ->
            handled.computeIfAbsent(deed, _ -> new ArrayList<>()).add(letter.id());
      }
    }
    post(pipeline, posted);
    handled.forEach((deed, ids) -> handle(pipeline, deed, ids));
  }

  /**
   * Takes letters out of their mailboxes, as far as that loses nothing. One that is empty is
   * deleted, and one that has attachments goes back. If it has nobody to go back to, it stays for
   * ever.
   *
   * @return what to tell those whose mailboxes have changed, once it is committed
   */
  public static List<Input.MailChanged> clearOut(Connection connection, Collection<Long> ids)
      throws SQLException {
    var deleted = new ArrayList<Long>();
    var returned = new ArrayList<Long>();
    var kept = new ArrayList<Long>();
    var arrivals = new TreeMap<Long, Boolean>();
    var look = new Pipeline();
    look.query(
        row -> {
          if (row.getBoolean("full") && !row.getBoolean("returnable")) {
            kept.add(row.getLong("id"));
            return;
          }
          arrivals.putIfAbsent(row.getLong("recipient"), false);
          if (row.getBoolean("full")) {
            returned.add(row.getLong("id"));
            arrivals.put(row.getLong("sender"), true);
          } else {
            deleted.add(row.getLong("id"));
          }
        },
        """
        select id, recipient, sender, exists (select from holdings where holder = l.id) as full,
          not returned and exists (select from characters c where c.id = l.sender) as returnable
        from letters l where id = any(?)
        """,
        (Object) longs(ids, id -> id));
    look.run(connection);

    var unread = new HashMap<Long, Integer>();
    var act = new Pipeline();
    handle(act, Deed.DELETED, deleted);
    handle(act, Deed.RETURNED, returned);
    act.forIds(kept, "update letters set expires_at = null where id = any(?)");
    countUnread(act, arrivals.keySet(), unread);
    act.run(connection);
    var notices = new ArrayList<Input.MailChanged>();
    arrivals.forEach(
        (id, arrived) ->
            notices.add(new Input.MailChanged(id, unread.getOrDefault(id, 0), arrived)));
    return notices;
  }

  static void countUnread(
      Pipeline pipeline, Collection<Long> characterIds, Map<Long, Integer> into) {
    if (!characterIds.isEmpty()) {
      pipeline.query(
          row -> into.put(row.getLong(1), row.getInt(2)),
          """
          select who, (select count(*) from letters where recipient = who and not read)
          from unnest(?) who
          """,
          (Object) longs(characterIds, id -> id));
    }
  }

  private static void post(Pipeline pipeline, List<Letter> letters) {
    pipeline.change(
        letters.size(),
        """
        insert into letters (id, recipient, sender, sender_name, subject, body, sent_at, expires_at)
        select id, recipient, sender, sender_name, subject, body,
          timestamptz 'epoch' + sent * interval '1 millisecond',
          timestamptz 'epoch' + nullif(expires, 0) * interval '1 millisecond'
        from unnest(?, ?, ?, ?, ?, ?, ?, ?)
          n (id, recipient, sender, sender_name, subject, body, sent, expires)
        """,
        longs(letters, Letter::id),
        longs(letters, Letter::recipient),
        longs(letters, Letter::sender),
        texts(letters, letter -> StoredText.write(letter.senderName())),
        texts(letters, letter -> StoredText.write(letter.subject())),
        texts(letters, letter -> StoredText.write(letter.body())),
        longs(letters, Letter::sentAtMs),
        longs(letters, Letter::expiresAtMs));
    var full = new ArrayList<>(letters);
    full.removeIf(letter -> letter.attachments().isEmpty());
    pipeline.change(
        full.size(),
        """
        insert into holdings (holder, kind, contents)
        select unnest(?), 'letter', cast(unnest(?) as json)
        """,
        longs(full, Letter::id),
        texts(full, letter -> HoldingJson.write(letter.attachments())));
  }

  private static void handle(Pipeline pipeline, Deed deed, List<Long> ids) {
    pipeline.forIds(
        ids,
        switch (deed) {
          case READ -> "update letters set read = true where id = any(?)";
          case EMPTIED -> "update letters set read = true, version = version + 1 where id = any(?)";
          case RETURNED ->
              """
              update letters l
              set version = version + 1, recipient = sender, sender = recipient,
                sender_name = coalesce((select name from characters c where c.id = l.recipient), ''),
                read = false, returned = true, expires_at = null
              where id = any(?)
              """;
          case DELETED -> "delete from letters where id = any(?)";
        });
    if (deed == Deed.EMPTIED || deed == Deed.DELETED) {
      pipeline.forIds(ids, "delete from holdings where holder = any(?)");
    }
  }
}
