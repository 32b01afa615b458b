package dev.throng.server.store.rows;

import static dev.throng.server.store.sql.Pipeline.longs;
import static dev.throng.server.store.sql.Pipeline.texts;

import dev.throng.engine.Input;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.LetterChange;
import dev.throng.engine.goods.LetterChange.Deed;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.store.sql.StoredText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;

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
  public static List<Input.MailChanged> clearOut(Handle sql, Collection<Long> ids) {
    if (ids.isEmpty()) {
      return List.of();
    }
    var deleted = new ArrayList<Long>();
    var returned = new ArrayList<Long>();
    var kept = new ArrayList<Long>();
    var arrivals = new TreeMap<Long, Boolean>();
    var look = new Pipeline();
    look.query(
        row -> {
          if (row.getBoolean("loaded") && !row.getBoolean("returnable")) {
            kept.add(row.getLong("id"));
            return;
          }
          arrivals.putIfAbsent(row.getLong("recipient"), false);
          if (row.getBoolean("loaded")) {
            returned.add(row.getLong("id"));
            arrivals.put(row.getLong("sender"), true);
          } else {
            deleted.add(row.getLong("id"));
          }
        },
        """
        with due as materialized (
          select id, recipient, sender, returned,
            exists (select from holdings where holder = l.id) as loaded
          from letters l where id = any(?))
        select id, recipient, sender, loaded,
          not returned and sender = any(array(
            select id from characters where id = any(array(select sender from due)))) as returnable
        from due
        """,
        (Object) longs(ids, id -> id));
    look.run(sql);

    var unread = new HashMap<Long, Integer>();
    var act = new Pipeline();
    handle(act, Deed.DELETED, deleted);
    handle(act, Deed.RETURNED, returned);
    act.forIds(kept, "update letters set expires_at = null where id = any(?)");
    countUnread(act, arrivals.keySet(), unread);
    act.run(sql);
    var notices = new ArrayList<Input.MailChanged>();
    arrivals.forEach(
        (id, arrived) ->
            notices.add(new Input.MailChanged(id, unread.getOrDefault(id, 0), arrived)));
    return notices;
  }

  static void countUnread(
      Pipeline pipeline, Collection<Long> characterIds, Map<Long, Integer> into) {
    if (!characterIds.isEmpty()) {
      characterIds.forEach(id -> into.put(id, 0));
      pipeline.query(
          row -> into.put(row.getLong(1), row.getInt(2)),
          """
          select recipient, count(*) from letters where recipient = any(?) and not read
          group by recipient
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
              with due as materialized (select id, recipient from letters where id = any(?)),
              named as materialized (
                select id, name from characters where id = any(array(select recipient from due)))
              update letters l
              set version = l.version + 1, recipient = l.sender, sender = l.recipient,
                sender_name = coalesce(named.name, ''), read = false, returned = true,
                expires_at = null
              from due left join named on named.id = due.recipient where l.id = due.id
              """;
          case DELETED -> "delete from letters where id = any(?)";
        });
    if (deed == Deed.EMPTIED || deed == Deed.DELETED) {
      pipeline.forIds(ids, "delete from holdings where holder = any(?)");
    }
  }
}
