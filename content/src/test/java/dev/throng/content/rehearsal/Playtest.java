package dev.throng.content.rehearsal;

import static dev.throng.content.rehearsal.TestGame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Plugin;
import dev.throng.api.Zone;
import dev.throng.engine.Actor;
import dev.throng.engine.Identity;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.map.ObjectChange;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Choose;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.GameMessage;
import dev.throng.protocol.message.Interact;
import dev.throng.protocol.message.Talk;
import dev.throng.protocol.message.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** A rehearsal with one player, in which a test can run any code as a handler of the game's. */
public final class Playtest {
  private static final int RUN = 65_535;
  private static final String RUN_MESSAGE =
      "version: 1\nmessages: {run: {id: %d, perSecond: 100, burst: 100}}\n".formatted(RUN);

  private final Path folder;
  private final List<Output> outputs = new ArrayList<>();
  private String rules;
  private String map = "";
  private final Map<String, String> otherMaps = new TreeMap<>();
  private Plugin plugin = _ -> {};
  private BiConsumer<Zone, Entity> code;
  private Rehearsal rehearsal;
  private Performer hero;

  public Playtest(Path folder, String rules) {
    this.folder = folder;
    this.rules = rules;
  }

  public Playtest onMap(String yaml) {
    map = yaml;
    return this;
  }

  public Playtest withMap(String name, String yaml) {
    otherMaps.put(name, yaml);
    return this;
  }

  /** It holds from the next start or reload. */
  public Playtest scriptedBy(Plugin handlers) {
    plugin = handlers;
    return this;
  }

  public Playtest start() {
    rehearse(List.of());
    hero = join("Hero", 0, 0);
    rehearsal.run(Duration.ofMillis(500)); // Spawners fill.
    return this;
  }

  /** Starts another run of the zone, some time after this began, from what this one has stored. */
  public void restartAfter(Duration sinceStart) {
    var objects = new TreeMap<String, ObjectChange>();
    outputs(Output.SaveObject.class)
        .forEach(save -> objects.put(save.change().name(), save.change()));
    List<Output.SaveVariables> saves = outputs(Output.SaveVariables.class);
    Stored variables = saves.isEmpty() ? Stored.EMPTY : saves.getLast().variables();
    Input.Join stored = hero.stored();
    rehearse(
        List.of(
            new Input.Restore(List.copyOf(objects.values())),
            new Input.RestoreVariables(variables)));
    rehearsal.skipWallTime(sinceStart);
    hero = join("Hero", 0, 0);
    hero.leave();
    hero.enter(stored);
  }

  public void reload(String newRules) {
    rules = newRules;
    rehearsal.reload(game().readIn(folder));
  }

  public Rehearsal rehearsal() {
    return rehearsal;
  }

  /** A level 1 "monk", who starts at the origin. */
  public Performer hero() {
    return hero;
  }

  public Performer join(String name, double xMetres, double zMetres) {
    return rehearsal.join(Identity.of(name, "monk"), at(xMetres, zMetres), 1);
  }

  public void relog() {
    hero.leave();
    hero.heard().clear();
    hero.enter();
  }

  /** Has the hero come back with a row that someone has edited. */
  public void relogWith(Stored state) {
    hero.leave();
    hero.heard().clear();
    Input.Join was = hero.stored();
    hero.enter(
        new Input.Join(
            was.characterId(), was.identity(), was.position(), was.facing(), was.level(), state));
  }

  public void pass(double seconds) {
    rehearsal.run(Duration.ofMillis(Math.round(seconds * 1_000)));
  }

  public Actor npc(String kind) {
    return rehearsal.npcs(kind).getFirst();
  }

  /** Runs code as the handler of a message from the hero, and says how that turned out. */
  public Verdict attempt(BiConsumer<Zone, Entity> handler) {
    return hero.act(running(handler)).getVerdict();
  }

