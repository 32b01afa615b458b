package dev.throng.server.zone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.api.Plugin;
import dev.throng.api.ScriptException;
import dev.throng.content.map.MapReader;
import dev.throng.engine.Game;
import dev.throng.protocol.movement.MovementRules;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class ScriptLoaderTests {
  private final MeterRegistry meters = new SimpleMeterRegistry();
  private final CountedScripts scripts = new CountedScripts();
  private final Game game =
      new Game("Test", MovementRules.DEFAULT, 100_000, MapReader.usual()).withScripts(scripts);

  @Test
  void preloadedScriptsAreUsedOnceAndTheRestClosed() {
    try (var loader = new ScriptLoader(Runnable::run, Duration.ofHours(1), meters)) {
      loader.preload(game, 3);
      assertThat(loader.load(game).join()).isNotSameAs(loader.load(game).join());
      assertThat(scripts.made).isEqualTo(3);
    }
    assertThat(scripts.open).isEqualTo(2);
  }

  @Test
  void pluginThatThrowsAnythingIsABrokenScript() {
    var loader = new ScriptLoader(Runnable::run, Duration.ofHours(1), meters);
    Plugin lacking =
        _ -> {
          throw new NoClassDefFoundError("com/example/Gone");
        };

    assertThatThrownBy(() -> loader.preload(game.withScripts(() -> List.of(lacking)), 1))
        .isInstanceOf(ScriptException.class)
        .hasMessageContaining("com/example/Gone");
  }

  @Test
  void scriptsThatComeTooLateAreRefusedAndClosed() {
    Queue<Runnable> threads = new ArrayDeque<>();
    var loader = new ScriptLoader(threads::add, Duration.ofMillis(1), meters);

    assertThatThrownBy(() -> loader.preload(game, 1)).hasMessageContaining("reload.timeout");
    while (!threads.isEmpty()) {
      threads.remove().run();
    }
    assertThat(scripts.made).isOne();
    assertThat(scripts.open).isZero();
  }
}
