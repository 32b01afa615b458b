package dev.throng.engine.plugin;

import dev.throng.api.Event;
import dev.throng.api.ScriptException;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.rules.Dialogue;
import dev.throng.engine.rules.MessageKind;
import dev.throng.engine.rules.Rulebook;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What each type of event can be about in one game, so that a handler never waits in vain. */
public final class Subjects {
  /** Events about what scripts name as they like. */
  private static final Map<Class<?>, String> FREELY_NAMED =
      Map.of(
          Event.Timer.class, "a timer",
          Event.Committed.class, "a commit",
          Event.RealmWritten.class, "a variable",
          Event.RealmChanged.class, "a variable",
          Event.Broadcast.class, "a broadcast",
          Event.Fetched.class, "a request");

  private record Declared(String what, Collection<String> names) {}

  private final List<GameMap> maps;
  private final Map<Class<?>, Declared> byType = new HashMap<>();

  public Subjects(Rulebook rules, List<GameMap> maps) {
    this.maps = maps;
    Collection<String> classes = rules.classes().keySet();
    Collection<String> npcs = rules.npcs().keySet();
    declare(
        "class",
        classes,
        Event.Joined.class,
        Event.Leaving.class,
        Event.Respawned.class,
        Event.PartyChanged.class,
        Event.GuildChanged.class,
        Event.LevelledUp.class);
    declare(
        "NPC",
        npcs,
        Event.Spawned.class,
        Event.StateChanged.class,
        Event.Defeated.class,
        Event.Talked.class);
    declare(
        "class or NPC",
        Stream.concat(classes.stream(), npcs.stream()).toList(),
        Event.Damaged.class,
        Event.Died.class);
    declare("ability", rules.abilities().keySet(), Event.Used.class, Event.Hit.class);
    declare("effect", rules.effects().keySet(), Event.EffectStarted.class, Event.EffectEnded.class);
    declare(
        "trigger",
        maps.stream().flatMap(GameMap::triggerNames).toList(),
        Event.Entered.class,
        Event.Exited.class);
    declare("interactable", rules.interactables().keySet(), Event.Interacted.class);
    declare("signal", signals(rules), Event.Chose.class);
    declare("quest", rules.quests().keySet(), Event.StageReached.class, Event.QuestCompleted.class);
    declare("item or currency", rules.goodsIds(), Event.Gained.class, Event.Lost.class);
    declare(
        "item",
        rules.items().keySet(),
        Event.ItemUsed.class,
        Event.Enhanced.class,
        Event.Equipped.class,
        Event.Unequipped.class);
    declare("message from clients", clientMessages(rules), Event.Message.class);
    declare("command", rules.commands().keySet(), Event.Command.class);
    declare("use of text", TextUse.subjectsOf(Event.Writing.class), Event.Writing.class);
    declare("use of a name", TextUse.subjectsOf(Event.Naming.class), Event.Naming.class);
    declare("schedule", rules.schedules().keySet(), Event.Scheduled.class);
    declare("leaderboard", rules.leaderboards().keySet(), Event.LeaderboardRead.class);
  }

  /** Gives a subject as events spell it. Throws {@link ScriptException} if none can be about it. */
  public String check(Class<? extends Event> type, String subject) {
    Declared declared = byType.get(type);
    if (type == Event.Departing.class || type == Event.TravelFailed.class) {
      return Names.map(maps, subject).name();
    } else if (FREELY_NAMED.containsKey(type)) {
      Text.name(FREELY_NAMED.get(type) + "'s name", subject);
    } else if (declared == null) {
      throw new ScriptException("the event " + type.getSimpleName() + " has no subject");
    } else if (!declared.names().contains(subject)) {
      throw Names.unknown(declared.what(), subject, declared.names());
    }
    return subject;
  }

  private void declare(String what, Collection<String> names, Class<?>... types) {
    for (Class<?> type : types) {
      byType.put(type, new Declared(what, names));
    }
  }

  private static List<String> signals(Rulebook rules) {
    return rules.dialogues().values().stream()
        .flatMap(dialogue -> dialogue.pages().values().stream())
        .flatMap(page -> page.choices().stream())
        .map(Dialogue.Choice::signal)
        .filter(Objects::nonNull)
        .toList();
  }

  private static List<String> clientMessages(Rulebook rules) {
    return rules.messages().values().stream()
        .filter(kind -> kind.from() != MessageKind.Sender.SERVER)
        .map(MessageKind::name)
        .toList();
  }
}
