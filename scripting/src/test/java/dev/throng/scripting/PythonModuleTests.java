package dev.throng.scripting;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the real {@code scripts/fetch-python}, in a skeleton of a checkout whose Maven is a fake.
 */
class PythonModuleTests {
  private static final String MAVEN =
      """
      #!/bin/sh
      for last; do :; done
      mkdir -p "${last#*=}" && touch "${last#*=}/python.jar" && [ -e online ]
      """;

  @TempDir Path root;

  @Test
  void aFailedFetchSaysWhyAndAGoodOneIsNotRepeated() throws IOException {
    Path checkout = root.toRealPath().resolve("throng's clone");
    Files.createDirectories(checkout.resolve("scripts"));
    for (String file :
        List.of("pom.xml", "scripts/fetch-python", "scripts/build.sh", "scripts/find-jdk.sh")) {
      Files.copy(
          Path.of(System.getProperty("throng.home"), file),
          checkout.resolve(file),
          COPY_ATTRIBUTES);
    }
    assertThat(Files.writeString(checkout.resolve("mvnw"), MAVEN).toFile().setExecutable(true))
        .isTrue();
    Path fetcher = checkout.resolve("scripts/fetch-python");

    assertThatThrownBy(() -> PythonModule.run(fetcher))
        .hasMessageContaining("GraalPy could not be downloaded")
        .hasMessageEndingWith("python.log");

    Path online = Files.createFile(checkout.resolve("online"));
    Path jars = PythonModule.run(fetcher);
    assertThat(jars.resolve("python.jar")).exists();
    assertThat(jars.getFileName().toString()).matches("graalpy-[\\d.]+");

    Files.delete(online);
    assertThat(PythonModule.run(fetcher)).isEqualTo(jars);
  }
}
