package dev.throng.engine.loot;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.inventory.Refusals;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Lot;
import dev.throng.engine.ledger.Lottery;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.party.Parties;
import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.LootTable;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.schema.Units;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.PickUp;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SequencedCollection;
import org.jspecify.annotations.Nullable;

/** The loot that lies on the ground. */
public final class Drops implements Part {
  /** How long a player may take to see that another's drop has come or gone. */
  public static final int SIGHT_LAG_TICKS = Sights.CYCLE_TICKS;

  /** At either limit the oldest drop makes way, as the newest is what someone stands by. */
  static final int MOST_FOR_OWNER = 100;

  static final int MOST_IN_ZONE = 100_000;

  private final transient Stage stage;
  private final transient Books books;
  private final transient Showcase showcase;
  private final transient Story story;
  private final transient Parties parties;
  private final Ground ground = new Ground();
  private final Claims claims = new Claims();
  private final Sights sights;

  /** The NPC of the latest kill in this tick. Those who earned one kill are heard of together. */
  private transient @Nullable Actor corpse;

  private final transient List<Actor> leaving = new ArrayList<>();

  public Drops(Stage stage, Books books, Showcase showcase, Story story, Parties parties) {
    this.stage = stage;
    this.books = books;
    this.showcase = showcase;
    this.story = story;
    this.parties = parties;
    sights = new Sights(stage, showcase, ground);
  }

  @Override
  public String name() {
    return "loot";
  }

  /** Lays goods on the ground. With an owner, who must be a player, nobody else sees them. */
  public void drop(Position at, String goods, long count, @Nullable Actor owner) {
    lay(
        ground.nextId(),
        at,
        goods,
        count,
        owner == null ? List.of() : List.of(owner),
        owner != null,
        "script");
  }

  /** The drop stays in view until the pickup has settled, so a refused one has nothing to mend. */
  public Ruling pickUp(Request request, PickUp action) {
    Actor player = request.player();
    Drop drop = ground.get(action.getDrop());
    if (drop == null
        || (drop.personal() && drop.owner() != player.characterId())
        || stage.now() >= drop.expiresAtTick(rules())) {
      return new Ruling.Refused(Verdict.NO_TARGET, "That is no longer there.");
    }
    Ruling.Refused obstacle = obstacle(player, drop);
    if (obstacle != null) {
      return obstacle;
    }
    Transaction transaction = books.begin(request, "loot", drop.key());
    for (Lot lot : transaction.create(player, drop.goods(), drop.count())) {
      transaction.stow(lot, player);
    }
    transaction.tell(player, Sights.gone(drop));
    Ruling ruling = books.submit(transaction);
    if (ruling instanceof Ruling.Staged(long operation)) {
      claims.add(player, operation, drop);
    }
    return ruling;
  }

  public void advance() {
    SequencedCollection<Drop> all = ground.all();
    while (!all.isEmpty() && stage.now() >= all.getFirst().expiresAtTick(rules())) {
      stage.tallies().count("loot.drops.expired");
      remove(all.getFirst());
    }
  }

  @Override
  public void hear(Happening happening) {
    switch (happening) {
      case Happening.Defeated(Actor npc, Actor player) -> reward(npc, player);
      case Happening.Settled settled -> settle(settled);
      case Happening.Leaving(Actor actor) when actor.isPlayer() -> leaving.add(actor);
      default -> {}
    }
  }

  @Override
  public void greet(Actor player) {
    if (stage.rules().hasGoods()) {
      sights.greet(player);
    }
  }

  @Override
  public void report() {
    corpse = null;
    for (Actor player : leaving) {
      // Nobody will hear how its last pickups end, so they count as done.
      claims.releaseAll(player).forEach(this::remove);
    }
    leaving.clear();
    sights.report();
  }

  @Override
  public void dismiss(Actor actor) {
    sights.dismiss(actor);
  }

  @Override
  public void reloaded() {
    for (Drop drop : List.copyOf(ground.all())) {
      Goods goods = showcase.catalogue().find(drop.goods());
      if (goods == null) {
        remove(drop);
      } else if (!goods.id().equals(drop.goods())) {
        ground.put(drop.renamed(goods.id()));
      }
    }
  }

