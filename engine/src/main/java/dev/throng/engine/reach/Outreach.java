package dev.throng.engine.reach;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Game;
import dev.throng.engine.Input;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.Stored;
import dev.throng.engine.reach.Errand.Purpose;
import dev.throng.engine.reach.Outbox.Commit;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.RealmUpdate;
import dev.throng.engine.remote.Reply;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Sends scripts' errands out of the zone, and gathers what comes back or comes unasked. */
public final class Outreach implements Part {
  /** In place of a character whose commit an errand waits for. */
  public static final long NOBODY = 0;

  /** Twice what can be awaited, so only a flood of broadcasts or of refusals meets it. */
  private static final int MOST_NEWS = 20_000;

  private static final int MOST_SENDERS = 64;

  private final transient Stage stage;
  private final Outbox outbox;
  private final Almanac almanac;
  private final ArrayDeque<News> news = new ArrayDeque<>();
  private final SortedMap<String, Object> variables = new TreeMap<>();
  private long version = -1;

  /**
   * The latest broadcast of each node that was lately heard. A zone that moves may get one twice.
   */
  private final SequencedMap<String, Long> heard = new LinkedHashMap<>();

  private final Quota broadcasts = new Quota();
  private final Quota posts = new Quota();
  private boolean begun;

  /** What the handlers of a {@link #runOnce} have asked for so far. */
  private transient @Nullable Gathered gathered;

  private record Gathered(List<Errand> errands, List<Commit> restsOn) {}

  public Outreach(Stage stage) {
    this.stage = stage;
    outbox = new Outbox(stage, this::replied);
    almanac = new Almanac(stage, this::tell, errand -> outbox.add(errand, List.of()));
  }

  @Override
  public String name() {
    return "reach";
  }

  @Override
  public void rewire() {
    almanac.rewire();
  }

  @Override
  public void reloaded() {
    begun = false;
  }

  /** The store has had its say on the character's earlier stay, and now counts for this one. */
  @Override
  public void admit(Actor actor, Stored saved) {
    if (actor.isPlayer()) {
      outbox.cancel(commit -> commit.characterId() == actor.characterId());
    }
  }

  @Override
  public void report() {
    outbox.flush();
    stage.tallies().level("reach.awaited", outbox.count());
  }

  /** It is heard even for a character that has left, so its parting score is not lost. */
  public void committed(Input.Committed word) {
    outbox.release(
        commit -> commit.characterId() == word.characterId() && commit.number() <= word.commit());
  }

  public void refused(Input.Refused word) {
    outbox.cancel(new Commit(word.characterId(), word.commit())::equals);
  }

  public void apply(Input.Remote input) {
    switch (input) {
      case Input.Replied(long number, Reply reply) -> outbox.answer(number, reply);
      case Input.RealmUpdated(RealmUpdate update) -> update(update);
      case Input.Heard broadcast -> overhear(broadcast);
    }
  }

  /** Runs in each tick, before scripts take the news. */
  public void advance() {
    if (!begun) {
      begun = true;
      Game game = stage.game();
      almanac.keepRealm(
          stage.located().layer() == 1 && game.map().name().equals(game.startMap().name()));
    }
    outbox.expire();
    almanac.advance();
  }

  public @Nullable News takeNews() {
    return news.pollFirst();
  }

  /** That of its copy of the realm's variables; below 0 until it has one. */
  public long version() {
    return version;
  }

  public @Nullable Object variable(String name) {
    return variables.get(name);
  }

  /**
   * Sends an errand at the end of the tick.
   *
   * @param committer a character whose commit of this tick must be durable first, or {@link
   *     #NOBODY}
   */
  public void send(Errand errand, long committer) {
    if (errand.ask() instanceof Ask.Broadcast && !broadcasts.take(stage.now())) {
      stage.tallies().count("reach.broadcasts.dropped");
      return;
    } else if (errand.ask() instanceof Ask.Post && !posts.take(stage.now())) {
      stage.tallies().count("scripts.lines.dropped");
      return;
    }
    stage.tallies().count("reach.asked");
    List<Commit> restsOn =
        committer == NOBODY ? List.of() : List.of(new Commit(committer, stage.now()));
    if (gathered == null) {
      outbox.add(errand, restsOn);
    } else {
      gathered.errands().add(errand);
      gathered.restsOn().addAll(restsOn);
    }
  }

