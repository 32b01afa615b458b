package dev.throng.content.rehearsal;

import dev.throng.engine.Input;
import dev.throng.engine.reach.RealmSheet;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Order;
import dev.throng.engine.remote.RealmCopy;
import dev.throng.engine.remote.Reply;
import dev.throng.engine.remote.Reply.Reason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Stands in for all that lies beyond rehearsed zones: their realm, and the hosts that they call.
 */
public final class MemoryRealm {
  private record Listener(String map, Consumer<Input> inbox) {}

  private final List<Listener> listeners = new ArrayList<>();
  private final Map<Long, String> names = new HashMap<>();
  private final Map<String, Long> doneMs = new HashMap<>();

  /** By board and character, in the order in which the scores were reached. */
  private final Map<String, SequencedMap<Long, Long>> scores = new HashMap<>();

  private final List<Ask> asked = new ArrayList<>();
  private final ArrayDeque<Runnable> waiting = new ArrayDeque<>();
  private Function<Ask.Fetch, Reply> hosts =
      fetch -> new Reply.Failed(Reason.NOT_LISTED, "no host is called " + fetch.host());
  private RealmCopy copy = RealmCopy.EMPTY;
  private long broadcasts;
  private boolean stalled;

  /** Says how HTTP requests are answered. */
  public void answerWith(Function<Ask.Fetch, Reply> answers) {
    hosts = answers;
  }

  public RealmCopy copy() {
    return copy;
  }

  /** All that zones have sent, oldest first. The caller may clear it. */
  public List<Ask> asked() {
    return asked;
  }

  /** Has all that zones send wait until {@link #resume}. */
  public void stall() {
    stalled = true;
  }

  public void resume() {
    stalled = false;
    while (!waiting.isEmpty()) {
      waiting.removeFirst().run();
    }
  }

  /** Ends a stall for what is sent from now on, and gives what lets the earlier through. */
  public Runnable overtake() {
    List<Runnable> earlier = List.copyOf(waiting);
    waiting.clear();
    stalled = false;
    return () -> earlier.forEach(Runnable::run);
  }

  /** Does what a zone elsewhere might ask. */
  public Reply apply(Ask.OfStore ask) {
    return switch (ask) {
      case Ask.Write write -> {
        var sheet = new RealmSheet(copy);
        Reply reply = sheet.write(write);
        copy = sheet.at(copy.version() + 1);
        yield reply;
      }
      case Ask.Score score -> {
        keep(score);
        yield Reply.DONE;
      }
      case Ask.Read read -> read(read);
      case Ask.Reset(String board) -> {
        scores.remove(board);
        yield Reply.DONE;
      }
      case Ask.LastRun(String schedule, long nowMs) ->
          new Reply.Mark(doneMs.computeIfAbsent(schedule, _ -> nowMs));
      case Ask.Run run when run.dueMs() <= doneMs.getOrDefault(run.schedule(), Long.MAX_VALUE) ->
          Ask.Run.TOO_LATE;
      case Ask.Run run -> {
        doneMs.put(run.schedule(), run.dueMs());
        yield new Reply.Each(run.asks().stream().map(this::apply).toList());
      }
    };
  }

  /** Does what a zone of some map might. */
  public void broadcast(String fromMap, Ask.Broadcast broadcast) {
    var heard = new Input.Heard("", ++broadcasts, broadcast.name(), broadcast.data(), fromMap);
    listeners.stream()
        .filter(listener -> broadcast.map() == null || listener.map().equals(broadcast.map()))
        .forEach(listener -> listener.inbox().accept(heard));
  }

  /** Gives what ends it. */
  Runnable listen(String map, Consumer<Input> inbox) {
    var listener = new Listener(map, inbox);
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  public void name(long characterId, String name) {
    names.put(characterId, name);
  }

  Optional<Input> updateSince(long version) {
    return copy.since(version).map(Input.RealmUpdated::new);
  }

  void take(String map, List<Order> orders, Consumer<Input> inbox) {
    for (Order order : orders) {
      asked.add(order.ask());
      Consumer<Reply> answer = reply -> inbox.accept(new Input.Replied(order.number(), reply));
      waiting.addLast(
          switch (order.ask()) {
            case Ask.OfStore ask -> () -> answer.accept(apply(ask));
            case Ask.Fetch fetch -> () -> answer.accept(hosts.apply(fetch));
            case Ask.Broadcast broadcast -> () -> broadcast(map, broadcast);
            case Ask.Post _ -> throw new IllegalArgumentException("a post is never ordered");
          });
    }
    if (!stalled) {
      resume();
    }
  }

  private void keep(Ask.Score score) {
    SequencedMap<Long, Long> board =
        scores.computeIfAbsent(score.board(), _ -> new LinkedHashMap<>());
    Long old = board.get(score.characterId());
    long merged = old == null ? score.score() : score.merge().of(old, score.score());
    if (old == null || merged != old) {
      board.putLast(score.characterId(), merged);
    }
  }

  private Reply.Board read(Ask.Read read) {
    var entries =
        new ArrayList<>(scores.getOrDefault(read.board(), new LinkedHashMap<>()).entrySet());
    entries.sort(
        Map.Entry.comparingByValue(
            read.lowestFirst()
                ? Comparator.<Long>naturalOrder()
                : Comparator.<Long>reverseOrder()));
    var places = new ArrayList<Reply.Place>();
    Reply.Place own = null;
    for (Map.Entry<Long, Long> entry : entries) {
      boolean tied = !places.isEmpty() && places.getLast().score() == entry.getValue();
      long rank = tied ? places.getLast().rank() : places.size() + 1;
      places.add(new Reply.Place(rank, names.getOrDefault(entry.getKey(), ""), entry.getValue()));
      own = entry.getKey() == read.characterId() ? places.getLast() : own;
    }
    return new Reply.Board(places.stream().limit(read.count()).toList(), own);
  }
}
