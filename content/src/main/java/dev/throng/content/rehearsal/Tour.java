package dev.throng.content.rehearsal;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Fellowship;
import dev.throng.engine.Game;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.rules.PartyRules;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What the zones of a {@link Rehearsal} share: the clock, the database, the realm and the players.
 */
public final class Tour {
  private static final long START_MS = Instant.parse("2030-01-01T00:00:00Z").toEpochMilli();
  private static final String NAME = "rehearsal";

  final Venue venue;
  final List<Rehearsal> zones = new ArrayList<>();
  final Map<Long, Performer> performers = new LinkedHashMap<>();
  final List<Consumer<Output>> listeners = new ArrayList<>();
  final Clerk clerk = new Clerk(this::tellAll, this::keep);
  final MemoryRealm realm;
  Game game;
  Runnable afterTick = () -> {};

  private final Guide guide = new Guide(this);
  private final long seed;
  private long ticks;
  private long skippedMs;
  private long instances;
  private long parties;
  private int opened;

  Tour(Venue venue, Game game, long seed, MemoryRealm realm) {
    this.realm = realm;
    this.venue = venue;
    this.game = game;
    this.seed = seed;
  }

  /** Those that are open, oldest first. */
  public List<Rehearsal> zones() {
    return List.copyOf(zones);
  }

  public Guide guide() {
    return guide;
  }

  /** Since it began. Each zone counts its own from when it opened. */
  public long ticks() {
    return ticks;
  }

  /** Whether anyone is held to go to another zone, or is between two. */
  public boolean isAnyoneTravelling() {
    return guide.isAnyoneBetweenZones()
        || performers.values().stream()
            .anyMatch(each -> each.isPresent() && each.actor().isDeparting());
  }

  /** Makes a party of players who are in none, which the first leads. It takes a tick. */
  public void formParty(List<Performer> players, PartyRules.Loot loot) {
    List<Fellowship.Member> members =
        players.stream()
            .map(Performer::stored)
            .map(who -> new Fellowship.Member(who.characterId(), who.identity().name(), ""))
            .toList();
    var party = new Fellowship(++parties, members.getFirst().characterId(), loot, members);
    players.forEach(player -> player.enrol(party));
    tick();
  }

  /** Takes a player out of its party, which ends if only one is left. It takes a tick. */
  public void leaveParty(Performer player) {
    Fellowship party = player.party();
    List<Fellowship.Member> rest =
        party.members().stream()
            .filter(it -> it.characterId() != player.stored().characterId())
            .toList();
    Fellowship after =
        rest.size() < 2
            ? Fellowship.NONE
            : new Fellowship(party.id(), rest.getFirst().characterId(), party.loot(), rest);
    player.enrol(Fellowship.NONE);
    rest.forEach(it -> Objects.requireNonNull(performers.get(it.characterId())).enrol(after));
    tick();
  }

  long wallMs() {
    return START_MS + skippedMs + ticks * 1_000 / TICKS_PER_SECOND;
  }

  /** It goes on until whoever has left one zone is in the next, so that nobody is seen between. */
  void tick() {
    do {
      guide.advance();
      performers.values().forEach(Performer::beforeTick);
      ticks++;
      zones().forEach(Rehearsal::advance);
      afterTick.run();
    } while (guide.isAnyoneBetweenZones() && !clerk.isStalled());
  }

  void skipWallTime(Duration time) {
    skippedMs += time.toMillis();
    clerk.vault().expire(wallMs());
    guide.advance();
  }

  Input.Located layer(int number) {
    return new Input.Located(NAME, number, 0, Stored.EMPTY);
  }

  Input.Located newInstance(Stored parameters) {
    return new Input.Located(NAME, 0, ++instances, parameters);
  }

  /** Two instances of one map roll different dice, as they would on a server. */
  long nextSeed() {
    return seed + opened++;
  }

  void close(Rehearsal zone) {
    zones.remove(zone);
    zone.shut();
  }

  private void tellAll(Input input) {
    zones.forEach(zone -> zone.submit(input));
  }

  private void keep(Output.Save save) {
    Optional.ofNullable(performers.get(save.characterId()))
        .ifPresent(performer -> performer.keep(save));
  }
}
