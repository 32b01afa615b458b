package dev.throng.engine.npc;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.map.Population;
import dev.throng.engine.npc.spatial.Geometry;
import dev.throng.engine.npc.spatial.Ground;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps each spawner's seats filled, wherever the ground is loaded. */
final class Spawners {
  private static final int SPAWNS_A_TICK = 32;

  /** Seats are looked at in turn, so that a tick costs the same however many there are. */
  private static final int LOOKS_A_TICK = 512;

  private static final int UNLOADED_RETRY_TICKS = TICKS_PER_SECOND / 2;
  private static final int FAILED_RETRY_TICKS = 5 * TICKS_PER_SECOND;

  /** One of the NPCs that a spawner keeps, whether or not it is there now. */
  private static final class Seat {
    /** Seats are no closer than about twice this, however small their disc. */
    private static final int LEAST_PITCH_MM = 550;

    private static final long NEVER = Long.MIN_VALUE;

    final String spawner;
    final int number;

    /** Its share of the disc, at the height of the centre. */
    final Position point;

    /** The serial of its living NPC, or 0. */
    long occupant;

    long vacatedAtTick = NEVER;
    long noTryUntilTick;

    Seat(Population.Spawner of, int number, Bounds map) {
      spawner = of.name();
      this.number = number;
      double pitchMm = Math.max(LEAST_PITCH_MM, of.disc().radiusMm() / Math.sqrt(of.count()));
      Position centre = of.disc().centre();
      Position share = Geometry.seed(centre, number, pitchMm);
      // Ground that is off the map would never load.
      while (!map.contains(share.x(), share.z()) && !share.equals(centre)) {
        share = nearer(share, centre);
      }
      point = share;
    }

    boolean isDue(long now, Population.Spawner of) {
      return vacatedAtTick == NEVER || now - vacatedAtTick >= of.respawnTicks();
    }

    /** Empties it, to be filled with no wait. */
    void clear() {
      occupant = 0;
      vacatedAtTick = NEVER;
    }
  }

  private final transient Stage stage;
  private final transient Roster roster;
  private final transient Births births;
  private final transient Ground ground;

  /** By name. They are state so that a reload can tell what it has changed. */
  private final Map<String, Population.Spawner> spawners = new LinkedHashMap<>();

  private final List<Seat> seats = new ArrayList<>();

  /** Each seat's spawner, which every idle thought asks for. */
  private final transient List<Population.Spawner> bySeat = new ArrayList<>();

  private int cursor;

  Spawners(Stage stage, Roster roster, Births births, Ground ground) {
    this.stage = stage;
    this.roster = roster;
    this.births = births;
    this.ground = ground;
    layOut();
  }

  void rewire() {
    bySeat.clear();
    seats.forEach(seat -> bySeat.add(Objects.requireNonNull(spawners.get(seat.spawner))));
  }

  Population.@Nullable Spawner of(Npc npc) {
    return npc.seat == Npc.NO_SEAT ? null : bySeat.get(npc.seat);
  }

  void fill() {
    long now = stage.now();
    int tries = 0;
    for (int left = Math.min(LOOKS_A_TICK, seats.size());
        left > 0 && tries < SPAWNS_A_TICK;
        left--) {
      int index = cursor;
      cursor = (cursor + 1) % seats.size();
      Seat seat = seats.get(index);
      if (seat.occupant != 0 || now < seat.noTryUntilTick) {
        continue;
      }
      Population.Spawner spawner = bySeat.get(index);
      if (!seat.isDue(now, spawner)) {
        continue;
      }
      if (isLoaded(seat, spawner)) {
        tries++;
        seat.noTryUntilTick = fill(index, spawner) ? 0 : now + FAILED_RETRY_TICKS;
      } else {
        seat.noTryUntilTick = now + UNLOADED_RETRY_TICKS;
      }
    }
  }

  /** Starts the wait for the replacement of one that has died or is leaving. */
  void vacate(Npc npc) {
    if (npc.seat != Npc.NO_SEAT) {
      Seat seat = seats.get(npc.seat);
      seat.occupant = 0;
      seat.vacatedAtTick = stage.now();
      npc.seat = Npc.NO_SEAT;
    }
  }

