package dev.throng.server.store.reach;

import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Reply;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.SqlStatement;

/**
 * The SQL for one realm's leaderboards. A reset only starts another season, so it takes no longer
 * for a million scores than for ten; the old ones are cleared out bit by bit.
 */
final class ScoreRows {
  private static final int CLEARED_AT_ONCE = 5_000;

  private static final String OF_SEASON = "realm = :realm and board = :board and season = :season";

  private record Entry(long characterId, long score) {}

  private record Season(String realm, String board, long number) {
    <S extends SqlStatement<S>> S in(S statement) {
      return statement
          .define("ofSeason", OF_SEASON)
          .bind("realm", realm)
          .bind("board", board)
          .bind("season", number);
    }
  }

  private final String realm;

  /** The boards that this has reset, and that may have old scores still. */
  private final Set<String> untidy = new HashSet<>();

  ScoreRows(String realm) {
    this.realm = realm;
  }

  /** The caller has the realm's lock. */
  void write(Handle sql, String board, List<Ask.Score> scores) {
    Season season = season(sql, board);
    Set<Long> living = namesOf(sql, scores.stream().map(Ask.Score::characterId).toList()).keySet();
    var after = new TreeMap<Long, Long>();
    entriesOf(sql, season, living).forEach(entry -> after.put(entry.characterId(), entry.score()));
    for (Ask.Score score : scores) {
      if (living.contains(score.characterId())) {
        after.merge(score.characterId(), score.score(), score.merge()::of);
      }
    }
    season
        .in(
            sql.createUpdate(
                """
                insert into scores (realm, board, season, character_id, score)
                select :realm, :board, :season, id, score from unnest(:ids, :scores) n (id, score)
                on conflict (realm, board, season, character_id)
                do update set score = excluded.score, reached_at = excluded.reached_at
                where scores.score != excluded.score
                """))
        .bindArray("ids", Long.class, after.keySet())
        .bindArray("scores", Long.class, after.values())
        .execute();
  }

  Reply.Board read(Handle sql, Ask.Read read) {
    Season season = season(sql, read.board());
    List<Entry> top =
        season
            .in(
                sql.createQuery(
                    """
                    select character_id, score from scores where <ofSeason>
                    order by score <order>, reached_at, character_id limit :count
                    """))
            .define("order", read.lowestFirst() ? "asc" : "desc")
            .bind("count", read.count())
            .map((row, _) -> new Entry(row.getLong(1), row.getLong(2)))
            .list();
    List<Entry> own =
        read.characterId() == 0 ? List.of() : entriesOf(sql, season, List.of(read.characterId()));
    List<Long> ids = Stream.concat(top.stream(), own.stream()).map(Entry::characterId).toList();
    Map<Long, String> names = namesOf(sql, ids);
    List<Long> gone = ids.stream().filter(id -> !names.containsKey(id)).toList();
    if (!gone.isEmpty()) { // Their scores were written just as they were being deleted.
      season
          .in(sql.createUpdate("delete from scores where <ofSeason> and character_id = any(:ids)"))
          .bindArray("ids", Long.class, gone)
          .execute();
      return read(sql, read);
    }
    BiFunction<Entry, Long, Reply.Place> place =
        (entry, rank) ->
            new Reply.Place(
                rank, Objects.requireNonNull(names.get(entry.characterId())), entry.score());
    var places = new ArrayList<Reply.Place>();
    for (Entry entry : top) {
      boolean tied = !places.isEmpty() && places.getLast().score() == entry.score();
      places.add(place.apply(entry, tied ? places.getLast().rank() : places.size() + 1));
    }
    return new Reply.Board(
        places,
        own.isEmpty()
            ? null
            : place.apply(own.getFirst(), rankOf(sql, season, read, own.getFirst())));
  }

  void reset(Handle sql, String board) {
    sql.execute(
        """
        insert into leaderboards (realm, board, season) values (?, ?, 1)
        on conflict (realm, board) do update set season = leaderboards.season + 1
        """,
        realm,
        board);
    untidy.add(board);
  }

  /** Clears out some of the scores of past seasons. */
  void tidy(Handle sql) {
    untidy.removeIf(
        board ->
            CLEARED_AT_ONCE
                > season(sql, board)
                    .in(
                        sql.createUpdate(
                            """
                            delete from scores
                            where realm = :realm and board = :board and (season, character_id) in (
                              select season, character_id from scores
                              where realm = :realm and board = :board and :season > season limit :most)
                            """))
                    .bind("most", CLEARED_AT_ONCE)
                    .execute());
  }

  private static long rankOf(Handle sql, Season season, Ask.Read read, Entry entry) {
    return season
        .in(sql.createQuery("select count(*) + 1 from scores where <ofSeason> and <ahead>"))
        .define("ahead", read.lowestFirst() ? ":score > score" : "score > :score")
        .bind("score", entry.score())
        .mapTo(Long.class)
        .one();
  }

  private static List<Entry> entriesOf(Handle sql, Season season, Collection<Long> ids) {
    return season
        .in(
            sql.createQuery(
                "select character_id, score from scores where <ofSeason> and character_id = any(:ids)"))
        .bindArray("ids", Long.class, ids)
        .map((row, _) -> new Entry(row.getLong(1), row.getLong(2)))
        .list();
  }

  private Season season(Handle sql, String board) {
    return new Season(
        realm,
        board,
        sql.select("select season from leaderboards where realm = ? and board = ?", realm, board)
            .mapTo(Long.class)
            .findOne()
            .orElse(0L));
  }

  /** Not a join, since characters lie on other shards than their realm. */
  private static Map<Long, String> namesOf(Handle sql, Collection<Long> ids) {
    return sql.createQuery("select id, name from characters where id = any(:ids)")
        .bindArray("ids", Long.class, ids)
        .map((row, _) -> Map.entry(row.getLong(1), row.getString(2)))
        .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
  }
}
