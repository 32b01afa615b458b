package dev.throng.engine.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.rules.Ability;
import dev.throng.protocol.message.Notice;
import dev.throng.protocol.movement.Gait;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StateTests {
  record Due(long tick, String name) implements Comparable<Due> {
    @Override
    public int compareTo(Due other) {
      return Long.compare(tick, other.tick);
    }
  }

  static final class Cell {
    int count;
    transient String wiring = "wired";
  }

  static final class Hive {
    final Cell owned = new Cell();
    final List<Cell> cells = new ArrayList<>();
    final PriorityQueue<Due> dues = new PriorityQueue<>();
    final Map<String, Object> values = new LinkedHashMap<>();
  }

  private static Hive busyHive() {
    var hive = new Hive();
    hive.owned.count = 3;
    hive.cells.add(new Cell());
    Stream.of("c", "a", "b").forEach(name -> hive.dues.add(new Due(5, name)));
    hive.values.put("z", new TreeMap<>(Map.of("half a pair", "\ud800", "nought", -0.0)));
    hive.values.put("y", List.of(true, 1, Long.MIN_VALUE, Gait.SWIM, Duration.ofMillis(5)));
    hive.values.put("x", new Object[] {new int[] {-1}, new long[] {2}, new double[] {0.5}, null});
    hive.values.put("w", Notice.newBuilder().setText("hello").build());
    hive.values.put("v", new ArrayDeque<>(List.of(BitSet.valueOf(new long[] {9}))));
    return hive;
  }

  @Test
  void stateComesBackEqualAndInTheSameOrder() {
    Hive copy = new Hive();
    StateReader.readInto(copy, StateWriter.write(busyHive()));
    assertThat(copy)
        .usingRecursiveComparison()
        .ignoringFields("cells.wiring", "values.w")
        .isEqualTo(busyHive());
    assertThat(copy.values.get("w")).isEqualTo(busyHive().values.get("w"));
    assertThat(StateWriter.write(copy)).isEqualTo(StateWriter.write(busyHive()));
  }

  @Test
  void whatIsFilledInStaysWired() {
    Hive copy = new Hive();
    StateReader.readInto(copy, StateWriter.write(busyHive()));
    assertThat(copy.owned.wiring).isEqualTo("wired");
    assertThat(copy.cells.getFirst().wiring).isNull();
  }

  @Test
  void whatWouldNotComeBackTheSameIsRefusedByItsPath() {
    var hive = new Hive();
    Runnable lambda = () -> {};
    for (Object bad :
        List.of(
            new HashMap<>(),
            Set.of(1, 2),
            new TreeSet<>(Comparator.reverseOrder()),
            Ability.DEFAULT,
            lambda,
            hive.owned,
            1.5f)) {
      hive.values.put("bad", bad);
      assertThatThrownBy(() -> StateWriter.write(hive))
          .isInstanceOf(StateException.class)
          .hasMessageStartingWith("Hive.values: a ");
    }
  }

  @Test
  void anotherBuildsStateIsRefusedByName() {
    String bytes = new String(StateWriter.write(new Cell()), StandardCharsets.ISO_8859_1);
    byte[] renamed = bytes.replace("count", "total").getBytes(StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> StateReader.read(renamed))
        .hasMessageContaining("another build")
        .hasMessageContaining("Cell");
  }

  @Test
  void stateThatIsCutShortIsRefused() {
    byte[] whole = StateWriter.write(busyHive());
    for (int length = 0; length < whole.length; length++) {
      byte[] part = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> StateReader.read(part)).isInstanceOf(StateException.class);
    }
  }

  @Test
  void playersTextCannotCommandATerminal() {
    assertThat(StatePrinter.print(Map.of("\033[2J", "\u009b2J"))).isEqualTo("{?[2J: \"?2J\"}");
  }

  @Test
  void shortThingsArePrintedOnOneLine() {
    assertThat(StatePrinter.print(List.of(new Due(5, "a\nb"), new Cell())))
        .isEqualTo("[{tick: 5, name: \"a?b\"}, {count: 0}]");
  }
}
