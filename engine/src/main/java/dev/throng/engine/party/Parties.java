package dev.throng.engine.party;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Fellowship;
import dev.throng.engine.Happening;
import dev.throng.engine.Part;
import dev.throng.engine.Question;
import dev.throng.engine.Stage;
import dev.throng.engine.Stored;
import dev.throng.engine.rules.PartyRules;
import dev.throng.engine.schema.Units;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Knows which members of each party are here, and shares out their kills.
 *
 * <p>A traveller carries its party along, so that scripts see it on arrival. Nobody else has
 * anything stored.
 *
 * <pre>
 * version: 1
 * id, leader: numbers
 * members: a list of {id, name, role}
 * </pre>
 */
public final class Parties implements Part {
  /** A party that was carried here is forgotten unless the server confirms it in this time. */
  public static final int HEARSAY_TICKS = 5 * TICKS_PER_SECOND;

  private static final int VERSION = 1;

  /** Tells the world a player's party. The answer is whether that was news. */
  public record Enrol(Fellowship party) implements Question<Boolean> {}

  /** The part of a party that is in this zone. */
  private static final class Band {
    final Set<Long> serials = new LinkedHashSet<>();

    /** The character whose turn at the loot was last. */
    long lastLooter;
  }

  private final transient Stage stage;

  /** By party. */
  private final Map<Long, Band> bands = new TreeMap<>();

  /** By serial, when each carried party is forgotten; the soonest first. */
  private final SequencedMap<Long, Long> hearsay = new LinkedHashMap<>();

  public Parties(Stage stage) {
    this.stage = stage;
  }

  @Override
  public String name() {
    return "party";
  }

  /**
   * The members of a player's party who are here, and itself, but for any hidden by an operator.
   */
  public List<Actor> company(Actor player) {
    Band band = bands.get(player.party().id());
    return band == null
        ? List.of(player)
        : band.serials.stream()
            .map(serial -> Objects.requireNonNull(stage.find(serial)))
            .filter(member -> member.equals(player) || !member.isHiddenByOperator())
            .toList();
  }

  /** Who has earned a kill, with the experience of each: its helpers, and their fellows nearby. */
  public SequencedMap<Actor, Long> earners(Actor npc, Collection<Actor> helpers, long experience) {
    var earners = new LinkedHashMap<Actor, Long>();
    helpers.forEach(helper -> earners.put(helper, experience));
    Map<Long, Integer> heads = new TreeMap<>();
    for (Actor helper : helpers) {
      if (helper.party().exists() && heads.putIfAbsent(helper.party().id(), 0) == null) {
        near(npc, helper).forEach(member -> earners.putIfAbsent(member, experience));
      }
    }
    if (!heads.isEmpty() && rules().splitExperience()) {
      earners.keySet().forEach(each -> heads.computeIfPresent(each.party().id(), (_, n) -> n + 1));
      earners.replaceAll(
          (each, whole) -> Math.ceilDiv(whole, heads.getOrDefault(each.party().id(), 1)));
    }
    return earners;
  }

  /** For whom the loot of a kill is reserved, given who struck first. It is drawn for the first. */
  public List<Actor> looters(Actor npc, Actor striker) {
    Fellowship party = striker.party();
    Band band = bands.get(party.id());
    if (band == null) {
      return List.of(striker);
    }
    List<Actor> inTurn = new ArrayList<>(near(npc, striker));
    inTurn.sort(
        Comparator.comparing((Actor member) -> member.characterId() <= band.lastLooter)
            .thenComparingLong(Actor::characterId));
    return switch (party.loot()) {
      case ROUND_ROBIN -> List.of(inTurn.getFirst());
      case FREE_FOR_ALL -> inTurn;
      case LEADER ->
          List.of(
              inTurn.stream()
                  .filter(member -> member.characterId() == party.leader())
                  .findFirst()
                  .orElse(inTurn.getFirst()));
    };
  }

  /** Something has fallen for a player, so the next turn is another's. */
  public void looted(Actor player) {
    Band band = bands.get(player.party().id());
    if (band != null) {
      band.lastLooter = player.characterId();
    }
  }

  public void advance() {
    while (!hearsay.isEmpty() && stage.now() >= hearsay.firstEntry().getValue()) {
      enrol(Objects.requireNonNull(stage.find(hearsay.firstEntry().getKey())), Fellowship.NONE);
    }
  }

  @Override
  public @Nullable Object answer(Actor player, Question<?> question) {
    return question instanceof Enrol(Fellowship party) ? enrol(player, party) : null;
  }

  @Override
  public void admit(Actor actor, Stored saved) {
    long id = saved.integer("id", 0);
    if (id != 0) {
      List<Fellowship.Member> members =
          saved.tables("members").stream()
              .limit(PartyRules.LARGEST)
              .map(
                  it ->
                      new Fellowship.Member(
                          it.integer("id", 0), it.text("name", ""), it.text("role", "")))
              .toList();
      move(actor, new Fellowship(id, saved.integer("leader", 0), rules().loot(), members));
      hearsay.put(actor.serial(), stage.now() + HEARSAY_TICKS);
      actor.touch();
    }
  }

  @Override
  public Map<String, ?> save(Actor player) {
    Fellowship party = player.party();
    if (!party.exists() || !player.isDeparting()) {
      return Map.of();
    }
    List<?> members =
        party.members().stream()
            .map(it -> Map.of("id", it.characterId(), "name", it.name(), "role", it.role()))
            .toList();
    return Map.of(
        "version", VERSION, "id", party.id(), "leader", party.leader(), "members", members);
  }

  @Override
  public void dismiss(Actor actor) {
    if (actor.party().exists()) {
      hearsay.remove(actor.serial());
      unlist(actor);
    }
  }

  private boolean enrol(Actor player, Fellowship party) {
    Fellowship before = player.party();
    hearsay.remove(player.serial());
    move(player, party);
    if (before.id() != party.id()
        || before.leader() != party.leader()
        || !before.members().equals(party.members())) {
      stage.post(new Happening.PartyChanged(player));
    }
    return !before.equals(party);
  }

  private void move(Actor player, Fellowship party) {
    if (player.party().id() != party.id()) {
      unlist(player);
      if (party.exists()) {
        bands.computeIfAbsent(party.id(), _ -> new Band()).serials.add(player.serial());
      }
    }
    player.setParty(party);
  }

  private void unlist(Actor player) {
    Band band = bands.get(player.party().id());
    if (band != null && band.serials.remove(player.serial()) && band.serials.isEmpty()) {
      bands.remove(player.party().id());
    }
  }

  /** A helper, and those of its party who are near a corpse. The dead count: they have fought. */
  private List<Actor> near(Actor npc, Actor helper) {
    int rangeMm = Units.millimetres(rules().range());
    return company(helper).stream()
        .filter(
            member ->
                member.equals(helper)
                    || (!member.isLeaving()
                        && member.position().horizontalDistanceMm(npc.position()) <= rangeMm))
        .toList();
  }

  private PartyRules rules() {
    return stage.rules().parties();
  }
}