  private void reward(Actor npc, Actor player) {
    NpcKind kind = stage.rules().npcs().get(npc.kind());
    LootTable table =
        kind == null || kind.loot() == null ? null : stage.rules().loot().get(kind.loot());
    if (table == null) {
      return;
    }
    boolean personal = table.sharing() == LootTable.Sharing.PERSONAL;
    if (!personal && npc.equals(corpse)) {
      sights.alert(player);
      return;
    }
    corpse = npc;
    List<Actor> owners = personal ? List.of(player) : parties.looters(npc, player);
    Actor first = owners.getFirst();
    Map<String, Long> won = Lottery.draw(stage, table.id(), terms -> story.holds(first, terms));
    if (!personal && !won.isEmpty()) {
      parties.looted(first);
    }
    if (!first.equals(player)) {
      sights.alert(player);
    }
    int index = 0;
    for (Map.Entry<String, Long> each : won.entrySet()) {
      int id = ground.nextId();
      Position at = Scatter.round(stage, npc.position(), index++, id);
      lay(id, at, each.getKey(), each.getValue(), owners, personal, npc.kind());
    }
  }

  private void lay(
      int id,
      Position at,
      String goods,
      long count,
      List<Actor> owners,
      boolean personal,
      String source) {
    Actor owner = owners.isEmpty() ? null : owners.getFirst();
    List<Long> sharers = owners.stream().skip(1).map(Actor::characterId).toList();
    long ownerId = owner == null ? Drop.NOBODY : owner.characterId();
    makeRoom(ground.ownedBy(ownerId), MOST_FOR_OWNER, "loot.drops.owner.overflows");
    makeRoom(ground.all(), MOST_IN_ZONE, "loot.drops.zone.overflows");
    var drop =
        new Drop(
            id, at, goods, count, ownerId, sharers, personal, source, stage.now(), stage.wallMs());
    ground.put(drop);
    stage.tallies().count("loot.drops.fallen");
    if (owner != null) {
      sights.fell(owner, drop);
    }
  }

  private void makeRoom(SequencedCollection<Drop> drops, int most, String tally) {
    if (drops.size() >= most) {
      stage.tallies().count(tally);
      remove(drops.getFirst());
    }
  }

  private void settle(Happening.Settled settled) {
    Integer id = claims.release(settled.player(), settled.operation());
    if (id != null && settled.committed()) {
      stage.tallies().count("loot.drops.taken");
      sights.toldGone(settled.player(), id);
      remove(id);
    }
  }

  /** It may have expired meanwhile. */
  private void remove(int id) {
    Drop drop = ground.get(id);
    if (drop != null) {
      remove(drop);
    }
  }

  private void remove(Drop drop) {
    ground.remove(drop);
    Actor owner = books.player(drop.owner());
    if (owner != null) {
      sights.vanished(owner, drop);
    }
  }

  private Ruling.@Nullable Refused obstacle(Actor player, Drop drop) {
    Position feet = player.position();
    Position at = drop.at();
    int heightMm = stage.game().movement().physique().heightMm();
    double x = (double) at.x() - feet.x();
    double z = (double) at.z() - feet.z();
    double y = Math.max(0, Math.max(feet.y() - at.y(), at.y() - feet.y() - heightMm));
    double rangeMm = Units.millimetres(rules().range());
    var chest = new Position(feet.x(), feet.y() + heightMm * 3 / 4, feet.z());
    Ruling.Refused unfit = Refusals.ifUnfit(player);
    if (unfit != null) {
      return unfit;
    } else if (x * x + y * y + z * z > rangeMm * rangeMm) {
      return new Ruling.Refused(Verdict.OUT_OF_RANGE, "That is too far away.");
    } else if (stage.now() < drop.freeAtTick(player.characterId(), rules())) {
      return new Ruling.Refused(Verdict.NOT_READY, "That is still reserved for someone else.");
    } else if (claims.has(drop)) {
      return new Ruling.Refused(Verdict.CHANGED, "That is being picked up already.");
    } else if (!stage.space().hasLineOfSight(chest, Scatter.topOf(at))) {
      return new Ruling.Refused(Verdict.NO_LINE_OF_SIGHT, "Something is in the way.");
    }
    return null;
  }

  private EconomyRules.Drops rules() {
    return stage.rules().economy().drops();
  }
}
