import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Failure;
import dev.throng.api.Handlers;
import dev.throng.api.HttpCall;
import dev.throng.api.Plugin;
import dev.throng.api.Point;
import dev.throng.api.ScriptException;
import dev.throng.api.Standing;
import dev.throng.api.Zone;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** cases.lua and cases.py do just the same. */
public final class Cases implements Plugin {
  @Override
  public void register(Handlers handlers) {
    for (Class<?> type : Event.class.getPermittedSubclasses()) {
      String name = snake(type.getSimpleName());
      handlers.on(type.asSubclass(Event.class), null, (zone, it) -> noteFields(zone, name, it));
    }
    handlers.on(
        Event.GuildChanged.class,
        null,
        (zone, it) -> noteFields(zone, "guild", it.player().guild()));
    handlers.on(Event.Writing.class, "chat", (zone, it) -> zone.rewriteText(it.text() + "!"));
    handlers.on(
        Event.Naming.class, "family_name", (zone, it) -> zone.refuseText("Not " + it.name()));
    handlers.on(
        Event.PartyChanged.class,
        null,
        (zone, it) -> noteFields(zone, "party", it.player().party()));
    handlers.on(Event.Died.class, "wolf", (zone, _) -> note(zone, "only wolves", true));
    handlers.on(Event.Died.class, "elder", (zone, _) -> note(zone, "only elders", true));
    handlers.on(Event.Command.class, "sing", Cases::sing);
    handlers.on(Event.Message.class, "step", Cases::step);
    handlers.on(Event.Departing.class, "isle", (_, it) -> it.player().refuseTravel("No boats"));
    handlers.state("wolf", "howl", (_, wolf) -> howl(wolf));
    handlers.state("wolf", "idle", (_, wolf) -> wolf.actAsUsual());
    handlers.damageFormula(
        (zone, blow) -> {
          String cause = blow.cause() == null ? "-" : blow.cause();
          zone.log(blow.school() + " " + cause + " " + (blow.critical() ? "!" : "."));
          return blow.usual()
              + blow.amount()
              + (blow.source() == null ? 0 : 1)
              + blow.target().level();
        });
  }

  private static void step(Zone zone, Event.Message event) {
    Entity me = event.player();
    Entity wolf = zone.npcs("wolf").stream().findFirst().orElse(null);
    switch ((String) event.fields().get("name")) {
      case "zone" -> zone(zone, me);
      case "read" -> read(zone, me, wolf);
      case "reach" -> reach(zone, me);
      case "act" -> act(zone, me, wolf);
      case "follow" -> follow(zone, me, wolf);
      case "deal" -> deal(zone, me);
      case "sail" -> me.travel("isle", null);
      case "delve" -> me.enterInstance("den", "band", Map.of("traps", List.of("pit")), "start");
      case "emerge" -> {
        note(
            zone,
            "copy of",
            List.of(zone.map(), zone.layer(), zone.instance(), zone.parameter("traps")));
        me.leaveInstance();
      }
      case "fail" -> {
        me.take("gold", 1000);
        me.tell("Never heard");
        note(zone, "never kept", true);
        me.applyEffect("unknown", null); // fails here
      }
      case "recover" -> {
        try {
          me.stacks("unknown");
        } catch (ScriptException e) {
          note(zone, "caught", true);
        }
      }
      case "slay" -> {
        wolf.damage(1000, me);
        zone.spawn("wolf", new Point(5, 0, 5), me);
        me.teleport(new Point(20, 0, 0));
      }
      case "fall" -> {
        zone.npcs("wolf").getLast().despawn();
        me.damage(1000, null);
      }
      default -> throw new IllegalArgumentException();
    }
  }

  private static void zone(Zone zone, Entity me) {
    Point start = zone.spawnPoint("start");
    note(zone, "map", zone.map());
    note(zone, "time", zone.time());
    note(zone, "wall time", zone.wallTime());
    note(zone, "dice", List.of(zone.random(), zone.randomInteger(1, 1L << 40)));
    note(zone, "players", zone.players());
    note(zone, "same", zone.entity(me.id()).equals(me));
    note(zone, "nobody", zone.entity(999) == null);
    note(zone, "by client", zone.entityByClientId(me.clientId()));
    note(zone, "near", zone.entitiesWithin(start, 5));
    note(zone, "sight", zone.hasLineOfSight(start, new Point(3, 1, 0)));
    note(zone, "ground", zone.groundNear(new Point(1.5, 1, 2)));
    note(zone, "open", zone.isOpen("gate"));
    zone.setOpen("gate", true);
    zone.setVariable("mixed", Map.of("text", "é🐺", "list", List.of(1, 2.5, false)));
    note(zone, "copy", zone.variable("mixed"));
    zone.setVariable("mixed", null);
    zone.startTimer("soon", 0.1);
    zone.startTimer("never", 0.1);
    zone.cancelTimer("never");
    zone.announce("Hear ye");
    zone.log("printed");
    zone.spawn("wolf", new Point(3, 0, 3), null);
  }

  private static void read(Zone zone, Entity me, Entity wolf) {
    note(
        zone,
        "who",
        List.of(me.name(), me.kind(), me.faction(), me.level(), me.isPlayer(), me.exists()));
    note(
        zone,
        "where",
        List.of(me.position(), me.facing(), me.distanceTo(wolf), me.isInside("ring")));
    note(
        zone,
        "fight",
        List.of(me.isAlive(), me.isInCombat(), me.mayAttack(wolf), me.isReady("jab")));
    note(
        zone,
        "points",
        List.of(me.health(), me.maxHealth(), me.resource("mana"), me.attribute("might")));
    note(zone, "mind", List.of(wolf.home(), wolf.state(), wolf.target() == null, wolf.equals(me)));
  }

