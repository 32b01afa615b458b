package dev.throng.server.replication;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoverGridTests {
  /** The wider worlds wrap round the grid many times. */
  @ParameterizedTest
  @CsvSource({
    "15, 202000, 1000",
    "15, 202000, 300000",
    "15, 202000, 3000000",
    "11, 16384, 20000",
    "11, 16384, 200000"
  })
  void runsHoldEachMoverInACircleOnce(int shift, int mostRadiusMm, int halfSideMm) {
    var random = new Random(halfSideMm);
    var grid = new MoverGrid(shift);
    int[] runs = new int[2 * MoverGrid.MOST_RUNS];
    int met = 0;
    for (int round = 0; round < 30; round++) {
      int middle = random.nextInt(-900_000_000, 900_000_000);
      int count = round % 10 == 9 ? 0 : random.nextInt(1, 400);
      var entities = new EntityTable();
      entities.resize(count);
      var movers = new Movers(entities);
      movers.clear();
      for (int id = 0; id < count; id++) {
        entities.place(
            id,
            middle + random.nextInt(-halfSideMm, halfSideMm),
            0,
            random.nextInt(-halfSideMm, halfSideMm));
        movers.add(id);
      }
      grid.fill(movers, mostRadiusMm);

      for (int search = 0; search < 50; search++) {
        int x = middle + random.nextInt(-halfSideMm - 9_000, halfSideMm + 9_000);
        int z = random.nextInt(-halfSideMm - 9_000, halfSideMm + 9_000);
        int radiusMm = random.nextInt(1, mostRadiusMm + 1);
        List<Integer> found = new ArrayList<>();
        int size = grid.findRuns(x, z, radiusMm, runs);
        for (int run = 0; run < size; run += 2) {
          IntStream.range(runs[run], runs[run + 1])
              .filter(i -> Math.hypot(grid.xs[i] - x, grid.zs[i] - z) < radiusMm)
              .forEach(i -> found.add(grid.xs[i]));
        }
        assertThat(found.stream().sorted().toList())
            .isEqualTo(
                IntStream.range(0, count)
                    .filter(id -> Math.hypot(entities.x(id) - x, entities.z(id) - z) < radiusMm)
                    .mapToObj(entities::x)
                    .sorted()
                    .toList());
        met += found.size();
      }
    }
    assertThat(met).isGreaterThan(100);
  }
}
