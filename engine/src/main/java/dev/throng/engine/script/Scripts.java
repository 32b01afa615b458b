package dev.throng.engine.script;

import dev.throng.api.Blow;
import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Handlers.Formula;
import dev.throng.api.Handlers.Handler;
import dev.throng.api.ScriptException;
import dev.throng.api.Zone;
import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Hooks;
import dev.throng.engine.Input;
import dev.throng.engine.Part;
import dev.throng.engine.Question;
import dev.throng.engine.Stage;
import dev.throng.engine.chat.Channels;
import dev.throng.engine.chat.Invocation;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.guild.Guilds;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Worth;
import dev.throng.engine.loot.Drops;
import dev.throng.engine.npc.Npcs;
import dev.throng.engine.party.Parties;
import dev.throng.engine.reach.News;
import dev.throng.engine.reach.Outreach;
import dev.throng.engine.rules.Amount;
import dev.throng.engine.rules.MessageKind;
import dev.throng.engine.script.Call.Purpose;
import dev.throng.engine.story.Story;
import dev.throng.engine.travel.Travel;
import dev.throng.engine.variables.Scalars;
import dev.throng.engine.variables.Variables;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.GameMessage;
import dev.throng.protocol.message.MailSend;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls a game's handlers, and carries out what they ask for. */
public final class Scripts implements Part {
  /** The rest wait for the next tick. */
  private static final int TIMERS_IN_A_TICK = 2_000;

  private static final int NEWS_IN_A_TICK = 1_000;

  private final Calls calls;
  private final Timers timers = new Timers();
  private final Speech speech;
  private final Placing placing;
  private final Messages messages;
  private final Sequels sequels;
  private boolean started;

  private final transient Stage stage;
  private final transient Books books;
  private final transient Budget budget;
  private final transient Host host;
  private final transient Zone zone;
  private final transient Events events;
  private final transient Reviews reviews;
  private final transient Tidings tidings;
  private transient Hooks hooks;
  private transient boolean justReloaded;
  private transient @Nullable Consumer<Zone> direction;
  private transient long cutAtTick;

  public Scripts(
      Stage stage,
      Combat combat,
      Npcs npcs,
      Variables variables,
      Story story,
      Guilds guilds,
      Books books,
      Drops drops,
      Parties parties,
      Channels channels,
      Travel travel,
      Outreach outreach,
      Hooks hooks) {
    this.stage = stage;
    this.books = books;
    this.hooks = hooks;
    budget = new Budget(stage);
    sequels = new Sequels(stage, drops);
    calls = new Calls(stage, variables, books, sequels, budget);
    speech = new Speech(stage);
    placing = new Placing(stage, npcs, speech);
    messages = new Messages(stage);
    host =
        new Host(
            stage, combat, npcs, story, parties, guilds, channels, travel, outreach, calls, timers,
            speech, placing, messages);
    reviews = new Reviews(host, this::hooks, this::zone);
    zone = new ZoneHandle(host, reviews);
    events = new Events(host, this::raise);
    tidings = new Tidings(host, this::raise, (type, name) -> !this.hooks.of(type, name).isEmpty());
    npcs.useMind(new ScriptedMind());
  }

  @Override
  public String name() {
    return "scripts";
  }

  @Override
  public void rewire() {
    messages.rewire();
    Formula formula = hooks.formula();
    host.combat()
        .useFormula(formula == null ? Combat.Strike::usual : strike -> damage(formula, strike));
  }

  @Override
  public void reloaded() {
    justReloaded = true; // The event waits for the tick's other inputs, which may skip its call.
  }

  @Override
  public void hear(Happening happening) {
    if (happening instanceof Happening.Settled settled) {
      sequels.settle(settled, events::committed);
    } else if (happening instanceof Happening.GoodsCommitted change) {
      if (hooks.handles(Event.Equipped.class) || hooks.handles(Event.Unequipped.class)) {
        events.changedGear(change);
      }
    } else if (happening instanceof Happening.Departing departing) {
      vet(departing);
    } else if (hooks.handlesAnyEvent()) {
      events.raise(happening);
    }
  }

  @Override
  public @Nullable Object answer(Actor player, Question<?> question) {
    return switch (question) {
      case Invocation typed -> obey(player, typed);
      case Review review -> reviews.conduct(player, review);
      default -> null;
    };
  }

