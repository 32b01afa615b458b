package dev.throng.engine.reach;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Output;
import dev.throng.engine.Stage;
import dev.throng.engine.reach.Errand.Purpose;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Order;
import dev.throng.engine.remote.Reply;
import dev.throng.engine.remote.Reply.Reason;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Errands from when they are asked for until they are answered, which each is exactly once. */
final class Outbox {
  static final int DEADLINE_SECONDS = 60;

  private static final int MOST_OPEN = 10_000;

  /**
   * Players can often set off a read, a request or a line at will, which must crowd out no write.
   */
  private static final int MOST_OPEN_MINOR = MOST_OPEN / 2;

  /** A commit waits out an outage, so a write that rests on it does too, long after its answer. */
  private static final int LONGEST_HOLD_TICKS = 60 * 60 * TICKS_PER_SECOND;

  private static final Reply BUSY =
      new Reply.Failed(Reason.BUSY, "the zone is waiting for too many answers already");
  private static final Reply UNSAVED =
      new Reply.Failed(Reason.CANCELLED, "what its handler did to players was not saved");
  private static final Reply LATE =
      new Reply.Failed(Reason.TIMEOUT, "no answer came in " + DEADLINE_SECONDS + " seconds");

  /** A commit that an errand rests on, as one of its characters will hear of it. */
  record Commit(long characterId, long number) {}

  private record Open(long deadlineTick, Purpose purpose) {}

  private record Unsent(Ask ask, List<Commit> restsOn, long untilTick) {}

  private final transient Stage stage;
  private final transient BiConsumer<Purpose, Reply> replies;

  /** By number, and so by deadline. */
  private final NavigableMap<Long, Open> open = new TreeMap<>();

  private final NavigableMap<Long, Unsent> unsent = new TreeMap<>();
  private long numbered;

  /** Whether any of the unsent may have come free. */
  private boolean stirred;

  Outbox(Stage stage, BiConsumer<Purpose, Reply> replies) {
    this.stage = stage;
    this.replies = replies;
  }

  void add(Errand errand, List<Commit> restsOn) {
    boolean minor =
        errand.ask() instanceof Ask.Read
            || errand.ask() instanceof Ask.Fetch
            || errand.ask() instanceof Ask.Post;
    if (Math.max(open.size(), unsent.size()) >= (minor ? MOST_OPEN_MINOR : MOST_OPEN)) {
      replies.accept(errand.purpose(), BUSY);
      return;
    }
    long number = ++numbered;
    open.put(number, new Open(stage.now() + DEADLINE_SECONDS * TICKS_PER_SECOND, errand.purpose()));
    unsent.put(
        number,
        new Unsent(errand.ask(), new ArrayList<>(restsOn), stage.now() + LONGEST_HOLD_TICKS));
    stirred = true;
  }

  /** One that comes after the deadline, or twice, is ignored. */
  void answer(long number, Reply reply) {
    stirred |= unsent.remove(number) != null;
    close(number, reply);
  }

  /** Frees what waited for these commits. */
  void release(Predicate<Commit> durable) {
    for (Unsent errand : unsent.values()) {
      stirred |= errand.restsOn().removeIf(durable);
    }
  }

  /** Fails what rests on any of these commits. */
  void cancel(Predicate<Commit> lost) {
    unsent.entrySet().stream()
        .filter(errand -> errand.getValue().restsOn().stream().anyMatch(lost))
        .map(Map.Entry::getKey)
        .toList()
        .forEach(number -> answer(number, UNSAVED));
  }

  void expire() {
    while (!open.isEmpty() && stage.now() >= open.firstEntry().getValue().deadlineTick()) {
      long number = open.firstKey();
      Unsent held = unsent.get(number);
      if (held != null && held.ask() instanceof Ask.OfStore ask && !ask.isQuestion()) {
        close(number, LATE);
      } else {
        answer(number, LATE);
      }
    }
    while (!unsent.isEmpty() && stage.now() >= unsent.firstEntry().getValue().untilTick()) {
      stage.tallies().count("reach.abandoned");
      answer(unsent.firstKey(), LATE);
    }
  }

  /** Sends all that waits neither for a commit, nor behind an errand that does. */
  void flush() {
    if (!stirred) {
      return;
    }
    stirred = false;
    var orders = new ArrayList<Order>();
    var blocked = new HashSet<Line>();
    unsent.forEach(
        (number, errand) -> {
          Line line = Line.of(errand.ask());
          if (errand.restsOn().isEmpty() && !blocked.contains(line)) {
            orders.add(new Order(number, errand.ask()));
          } else if (line != null) {
            blocked.add(line);
          }
        });
    for (Order order : orders) {
      unsent.remove(order.number());
      if (order.ask() instanceof Ask.Broadcast) {
        open.remove(order.number());
      } else if (order.ask() instanceof Ask.Post post) {
        open.remove(order.number());
        stage.output(new Output.Post(post.bulletin()));
      }
    }
    orders.removeIf(order -> order.ask() instanceof Ask.Post);
    if (!orders.isEmpty()) {
      stage.output(new Output.Reach(orders));
    }
  }

  int count() {
    return open.size();
  }

  private void close(long number, Reply reply) {
    Open errand = open.remove(number);
    if (errand != null) {
      replies.accept(errand.purpose(), reply);
    }
  }

  /** Errands of one line keep their order. Others need not wait for a stranger's commit. */
  private record Line(String kind, String name) {
    static @Nullable Line of(Ask ask) {
      return switch (ask) {
        case Ask.Write write -> new Line("variable", write.name());
        case Ask.Score score -> new Line("board", score.board());
        case Ask.Read read -> new Line("board", read.board());
        case Ask.Reset reset -> new Line("board", reset.board());
        case Ask.Broadcast _ -> new Line("broadcast", "");
        case Ask.Post post -> new Line("channel", post.channel());
        case Ask.LastRun check -> new Line("schedule", check.schedule());
        case Ask.Run run -> new Line("schedule", run.schedule());
        case Ask.Fetch _ -> null;
      };
    }
  }
}
