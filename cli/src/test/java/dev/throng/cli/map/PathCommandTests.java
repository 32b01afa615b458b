package dev.throng.cli.map;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.throng.cli.Throng;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathCommandTests {
  /** A floor, parted along X = 0 by a wall with a gap of 1.1 m from Z = 3. */
  private static final String HALL =
      """
      v -9 -2 -9
      v -9 -2 9
      v 9 -2 9
      v 9 -2 -9
      f 1 2 3 4
      v 0 -2 -9
      v 0 -2 3
      v 0 2 3
      v 0 2 -9
      f 5 6 7 8
      v 0 -2 4.1
      v 0 -2 9
      v 0 2 9
      v 0 2 4.1
      f 9 10 11 12
      """;

  private record Way(boolean complete, List<List<Double>> points) {}

  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @BeforeEach
  void writeMap() throws IOException {
    Files.writeString(folder.resolve("hall.obj"), HALL);
    Files.writeString(folder.resolve("map.yaml"), "version: 1\nlevels: [{file: hall.obj}]\n");
  }

  @Test
  void printsTheWayInMetresOnTheFloor() {
    Way way = way("-5.25,-1,-4 5,0,-4");

    assertThat(way.complete()).isTrue();
    assertThat(way.points())
        .startsWith(List.of(-5.25, -2.0, -4.0))
        .endsWith(List.of(5.0, -2.0, -4.0));
    assertThat(way.points()).anyMatch(point -> point.get(2) > 3 && point.get(2) < 4.1);
    assertThat(err.toString()).isEmpty();
  }

  @Test
  void widerBodyStopsAtTheWall() {
    Way way =
        way(
            "-5,-2,-4 5,-2,-4 --radius 0.6 --height 2 --step-height 0.9 --max-slope 45"
                + " --cell 0.3 --cell-height 0.2");

    assertThat(way.complete()).isFalse();
    assertThat(way.points().getLast().getFirst()).isBetween(-1.0, -0.5);
    assertThat(err.toString()).contains("the goal cannot be reached");
  }

  @Test
  void startOffTheMapHasNoPoints() {
    assertThat(way("-50,0,0 5,0,0")).isEqualTo(new Way(false, List.of()));
    assertThat(err.toString()).contains("the start is outside the map, which covers X from -9");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1,2 3,4,5                      | is not three numbers
          1,2,3 1,2,3 --radios 1         | --radios
          1,2,3 NaN,0,0                  | is not a number
          1,2,3 1e12,0,0                 | beyond the edge of the world
          1,2,3 1,2,3 --radius 0         | --radius must be from 0.2 to 1 metres
          1,2,3 1,2,3 --step-height 0.9  | --step-height must be from 0.3 to 0.899 metres
          1,2,3 1,2,3 --max-slope 90     | --max-slope must be from 10 to 60
          1,2,3 1,2,3 --cell 0.001       | --cell must be from 0.05 to 1 metres
          """)
  void badArgumentIsNamed(String arguments, String message) {
    assertThat(run(arguments)).isEqualTo(2);
    assertThat(err.toString()).contains(message);
    assertThat(out.toString()).isEmpty();
  }

  private Way way(String arguments) {
    assertThat(run(arguments)).as("%s", err).isZero();
    return new Gson().fromJson(out.toString(), Way.class);
  }

  private int run(String arguments) {
    return Throng.commandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(
            Stream.concat(
                    Stream.of("map", "path", folder.toString()), Stream.of(arguments.split(" ")))
                .toArray(String[]::new));
  }
}