  private static void act(Zone zone, Entity me, Entity wolf) {
    me.setVariable("visits", 1);
    me.setProperty("title", "Brother");
    note(zone, "own", List.of(me.variable("visits"), me.property("title")));
    me.damage(10, null);
    me.heal(3, me);
    me.restore("mana", -7);
    me.applyEffect("marked", wolf);
    me.giveExperience(100);
    me.startTimer("mine", 0.1);
    me.cancelTimer("other");
    me.say("Hello");
    me.tell("Psst");
    me.send("score", Map.of("points", 3, "best", true));
    me.startQuest("errand");
    me.use("jab", wolf);
    wolf.addThreat(me, 50);
  }

  private static void follow(Zone zone, Entity me, Entity wolf) {
    note(
        zone,
        "marks",
        List.of(me.stacks("marked"), me.questStage("errand"), me.hasCompleted("errand")));
    note(zone, "enemies", wolf.enemies());
    me.removeEffect("marked");
    me.take("herb", 1);
    me.advanceQuest("errand", "wait");
    wolf.knockBack(me.position(), 1);
    wolf.setState("howl");
  }

  private static void sing(Zone zone, Event.Command event) {
    Entity me = event.player();
    note(zone, "channels", List.of(me.isInChannel("choir"), me.isInChannel("world")));
    me.joinChannel("choir");
    me.leaveChannel("world");
    zone.announceToRealm(event.arguments());
    zone.writeToChannel("choir", event.words().get(0), null);
    zone.writeToChannel("nearby", event.words().get(1), me);
  }

  private static void reach(Zone zone, Entity me) {
    me.setAccountVariable("founder", true);
    note(
        zone,
        "afar",
        List.of(
            me.accountVariable("founder"),
            zone.realmVariable("bells") == null,
            zone.nextTime("hourly")));
    zone.setRealmVariable("bells", 1, null);
    zone.addToRealmVariable("bells", 2, "added");
    zone.compareAndSetRealmVariable("bells", 3, List.of("é🐺"), null);
    zone.broadcast("peal", Map.of("count", 3), "test");
    me.submitScore("piety", 1L << 40);
    zone.readLeaderboard("piety", 3, me, null);
    zone.resetLeaderboard("piety");
    zone.fetch(
        "asked", new HttpCall("oracle", "/ask", Map.of("n", 1), List.of("why"), null, null), 7);
    zone.fetch("lost", new HttpCall("nowhere", null, null, null, "HEAD", Map.of("key", "k")), null);
  }

  private static void deal(Zone zone, Entity me) {
    Entity friend = zone.players().get(1);
    long charm = me.grantItem("charm").id();
    long gift = me.grantItem("charm").id();
    long spare = me.grantItem("charm").id();
    note(
        zone,
        "uniques",
        List.of(
            me.setItemData(charm, "maker", "é🐺"),
            me.setItemData(charm, "charges", 3),
            me.setItemData(charm, "other", null),
            me.transferItem(friend, gift),
            me.takeItem(spare),
            me.takeItem(spare)));
    note(
        zone,
        "deals",
        List.of(
            me.grant("gold", 1L << 33),
            me.take("gold", 2),
            me.exchange(Map.of("gold", 10L), Map.of("herb", 5L)),
            me.transfer(friend, "herb", 2),
            zone.refusal() == null,
            me.take("herb", 4)));
    noteFields(zone, "refusal", zone.refusal());
    note(
        zone,
        "counts",
        List.of(
            me.count("gold"),
            friend.count("herb"),
            me.items(null).size(),
            me.canStartQuest("errand")));
    noteFields(zone, "charm", me.items("charm").getFirst());
    noteFields(zone, "kind", zone.itemKind("charm"));
    me.mail("Prize", "", zone.drawLoot("pouch", me));
    me.mail("News", "Only words", Map.of());
    zone.drop(me.position(), "herb", 1, friend);
    me.afterCommit("dealt");
  }

  private static void howl(Entity wolf) {
    if (wolf.variable("howled") != null) {
      wolf.stop();
      wolf.setState("chase");
    } else {
      wolf.setVariable("howled", true);
      wolf.moveTo(wolf.home(), true);
    }
  }

  private static void noteFields(Zone zone, String prefix, Object record) {
    var fields = new TreeMap<String, Object>();
    for (RecordComponent field : record.getClass().getRecordComponents()) {
      try {
        fields.put(snake(field.getName()), field.getAccessor().invoke(record));
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }
    fields.values().removeIf(value -> value == null);
    fields.forEach((name, value) -> note(zone, prefix + "." + name, value));
  }

  private static void note(Zone zone, String name, Object value) {
    zone.setVariable(name, plain(value));
  }

  private static Object plain(Object value) {
    return switch (value) {
      case Entity entity -> entity.id();
      case Point(double x, double y, double z) -> Map.of("x", x, "y", y, "z", z);
      case Failure(String reason, String message) -> Map.of("reason", reason, "message", message);
      case Standing(long rank, String name, long score) ->
          Map.of("rank", rank, "name", name, "score", score);
      case List<?> list -> list.stream().map(Cases::plain).toList();
      default -> value;
    };
  }

  private static String snake(String name) {
    return name.replaceAll("(?<=.)(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
  }
}