  /** Calls a schedule's handlers, whose errands count only if the store has this as its one run. */
  public void runOnce(News.DueOnce due, Runnable handlers) {
    var all = new Gathered(new ArrayList<>(), new ArrayList<>());
    gathered = all;
    handlers.run();
    gathered = null;
    var asks = new ArrayList<Ask.OfStore>();
    var run = new Errand.Running(due.schedule(), due.dueMs(), new ArrayList<>(), new ArrayList<>());
    for (Errand errand : all.errands()) {
      if (errand.ask() instanceof Ask.OfStore ask) {
        asks.add(ask);
        run.within().add(errand.purpose());
      } else {
        run.afterwards().add(errand);
      }
    }
    outbox.add(new Errand(new Ask.Run(due.schedule(), due.dueMs(), asks), run), all.restsOn());
  }

  private void replied(Purpose purpose, Reply reply) {
    switch (purpose) {
      case Errand.Checking(String schedule) when reply instanceof Reply.Mark(long doneMs) ->
          almanac.seenTo(schedule, doneMs);
      case Errand.Checking(String schedule) -> almanac.retry(schedule);
      case Errand.Running run when reply instanceof Reply.Each(List<Reply> replies) -> {
        for (int i = 0; i < replies.size(); i++) {
          replied(run.within().get(i), replies.get(i));
        }
        run.afterwards().forEach(errand -> outbox.add(errand, List.of()));
        almanac.seenTo(run.schedule(), run.dueMs());
      }
      case Errand.Running run -> {
        run.within().forEach(each -> replied(each, reply));
        run.afterwards().forEach(errand -> replied(errand.purpose(), reply));
        almanac.retry(run.schedule());
      }
      case Errand.Unheard _, Errand.Writing _, Errand.Reading _, Errand.Fetching _ -> {
        if (reply instanceof Reply.Failed failed) {
          stage.tallies().count("reach.failed." + failed.reason().name().toLowerCase(Locale.ROOT));
        }
        if (!(reply instanceof Reply.Done)) {
          tell(new News.Replied(purpose, reply));
        }
      }
    }
  }

  private void update(RealmUpdate update) {
    if (update.version() <= version) {
      return;
    }
    if (update.names() != null) {
      var gone = new TreeSet<>(variables.keySet());
      update.names().forEach(gone::remove);
      gone.forEach(name -> changed(name, null, variables.remove(name)));
    }
    update.changed().forEach((name, value) -> changed(name, value, variables.put(name, value)));
    version = update.version();
  }

  /** The first copy is how things are, and no change. */
  private void changed(String name, @Nullable Object value, @Nullable Object previous) {
    if (version >= 0 && !Objects.equals(value, previous)) {
      tell(new News.Changed(name, value, previous));
    }
  }

  private void overhear(Input.Heard broadcast) {
    if (broadcast.serial() <= heard.getOrDefault(broadcast.sender(), 0L)) {
      return;
    }
    heard.putLast(broadcast.sender(), broadcast.serial());
    if (heard.size() > MOST_SENDERS) {
      heard.pollFirstEntry();
    }
    tell(new News.Heard(broadcast.name(), broadcast.data(), broadcast.fromMap()));
  }

  /** A schedule is never dropped, since nothing would bring it round again. */
  private void tell(News item) {
    if (news.size() < MOST_NEWS || item instanceof News.Due || item instanceof News.DueOnce) {
      news.addLast(item);
    } else {
      stage.tallies().count("reach.news.dropped");
    }
  }

  /** Lets so many through in each second. */
  private static final class Quota {
    private static final int MOST = 100;

    private long second;
    private int taken;

    boolean take(long tick) {
      taken = tick / TICKS_PER_SECOND == second ? taken + 1 : 1;
      second = tick / TICKS_PER_SECOND;
      return taken <= MOST;
    }
  }
}