  @Override
  public @Nullable Object answer(Question<?> question) {
    return question instanceof Review review ? reviews.conduct(null, review) : null;
  }

  @Override
  public void report() {
    calls.endTick();
    stage.tallies().level("scripts.timers", timers.count());
  }

  @Override
  public void dismiss(Actor actor) {
    timers.forget(actor.serial());
    speech.forget(actor);
    messages.forget(actor);
    sequels.forget(actor);
  }

  @Override
  public void describe(Actor actor, EntityDescriptor.Builder descriptor) {
    if (!actor.isPlayer() && hooks.singlesOut(Event.Talked.class, actor.kind())) {
      descriptor.setTalks(true);
    }
  }

  @Override
  public @Nullable Object inspect(Actor actor) {
    return timers.of(actor.serial());
  }

  /** Runs in each tick, once its inputs are in. In the first, it tells scripts of the start. */
  public void start() {
    placing.advance();
    if (!started) {
      started = true;
      call(Event.Started.class, null, null, Event.Started::new);
    }
    if (justReloaded) {
      justReloaded = false;
      call(Event.Reloaded.class, null, null, Event.Reloaded::new);
    }
    Consumer<Zone> deed = direction;
    if (deed != null) {
      direction = null;
      calls.make(Purpose.DIRECTION, () -> deed.accept(zone));
    }
  }

  /** Has the next tick make a call that is no script's. Neither checkpoint nor recording has it. */
  public void direct(Consumer<Zone> deed) {
    direction = deed;
  }

  public <T> T look(Function<Zone, T> reading) {
    return calls.peek(() -> reading.apply(zone));
  }

  /** How much scripts have done so far in this tick, in commands and in calls that follow on. */
  public int workDone() {
    return budget.spent();
  }

  public void fireTimers() {
    // A timer that waits loses nothing, so none is called with less than a call may spend.
    for (int left = TIMERS_IN_A_TICK; left > 0 && budget.left() >= Call.MOST_COMMANDS; left--) {
      Timers.Timer due = timers.takeDue(stage.now());
      if (due == null) {
        return;
      }
      Actor owner = stage.find(due.owner());
      if (owner == null || !owner.isLeaving()) {
        call(
            Event.Timer.class,
            due.name(),
            null,
            () -> new Event.Timer(due.name(), host.handleIfAny(owner)));
      }
    }
    stage.tallies().count("scripts.timers.delayed");
  }

  /** Tells of what has come from beyond the zone. As with timers, what does not fit waits. */
  public void hearNews() {
    for (int left = NEWS_IN_A_TICK; left > 0 && budget.left() >= Call.MOST_COMMANDS; left--) {
      News news = host.outreach().takeNews();
      if (news == null) {
        return;
      }
      tidings.raise(news);
    }
    stage.tallies().count("reach.news.delayed");
  }

  public Ruling receive(Request request, GameMessage message) {
    Actor player = request.player();
    MessageKind kind = messages.fromClient(message.getId());
    if (kind == null) {
      return Ruling.of(Verdict.UNKNOWN);
    } else if (!messages.takeTurn(player, kind)) {
      stage.tallies().count("scripts.messages.limited");
      return Ruling.of(Verdict.TOO_OFTEN);
    }
    Map<String, Object> fields;
    try {
      fields = Messages.read(kind, message);
    } catch (ScriptException e) {
      stage.tallies().count("scripts.messages.invalid");
      return new Ruling.Refused(Verdict.INVALID, String.valueOf(e.getMessage()));
    }
    return reviews.ofMessage(player, kind, fields, left -> deliver(request, kind, left));
  }

  /** Goes on with a letter as the scripts leave it, unless they refuse it. */
  public Ruling review(Actor author, MailSend letter, Function<MailSend, Ruling> next) {
    return reviews.ofLetter(author, letter, next);
  }

  private Ruling deliver(Request request, MessageKind kind, Map<String, Object> fields) {
    Actor player = request.player();
    var event = new Event.Message(host.handle(player), kind.name(), fields);
    int stagedBefore = calls.staged();
    Worth before = books.working(player);
    if (!call(Event.Message.class, kind.name(), player, () -> event)) {
      return Ruling.of(Verdict.SCRIPT_FAILED);
    } else if (calls.staged() == stagedBefore && books.working(player).equals(before)) {
      return Ruling.DONE;
    }
    // Each handler's transaction has the player in it, so this empty one settles with them all.
    return books.submit(books.begin(request, "script", ""), Books.Bond.OWED);
  }

