package dev.throng.bench.jmh;

import static dev.throng.bench.jmh.Workload.PERIOD_TICKS;

import dev.throng.engine.Actor;
import dev.throng.engine.Game;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.world.World;
import dev.throng.protocol.movement.Gait;
import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Publisher;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;

/** A world of running players and its publisher, taken through a tick one stage at a time. */
final class Scene {
  private static final long SEED = 8;

  /** Each sends the same packet with new steps in it, so that {@code -prof gc} sees no fixture. */
  private record Player(Actor actor, Runner runner, Input.Steps packet) {}

  private final World world =
      new World(new Game("Benchmark", Workload.RULES, Workload.VIEW_MM, Workload.FLAT_GROUND));
  private final Publisher publisher = new Publisher(new SimpleMeterRegistry());
  private final List<Player> players = new ArrayList<>();
  private final List<Input> inputs = new ArrayList<>();
  private final List<Output> outputs = new ArrayList<>();

  Scene(Workload workload, int count) {
    Area area = workload.areaFor(count);
    var random = new SplittableRandom(SEED);
    for (int i = 1; i <= count; i++) {
      inputs.add(new Input.Join(i, "Bot#" + i, area.randomPoint(random), 0));
    }
    tick();
    for (Output output : outputs) {
      if (output instanceof Output.Joined joined) {
        players.add(
            new Player(
                Objects.requireNonNull(world.actor(joined.entityId())),
                new Runner(area, random.split()),
                new Input.Steps(joined.entityId(), PERIOD_TICKS, new int[PERIOD_TICKS])));
      }
    }
    Checks.exactly("players who joined", players.size(), count);
    publish();
    for (int i = 0; i < PERIOD_TICKS; i++) {
      advance();
    }
  }

  int[] entityIds() {
    return players.stream().mapToInt(player -> player.actor.id()).toArray();
  }

  /** Gives the next tick a packet of steps from each player whose last has run out. */
  void steer() {
    inputs.clear();
    for (int i = (int) (world.now() % PERIOD_TICKS); i < players.size(); i += PERIOD_TICKS) {
      Player player = players.get(i);
      Arrays.fill(player.packet.steps(), player.runner.steer(player.actor.body(), PERIOD_TICKS));
      inputs.add(player.packet);
    }
  }

  void tick() {
    outputs.clear();
    world.tick(world.now() + 1, inputs, outputs);
  }

  void publish() {
    publisher.publish(world, outputs);
  }

  /** Runs all three stages. */
  void advance() {
    steer();
    tick();
    publish();
  }

  Frame frame() {
    return publisher.newest();
  }

  void checkAllRun() {
    long running = players.stream().filter(player -> player.actor.gait() == Gait.RUN).count();
    Checks.exactly("players who ran in the last tick", running, players.size());
  }

  void checkAllPublished() {
    Frame frame = frame();
    long shown = players.stream().filter(player -> shows(frame, player.actor)).count();
    Checks.exactly("players whom the frame has where they are", shown, players.size());
  }

  private static boolean shows(Frame frame, Actor actor) {
    return frame.shows(actor.id())
        && frame.x(actor.id()) == actor.body().x()
        && frame.z(actor.id()) == actor.body().z();
  }
}