  /** Takes one out, and has its seat filled with no wait. */
  void replace(Npc npc) {
    if (npc.seat != Npc.NO_SEAT) {
      seats.get(npc.seat).clear();
      npc.seat = Npc.NO_SEAT;
    }
    stage.remove(npc.actor);
  }

  /** A seat that is still there keeps its NPC and its wait. The NPCs of the others go. */
  void reloaded() {
    Map<String, Population.Spawner> before = new HashMap<>(spawners);
    List<Seat> oldSeats = List.copyOf(seats);
    Map<String, Integer> firstSeats = layOut();
    for (Seat old : oldSeats) {
      Population.Spawner was = Objects.requireNonNull(before.get(old.spawner));
      Population.Spawner now = spawners.get(old.spawner);
      Actor occupant = stage.find(old.occupant);
      Npc npc = occupant == null ? null : roster.of(occupant);
      if (now != null && old.number < now.count() && now.npc().equals(was.npc())) {
        int index = Objects.requireNonNull(firstSeats.get(old.spawner)) + old.number;
        seats.get(index).occupant = old.occupant;
        seats.get(index).vacatedAtTick = old.vacatedAtTick;
        if (npc != null) {
          reseat(npc, index, !now.disc().equals(was.disc()));
        }
      } else if (npc != null) {
        npc.seat = Npc.NO_SEAT;
        stage.remove(npc.actor);
      }
    }
  }

  /** Gives the index of each spawner's first seat. */
  private Map<String, Integer> layOut() {
    spawners.clear();
    seats.clear();
    cursor = 0;
    var firstSeats = new HashMap<String, Integer>();
    for (Population.Spawner spawner : stage.game().map().population().spawners()) {
      spawners.put(spawner.name(), spawner);
      firstSeats.put(spawner.name(), seats.size());
      for (int number = 0; number < spawner.count(); number++) {
        seats.add(new Seat(spawner, number, stage.game().map().layout().bounds()));
      }
    }
    rewire();
    return firstSeats;
  }

  private void reseat(Npc npc, int index, boolean moved) {
    npc.seat = index;
    npc.outdated |= moved || npc.actor.level() != npc.nature.kind().level();
    if (npc.outdated && !npc.isBusy()) {
      replace(npc);
    }
  }

  private boolean isLoaded(Seat seat, Population.Spawner spawner) {
    Position centre = spawner.disc().centre();
    return stage.hasGround(seat.point)
        && (!isWalkedTo(seat.point, centre) || stage.hasGround(centre));
  }

  private boolean fill(int index, Population.Spawner spawner) {
    Seat seat = seats.get(index);
    Nature nature = roster.nature(spawner.npc());
    Position floor = floorFor(seat.point, spawner.disc().centre()).orElse(null);
    if (nature == null || floor == null) {
      stage.tallies().count("npcs.spawns.groundless");
      return false;
    }
    Npc npc = births.add(nature, floor, spawner.disc().facing(), null).orElse(null);
    if (npc != null) {
      npc.seat = index;
      seat.occupant = npc.actor.serial();
    }
    return npc != null;
  }

  /**
   * A near seat is walked to from the centre, which keeps it on the same floor and on the same side
   * of walls. A far one that has no dry ground is moved toward the centre.
   */
  private Optional<Position> floorFor(Position point, Position centre) {
    if (isWalkedTo(point, centre)) {
      return stage.groundNear(centre).map(start -> ground.walk(start, point));
    }
    return stage
        .groundNear(point)
        .filter(floor -> !ground.isAfloat(floor))
        .or(() -> floorFor(nearer(point, centre), centre));
  }

  private static Position nearer(Position point, Position centre) {
    return Geometry.offset(
        centre, Geometry.bearing(centre, point), 0.7 * Geometry.flatMm(centre, point));
  }

  private static boolean isWalkedTo(Position point, Position centre) {
    return Geometry.flatMm(point, centre) <= Ground.LONGEST_TRIAL_MM;
  }
}