  public void skip(Input.SkipCall skip) {
    calls.skip(skip);
  }

  public Hooks hooks() {
    return hooks;
  }

  /** Gives the old ones. */
  public Hooks replace(Hooks next) {
    Hooks old = hooks;
    hooks = next;
    return old;
  }

  public void close() {
    hooks.close();
  }

  private Ruling obey(Actor player, Invocation typed) {
    String name = typed.command();
    if (host.travel().isUnderWay(player)) {
      return Travel.ON_THE_WAY;
    } else if (hooks.of(Event.Command.class, name).isEmpty()) {
      return new Ruling.Refused(
          Verdict.UNAVAILABLE, "No script of this game handles that command.");
    }
    List<String> words =
        Stream.of(typed.arguments().split("\\p{Z}")).filter(word -> !word.isEmpty()).toList();
    return call(
            Event.Command.class,
            name,
            player,
            () -> new Event.Command(host.handle(player), name, typed.arguments(), words))
        ? Ruling.DONE
        : new Ruling.Refused(Verdict.SCRIPT_FAILED, "A script of this game has failed at that.");
  }

  private Zone zone() {
    return zone;
  }

  /** A handler that fails may have been the guard of a door, so the player stays. */
  private void vet(Happening.Departing journey) {
    Actor player = journey.player();
    if (!call(
        Event.Departing.class,
        journey.map(),
        player,
        () -> new Event.Departing(host.handle(player), journey.map(), journey.portal()))) {
      host.travel().forbid(player, "A script of this game has failed, so you cannot go there.");
    }
  }

  private <E extends Event> void raise(
      Class<E> type, @Nullable String subject, @Nullable Actor doer, Supplier<E> event) {
    Actor player = doer != null && doer.isPlayer() ? doer : null;
    if (!call(type, subject, player, event) && player != null) {
      speech.apologise(player);
    }
  }

  /** Makes a call of each handler, and says whether none failed. */
  private <E extends Event> boolean call(
      Class<E> type, @Nullable String subject, @Nullable Actor doer, Supplier<E> maker) {
    List<Handler<Event>> handlers = hooks.of(type, subject);
    if (handlers.isEmpty()) {
      return true;
    }
    E event = maker.get();
    var purpose = new Purpose.ForEvent(type, subject, doer);
    boolean whole = true;
    for (Handler<Event> handler : handlers) {
      if (!budget.takeCall()) {
        cut(type, subject);
        return false;
      }
      whole &= calls.make(purpose, () -> handler.handle(zone, event));
    }
    return whole;
  }

  private void cut(Class<?> type, @Nullable String subject) {
    stage.tallies().count("scripts.cut");
    if (cutAtTick != stage.now()) {
      cutAtTick = stage.now();
      calls.report(
          () ->
              "handlers set each other off without end, and were cut short at %s of %s"
                  .formatted(type.getSimpleName(), subject));
    }
  }

  private double damage(Formula formula, Combat.Strike strike) {
    var blow =
        new Blow(
            host.handleIfAny(strike.source()),
            host.handle(strike.target()),
            strike.cause(),
            strike.school(),
            strike.amount(),
            strike.critical(),
            strike.usual());
    double[] damage = {strike.usual()};
    calls.make(
        Purpose.FORMULA,
        () -> {
          double given = formula.damage(zone, blow);
          Scalars.within("the damage formula's result", given, -Amount.MOST, Amount.MOST);
          damage[0] = Math.max(0, given);
        });
    return damage[0];
  }

  private final class ScriptedMind implements Npcs.Mind {
    @Override
    public boolean has(String kind, String state) {
      return hooks.state(kind, state) != null;
    }

    @Override
    public boolean think(Actor npc, String state) {
      Handler<Entity> handler = hooks.state(npc.kind(), state);
      return handler != null
          && calls.make(new Purpose.ForState(npc), () -> handler.handle(zone, host.handle(npc)));
    }
  }
}