  /** The message that runs some code, for a test that does not wait for its answer. */
  public Action.Builder running(BiConsumer<Zone, Entity> handler) {
    code = handler;
    return Action.newBuilder().setGameMessage(GameMessage.newBuilder().setId(RUN));
  }

  public void run(BiConsumer<Zone, Entity> handler) {
    assertThat(attempt(handler)).as("%s", failures()).isEqualTo(Verdict.ACCEPTED);
  }

  public <T> T ask(BiFunction<Zone, Entity, T> question) {
    var answer = new ArrayList<T>();
    run((zone, player) -> answer.add(question.apply(zone, player)));
    return answer.getFirst();
  }

  /** Runs code that must fail, and gives what the operator is told. */
  public String failureOf(BiConsumer<Zone, Entity> handler) {
    assertThat(attempt(handler)).isEqualTo(Verdict.SCRIPT_FAILED);
    return failures().getLast();
  }

  public Object property(String name) {
    return ask((_, player) -> player.property(name));
  }

  public Clerk clerk() {
    return rehearsal.clerk();
  }

  /** How much of a currency, or of an item in the bag, the database holds for the hero. */
  public long owned(String goods) {
    return owned(hero, goods);
  }

  public long owned(Performer player, String goods) {
    Holding own = clerk().vault().holding(player.stored().characterId());
    return own.money(goods) + own.count(Slot.Place.BAG, goods);
  }

  /** The hero's letters, oldest first. */
  public List<Letter> letters() {
    return clerk().vault().mailbox(hero.stored().characterId()).reversed();
  }

  public Verdict use(String object) {
    return use(hero, object);
  }

  public static Verdict use(Performer player, String object) {
    return player
        .act(Action.newBuilder().setInteract(Interact.newBuilder().setObject(object)))
        .getVerdict();
  }

  public Verdict talkTo(String kind) {
    return talkTo(npc(kind).id());
  }

  public Verdict talkTo(int entityId) {
    return hero.act(Action.newBuilder().setInteract(Interact.newBuilder().setNpc(entityId)))
        .getVerdict();
  }

  public Talk page() {
    return heard(Envelope::hasTalk, Envelope::getTalk).getLast();
  }

  public Verdict choose(String text) {
    assertThat(page().getChoicesList()).contains(text);
    return choose(page().getNumber(), page().getChoicesList().indexOf(text));
  }

  public Verdict choose(int page, int choice) {
    return hero.act(
            Action.newBuilder().setChoose(Choose.newBuilder().setTalk(page).setChoice(choice)))
        .getVerdict();
  }

  public <T> List<T> heard(Predicate<Envelope> has, Function<Envelope, T> get) {
    return hero.heard().stream().filter(has).map(get).toList();
  }

  public static List<String> notices(Performer player) {
    return player.heard().stream()
        .filter(Envelope::hasNotice)
        .map(each -> each.getNotice().getText())
        .toList();
  }

  public <T extends Output> List<T> outputs(Class<T> type) {
    return outputs.stream().filter(type::isInstance).map(type::cast).toList();
  }

  public List<String> failures() {
    return outputs(Output.ScriptFailed.class).stream().map(Output.ScriptFailed::message).toList();
  }

  public List<String> log() {
    return outputs(Output.ScriptLogged.class).stream().map(Output.ScriptLogged::text).toList();
  }

  private void rehearse(List<Input> first) {
    rehearsal = game().rehearseIn(folder);
    rehearsal.listen(outputs::add);
    first.forEach(rehearsal::submit);
  }

  private TestGame game() {
    try {
      Files.writeString(
          Files.createDirectories(folder.resolve("rules")).resolve("run.yaml"), RUN_MESSAGE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Plugin own = plugin;
    TestGame game = TestGame.withRules(rules).onMap(map);
    otherMaps.forEach(game::withMap);
    return game.scriptedBy(
        handlers -> {
          handlers.on(
              Event.Message.class, "run", (zone, event) -> code.accept(zone, event.player()));
          own.register(handlers);
        });
  }
}
