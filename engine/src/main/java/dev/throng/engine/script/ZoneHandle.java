package dev.throng.engine.script;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.api.Entity;
import dev.throng.api.ItemKind;
import dev.throng.api.Point;
import dev.throng.api.Refusal;
import dev.throng.api.ScriptException;
import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.ledger.Lottery;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.plugin.Names;
import dev.throng.engine.plugin.Text;
import dev.throng.engine.rules.Condition;
import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Item;
import dev.throng.engine.schema.Units;
import dev.throng.engine.variables.Scalars;
import dev.throng.engine.variables.Values;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.MapObject;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The zone as a handler sees it. */
final class ZoneHandle implements ReachFacet {
  private static final double FURTHEST_SEARCH_METRES = 1_000;

  private final Host host;
  private final Reviews reviews;

  ZoneHandle(Host host, Reviews reviews) {
    this.host = host;
    this.reviews = reviews;
  }

  @Override
  public Host host() {
    return host;
  }

  @Override
  public String map() {
    return stage().game().map().name();
  }

  @Override
  public int layer() {
    return stage().located().layer();
  }

  @Override
  public long instance() {
    return stage().located().instance();
  }

  @Override
  public @Nullable Object parameter(String name) {
    Object value =
        stage().located().parameters().fields().get(Text.name("a parameter's name", name));
    return value == null ? null : Values.copy(value);
  }

  @Override
  public double time() {
    return (double) stage().now() / TICKS_PER_SECOND;
  }

  @Override
  public double wallTime() {
    return stage().wallMs() / 1_000.0;
  }

  @Override
  public double random() {
    return stage().dice().fraction();
  }

  @Override
  public long randomInteger(long least, long most) {
    if (least > most) {
      throw new ScriptException("no number is from " + least + " to " + most);
    }
    long count = most - least + 1; // Unsigned, and 0 only for the whole range.
    return least + stage().dice().below(count == 0 ? -1 : count);
  }

  @Override
  public List<Entity> players() {
    return everyone(Actor::isPlayer);
  }

  @Override
  public List<Entity> npcs(String kind) {
    Names.find("NPC", kind, stage().rules().npcs());
    return everyone(actor -> !actor.isPlayer() && actor.kind().equals(kind));
  }

  @Override
  public @Nullable Entity entity(long id) {
    return host.handleIfAny(stage().find(id));
  }

  @Override
  public @Nullable Entity entityByClientId(long clientId) {
    Actor actor = stage().actor(Math.clamp(clientId, 0, Integer.MAX_VALUE));
    return actor == null || actor.hidden() ? null : host.handle(actor);
  }

  @Override
  public List<Entity> entitiesWithin(Point centre, double radius) {
    Position middle = Measures.position(centre);
    Scalars.within("the radius", radius, 0, FURTHEST_SEARCH_METRES);
    Stage stage = search();
    return Arrays.stream(stage.space().entitiesIn(middle, Units.millimetres(radius)))
        .mapToObj(id -> Objects.requireNonNull(stage.actor(id)))
        .filter(actor -> Measures.metresBetween(middle, actor.position()) <= radius)
        .map(host::handle)
        .toList();
  }

  @Override
  public boolean hasLineOfSight(Point from, Point to) {
    Position start = Measures.position(from);
    Position end = Measures.position(to);
    Scalars.within(
        "the length of a line of sight",
        Measures.metresBetween(start, end),
        0,
        FURTHEST_SEARCH_METRES);
    return search().space().hasLineOfSight(start, end);
  }

  @Override
  public @Nullable Point groundNear(Point point) {
    return search().groundNear(Measures.position(point)).map(Measures::point).orElse(null);
  }

  @Override
  public Point spawnPoint(String name) {
    return Measures.point(Names.spawn(stage().game().map(), name).centre());
  }

  @Override
  public void spawn(String npc, Point at, @Nullable Entity summoner) {
    Names.find("NPC", npc, search().rules().npcs());
    Position near = host.onMap(at);
    Actor caller = host.actorIfAny(summoner);
    host.call().later(() -> host.placing().spawn(npc, near, caller));
  }

  @Override
  public boolean isOpen(String object) {
    return object(object).open();
  }

  @Override
  public void setOpen(String object, boolean open) {
    var edit = new ObjectEdit.SetOpen(object(object).name(), open);
    Stage stage = search(); // Whoever is in its way must be found.
    host.call().later(() -> stage.edit(edit));
  }

  @Override
  public ItemKind itemKind(String item) {
    Item kind = Names.find("item", item, stage().rules().items());
    return new ItemKind(kind.name(), kind.rarity(), new TreeMap<>(kind.data()));
  }

  @Override
  public @Nullable Refusal refusal() {
    return host.call().refusal();
  }

  @Override
  public Map<String, Long> drawLoot(String table, @Nullable Entity player) {
    Names.find("loot table", table, search().rules().loot());
    Actor winner = player == null ? null : host.player(player);
    return Lottery.draw(
        stage(),
        table,
        winner == null
            ? Condition.DEFAULT::equals
            : condition -> host.story().holds(winner, condition));
  }

  @Override
  public void drop(Point at, String goods, long count, @Nullable Entity owner) {
    Position where = host.onMap(at);
    Goods known = Wares.goods(stage().rules(), goods);
    if (Wares.stacks(known, Wares.count(goods, count)) > EconomyRules.Space.MOST) {
      throw new ScriptException("no bag holds " + count + " " + goods);
    }
    Actor player = owner == null ? null : host.player(owner);
    host.call().drop(Sequels.Drop.of(where, goods, count, player));
  }

  @Override
  public @Nullable Object variable(String name) {
    return host.call().toRead().variable(null, name);
  }

  @Override
  public void setVariable(String name, @Nullable Object value) {
    host.call().toWrite().setVariable(null, name, value);
  }

  @Override
  public void startTimer(String name, double seconds) {
    long dueTick = stage().now() + Measures.ticks(seconds);
    host.timers().start(host.call(), Timers.ZONE, Measures.timerName(name), dueTick);
  }

  @Override
  public void cancelTimer(String name) {
    host.timers().cancel(host.call(), Timers.ZONE, Measures.timerName(name));
  }

  @Override
  public void refuseText(String reason) {
    reviews.refuse(reason);
  }

  @Override
  public void rewriteText(String text) {
    reviews.rewrite(text);
  }

  @Override
  public void announce(String text) {
    String line = Measures.line(text);
    host.call().later(() -> host.speech().announce(line));
  }

  @Override
  public void log(String text) {
    host.call();
    host.speech().log(String.valueOf(text));
  }

  private Stage stage() {
    host.call();
    return host.stage();
  }

  private Stage search() {
    host.call().countSearch();
    return host.stage();
  }

  private List<Entity> everyone(Predicate<Actor> wanted) {
    return search().actors().stream().filter(wanted).map(host::handle).toList();
  }

  private MapObject object(@Nullable String name) {
    MapObject object = name == null ? null : stage().object(name);
    if (object == null) {
      throw Names.unknown(
          "object", name, search().objects().stream().map(MapObject::name).toList());
    }
    return object;
  }
}
