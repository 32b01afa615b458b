package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.TestGame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Plugin;
import dev.throng.content.rehearsal.Clerk;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.content.rehearsal.Vault;
import dev.throng.engine.Identity;
import dev.throng.engine.Output;
import dev.throng.engine.goods.Transfer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** The setting of stories about goods. After each, the books must balance. */
public abstract class Bazaar {
  @TempDir protected Path folder;

  protected Rehearsal rehearsal;

  private final List<Output> outputs = new ArrayList<>();
  private final List<Shopper> shoppers = new ArrayList<>();
  private final Map<String, Long> counts = new HashMap<>();
  private String map = "";
  private Plugin plugin;

  /** It holds from the next start or reload. */
  protected void scriptedBy(Plugin handlers) {
    plugin = handlers;
  }

  protected void start(String rules) {
    start(rules, "");
  }

  protected void start(String rules, String mapYaml) {
    map = mapYaml;
    start(game(rules));
  }

  protected void start(TestGame game) {
    rehearsal = game.rehearseIn(folder);
    rehearsal.listen(outputs::add);
    rehearsal.listen(_ -> drainCounts()); // A rebuilt world starts with none.
  }

  /** Waits, too, for whatever the new rules have changed to be committed. */
  protected void reload(String rules) {
    rehearsal.reload(game(rules).readIn(folder));
    rehearsal.tick();
  }

  /** A new character at the origin, who has been told of its class's items. */
  protected Shopper join(String name, String kind) {
    return join(name, kind, 1);
  }

  protected Shopper join(String name, String kind, int level) {
    var shopper = new Shopper(rehearsal, rehearsal.join(Identity.of(name, kind), at(0, 0), level));
    shoppers.add(shopper);
    rehearsal.tick();
    return shopper;
  }

  /** The id of the first of a kind, once one has spawned. */
  protected int npc(String kind) {
    assertThat(rehearsal.runUntil(() -> !rehearsal.npcs(kind).isEmpty(), Duration.ofSeconds(2)))
        .as("a %s has spawned", kind)
        .isTrue();
    return rehearsal.npcs(kind).getFirst().id();
  }

  protected void pass(double seconds) {
    rehearsal.run(Duration.ofMillis(Math.round(seconds * 1_000)));
  }

  protected Clerk clerk() {
    return rehearsal.clerk();
  }

  protected Vault vault() {
    return clerk().vault();
  }

  /** The lines of the ledger that have one reason, such as "+3 herb" and "-10 gold". */
  protected List<String> ledger(String reason) {
    return vault().ledger().stream()
        .filter(line -> line.reason().equals(reason))
        .map(
            line ->
                (line.from() == Transfer.NOBODY ? "+" : line.to() == Transfer.NOBODY ? "-" : "")
                    + line.count()
                    + " "
                    + line.item())
        .toList();
  }

  protected <T extends Output> List<T> outputs(Class<T> type) {
    return outputs.stream().filter(type::isInstance).map(type::cast).toList();
  }

  protected long counted(String name) {
    drainCounts();
    return counts.getOrDefault(name, 0L);
  }

  @AfterEach
  protected void audit() {
    if (rehearsal != null) {
      vault().audit();
      shoppers.forEach(Shopper::view); // It checks that kinds came before items.
    }
  }

  private void drainCounts() {
    rehearsal.world().tallies().drainCounts((name, more) -> counts.merge(name, more, Long::sum));
  }

  private TestGame game(String rules) {
    return TestGame.withRules(rules).onMap(map).scriptedBy(plugin);
  }
}
