package dev.throng.content.scenario;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.throng.api.ScriptException;
import dev.throng.content.document.Fault;
import dev.throng.content.document.Findings;
import dev.throng.content.document.Place;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.scenario.ScenarioFile.Player;
import dev.throng.content.scenario.ScenarioFile.Scenario;
import dev.throng.engine.Identity;
import dev.throng.engine.Output;
import dev.throng.engine.chat.Proclamation;
import dev.throng.engine.rules.PartyRules;
import dev.throng.engine.schema.Units;
import dev.throng.engine.story.Story;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plays one scenario once. */
final class Playthrough {
  private static final int REBUILD_TICKS = 5 * MovementRules.TICKS_PER_SECOND;
  private static final int MAX_LOG_LINES = 50;

  /** Long enough for spawners to fill, once the ground round the players is there. */
  private static final Duration SETTLING = Duration.ofSeconds(1);

  private static final int SETTLING_TICKS = Units.ticks(SETTLING);

  private final Scenario scenario;
  private final Findings findings;
  private final Rehearsal rehearsal;
  private final boolean rebuilding;
  private final Cast cast;
  private final Places places;
  private final Map<String, List<Performer>> parties = new LinkedHashMap<>();
  private final Deque<String> log = new ArrayDeque<>();
  private @Nullable String scriptError;
  private long rebuiltAtTick;

  /** What a failure is blamed on, unless it knows better. */
  private Place place;

  Playthrough(
      Suite.Case test,
      Function<String, Places> placesByMap,
      Rehearsal rehearsal,
      boolean rebuilding) {
    scenario = test.scenario();
    findings = test.findings();
    place = test.place();
    places = placesByMap.apply(rehearsal.map());
    this.rehearsal = rehearsal;
    this.rebuilding = rebuilding;
    cast = new Cast(rehearsal.world().game().rules(), placesByMap);
  }

  Result play() {
    rehearsal.listen(this::notice);
    rehearsal.realm().answerWith(fetch -> Afar.answer(scenario.answers(), fetch));
    rehearsal.afterEachTick(this::afterTick);
    Fault fault = null;
    try {
      scenario.players().forEach(this::join);
      parties.forEach(this::formParty);
      rehearsal.run(SETTLING);
      finishJourneys();
      scenario.steps().forEach(this::play);
      audit();
    } catch (Failure e) {
      fault = new Fault(requireNonNullElse(e.place, place), String.valueOf(e.getMessage()));
    } catch (ScriptException | Performer.GaveUp e) {
      fault = new Fault(place, String.valueOf(e.getMessage()));
    }
    long playedMs = rehearsal.world().now() * 1_000 / MovementRules.TICKS_PER_SECOND;
    return new Result(fault, Duration.ofMillis(playedMs), List.copyOf(log), false);
  }

  private void join(String name, Player player) {
    place = findings.placeOf(scenario, "players." + name);
    Set<String> classes = rehearsal.world().game().rules().classes().keySet();
    String kind = requireNonNullElse(player.kind(), classes.stream().findFirst().orElse(""));
    Position at = player.at() == null ? null : places.of(player.at());
    Performer performer =
        rehearsal.join(
            Identity.of(name, kind), at, player.level(), Story.havingCompleted(player.completed()));
    if (at != null && performer.actor().position().horizontalDistanceMm(at) > Errands.NEAR_MM) {
      throw new Failure("nobody can stand at " + player.at());
    }
    cast.add(name, performer);
    if (player.party() != null) {
      parties.computeIfAbsent(player.party(), _ -> new ArrayList<>()).add(performer);
    }
    if (player.guild() != null) {
      cast.enrol(performer, player.guild());
    }
    if (!player.items().isEmpty()) {
      place = findings.placeOf(player, "items");
      Staging.give(rehearsal, performer, player.items());
    }
  }

  private void formParty(String word, List<Performer> members) {
    PartyRules rules = rehearsal.world().game().rules().parties();
    if (members.size() < 2 || members.size() > rules.size()) {
      throw new Failure(
          findings.placeOf(scenario, "players"),
          "a party has from 2 to %d players, and '%s' has %d"
              .formatted(rules.size(), word, members.size()));
    }
    rehearsal.tour().formParty(members, rules.loot());
  }

  private void play(Step step) {
    place = findings.placeOf(step, "");
    Verb verb = step.verbs().getFirst();
    if (verb != Verb.EXPECT && verb != Verb.WAIT) {
      // So that an old notice cannot meet a new expectation.
      cast.forgetHeard();
      rehearsal.realm().asked().clear();
    }
    // Starting scripts is slow, and merely looking calls none.
    if (verb != Verb.EXPECT && rehearsal.world().now() > rebuiltAtTick) {
      rebuild();
    }
    for (int left = requireNonNullElse(step.times(), 1); left > 0; left--) {
      play(verb, new Turn(step, cast, cast.player(step.doer())));
      finishJourneys();
    }
  }

  /** A step ends once those whom it set on their way have arrived, or have been refused. */
  private void finishJourneys() {
    rehearsal.runUntil(() -> !rehearsal.tour().isAnyoneTravelling(), Duration.ofMinutes(1));
    if (rehearsal.tour().zones().stream().anyMatch(zone -> zone.world().now() < SETTLING_TICKS)) {
      rehearsal.run(SETTLING);
    }
  }

