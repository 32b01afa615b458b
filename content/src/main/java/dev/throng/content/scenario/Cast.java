package dev.throng.content.scenario;

import static dev.throng.content.document.Fault.quote;

import dev.throng.api.Entity;
import dev.throng.api.Zone;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.engine.Actor;
import dev.throng.engine.chat.Proclamation;
import dev.throng.engine.guild.Membership;
import dev.throng.engine.rules.GuildRules;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Whom a scenario's names mean. A kind of NPC means the one that was last spawned or acted on, so
 * that what is expected after a fight is expected of the one that was fought.
 */
final class Cast {
  /** A guild is a holder of goods, so its id is clear of all that a rehearsal gives out. */
  private static final long FIRST_GUILD_ID = 1L << 52;

  /** An actor is another object after each rebuild, and its id may pass to someone else. */
  private record Handle(Rehearsal zone, int id, long serial) {}

  private final Rulebook rules;
  private final Function<String, Places> placesByMap;
  private final SequencedMap<String, Performer> players = new LinkedHashMap<>();
  private final Map<Performer, Belongings> belongings = new HashMap<>();
  private final Map<String, Handle> npcs = new HashMap<>();
  private final List<Proclamation> lines = new ArrayList<>();
  private final Map<String, Long> guildIds = new HashMap<>();

  Cast(Rulebook rules, Function<String, Places> placesByMap) {
    this.rules = rules;
    this.placesByMap = placesByMap;
  }

  Places placesAround(Performer player) {
    return placesByMap.apply(player.zone().map());
  }

  /** Through whose eyes a name is looked for: its own if it is a player's, wherever that is. */
  Performer witness(@Nullable String name, Performer otherwise) {
    Performer named = players.get(name);
    return named == null || named.zone().equals(otherwise.zone()) ? otherwise : named;
  }

  long playersIn(Rehearsal zone) {
    return players.values().stream().filter(each -> each.zone().equals(zone)).count();
  }

  void add(String name, Performer player) {
    players.put(name, player);
    belongings.put(player, new Belongings(player.zone(), player));
  }

  void name(String name, Actor npc, Rehearsal zone) {
    npcs.put(name, new Handle(zone, npc.id(), npc.serial()));
  }

  /** Those who are given the same name are in the same guild. */
  void enrol(Performer player, ScenarioFile.Guild guild) {
    if (guild.name().equals(Expectation.NONE)) {
      player.belong(Membership.NONE);
      return;
    }
    List<GuildRules.Rank> ranks = rules.guilds().ranks();
    int place = Objects.requireNonNullElse(guild.rank(), ranks.size()) - 1;
    long id = guildIds.computeIfAbsent(guild.name(), _ -> FIRST_GUILD_ID + guildIds.size());
    player.belong(new Membership(id, guild.name(), ranks.get(place).name(), place));
  }

  Belongings belongings(Performer player) {
    return Objects.requireNonNull(belongings.get(player));
  }

  int playerCount() {
    return players.size();
  }

  void hear(Proclamation line) {
    lines.add(line);
  }

  /** What scripts have written to a channel, for whichever players. */
  List<String> linesIn(String channel) {
    return lines.stream()
        .filter(line -> line.channel().equals(channel))
        .map(Proclamation::text)
        .toList();
  }

  void forgetHeard() {
    lines.clear();
    belongings.values().forEach(Belongings::forgetHeard);
  }

  /** The first unless one is named. */
  Performer player(@Nullable String name) {
    return name == null
        ? players.firstEntry().getValue()
        : Objects.requireNonNull(players.get(name));
  }

  boolean knows(String name) {
    return players.containsKey(name) || npcs.containsKey(name) || isKind(name);
  }

  /** Empty if the one whom the name means has gone, is in another zone, or never was. */
  Optional<Actor> find(String name, Performer from) {
    if (players.containsKey(name)) {
      return Optional.of(player(name))
          .filter(other -> other.zone().equals(from.zone()))
          .map(Performer::actor);
    }
    Handle known = npcs.get(name);
    return known == null || !known.zone().equals(from.zone())
        ? nearestLiving(name, from)
        : Optional.ofNullable(known.zone().world().actor(known.id()))
            .filter(actor -> actor.serial() == known.serial());
  }

  Actor get(String name, Performer from) {
    return find(name, from).orElseThrow(() -> absent(name));
  }

  /** Chooses whom to act on. A kind passes from one that is dead to the nearest that lives. */
  Optional<Actor> pick(String name, Performer from) {
    Optional<Actor> found = find(name, from);
    if (isKind(name)) {
      found = found.filter(Actor::isAlive).or(() -> nearestLiving(name, from));
      found.ifPresent(npc -> name(name, npc, from.zone()));
    }
    return found;
  }

  /** Whether a name fits someone, as a kind fits all of its members. */
  boolean fits(String name, Entity entity, Performer from) {
    return isKind(name)
        ? !entity.isPlayer() && entity.kind().equals(name)
        : find(name, from).filter(actor -> actor.serial() == entity.id()).isPresent();
  }

  static Entity entity(Zone zone, Actor actor) {
    return Objects.requireNonNull(zone.entity(actor.serial()));
  }

  static Failure absent(String name) {
    return new Failure("there is no %s in the zone".formatted(quote(name)));
  }

  private boolean isKind(String name) {
    return rules.npcs().containsKey(name);
  }

  private Optional<Actor> nearestLiving(String kind, Performer from) {
    Position here = from.actor().position();
    return from.zone().npcs(kind).stream()
        .filter(Actor::isAlive)
        .min(Comparator.comparingDouble(npc -> npc.position().horizontalDistanceMm(here)));
  }
}