  private void play(Verb verb, Turn turn) {
    Step step = turn.step;
    switch (verb) {
      case GO_TO -> new Errands(turn).goTo(requireNonNull(step.goTo()));
      case USE -> new Fighting(turn).use(requireNonNull(step.use()));
      case FIGHT -> fight(turn, requireNonNull(step.fight()), step.until());
      case TALK -> new Errands(turn).talk(requireNonNull(step.talk()));
      case CHOOSE -> new Errands(turn).choose(requireNonNull(step.choose()));
      case INTERACT -> new Errands(turn).interact(requireNonNull(step.interact()));
      case ABANDON -> new Errands(turn).abandon(requireNonNull(step.abandon()));
      case SEND -> new Errands(turn).send(requireNonNull(step.send()));
      case RESPAWN -> new Errands(turn).respawn();
      case RELOG -> new Errands(turn).relog(requireNonNull(step.relog()));
      case LEAVE_INSTANCE -> new Errands(turn).leaveInstance();
      case SWITCH_LAYER -> new Errands(turn).switchLayer(requireNonNull(step.switchLayer()));
      case EMBARK -> new Errands(turn).embark(requireNonNull(step.embark()));
      case PICK_UP -> new Exchanges(turn).pickUp(requireNonNull(step.pickUp()));
      case WEAR -> new Dealings(turn).wear(requireNonNull(step.wear()));
      case TAKE_OFF -> new Dealings(turn).takeOff(requireNonNull(step.takeOff()));
      case USE_ITEM -> new Dealings(turn).use(requireNonNull(step.useItem()));
      case DISCARD -> new Dealings(turn).discard(requireNonNull(step.discard()));
      case EXPAND -> new Dealings(turn).expand(requireNonNull(step.expand()));
      case BUY -> new Dealings(turn).buy(requireNonNull(step.buy()));
      case SELL -> new Dealings(turn).sell(requireNonNull(step.sell()));
      case BUY_BACK -> new Dealings(turn).buyBack(requireNonNull(step.buyBack()));
      case REPAIR -> new Dealings(turn).repair(requireNonNull(step.repair()));
      case CRAFT -> new Dealings(turn).craft(requireNonNull(step.craft()));
      case ENHANCE -> enhance(turn, requireNonNull(step.enhance()), step.until());
      case DEPOSIT -> new Dealings(turn).bank(requireNonNull(step.deposit()), false);
      case WITHDRAW -> new Dealings(turn).bank(requireNonNull(step.withdraw()), true);
      case TRADE -> new Exchanges(turn).trade(requireNonNull(step.trade()));
      case MAIL -> new Exchanges(turn).mail(requireNonNull(step.mail()));
      case TAKE_MAIL -> new Exchanges(turn).takeMail(requireNonNull(step.takeMail()));
      case WRITE -> new Writing(turn).write(requireNonNull(step.write()));
      case COMMAND -> new Writing(turn).command(requireNonNull(step.command()));
      case WAIT -> rehearsal.run(requireNonNull(step.pause()));
      case TELEPORT -> new Staging(turn).teleport(requireNonNull(step.teleport()));
      case SPAWN -> new Staging(turn).spawn(requireNonNull(step.spawn()));
      case CLEAR -> new Staging(turn).clear(requireNonNull(step.clear()));
      case DAMAGE -> new Staging(turn).damage(requireNonNull(step.damage()));
      case APPLY -> new Staging(turn).apply(requireNonNull(step.apply()));
      case SET -> new Staging(turn).set(requireNonNull(step.set()));
      case SKIP_TO -> new Afar(turn.rehearsal).skipTo(requireNonNull(step.skipTo()));
      case BROADCAST ->
          new Afar(turn.rehearsal).broadcast(requireNonNull(step.broadcast()), step.data());
      case GIVE -> Staging.give(turn.rehearsal, turn.player, requireNonNull(step.give()));
      case BLOCK -> new Staging(turn).block(requireNonNull(step.block()));
      case EXPECT -> expect(turn, requireNonNull(step.expect()), step.within() != null);
    }
  }

  private void fight(Turn turn, String foe, @Nullable Expectation until) {
    if (until == null) {
      new Fighting(turn).fight(foe, null);
    } else {
      new Fighting(turn).fight(foe, () -> Verifier.miss(turn, until, findings).isEmpty());
      expect(turn, until, false);
    }
  }

  private void enhance(Turn turn, String item, @Nullable Expectation until) {
    new Dealings(turn).enhance(item);
    while (until != null && Verifier.miss(turn, until, findings).isPresent()) {
      turn.tick("enhancing " + item);
      new Dealings(turn).enhance(item);
    }
  }

  private void expect(Turn turn, Expectation expected, boolean patient) {
    Optional<Failure> miss = Verifier.miss(turn, expected, findings);
    while (miss.isPresent() && patient && !turn.isOverdue()) {
      rehearsal.tick();
      miss = Verifier.miss(turn, expected, findings);
    }
    if (miss.isPresent()) {
      throw miss.get();
    }
  }

  private void audit() {
    try {
      rehearsal.clerk().vault().audit();
    } catch (IllegalStateException e) {
      throw new Failure(
          findings.placeOf(scenario, "name"),
          "the audit failed, which is a fault in Throng and not in the game: " + e.getMessage());
    }
  }

  private void notice(Output output) {
    switch (output) {
      case Output.ScriptFailed(String message) when scriptError == null -> scriptError = message;
      case Output.ScriptStopped(long _, String message) when scriptError == null ->
          scriptError = message;
      case Output.ScriptLogged(String text) -> {
        log.addLast(text);
        if (log.size() > MAX_LOG_LINES) {
          log.removeFirst();
        }
      }
      case Output.Post(Proclamation line) -> cast.hear(line);
      default -> {}
    }
  }

  private void afterTick() {
    if (scriptError != null) {
      throw new Failure("a script failed: " + scriptError);
    }
    if (rehearsal.world().now() - rebuiltAtTick >= REBUILD_TICKS) {
      rebuild();
    }
  }

  private void rebuild() {
    if (rebuilding) {
      rehearsal.rebuild();
      rebuiltAtTick = rehearsal.world().now();
    }
  }
}
