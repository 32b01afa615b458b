package dev.throng.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs {@code ./throng} in a skeleton of a checkout, where Maven, npm and Java only say that they
 * were called. The browser test runs it with the real ones.
 */
class LauncherTests {
  private static final String SERVER = "throng: building the server";
  private static final String CLIENT = "throng: building the play client";

  private record Run(int status, String output) {}

  @TempDir Path root;
  private Path checkout;

  @BeforeEach
  void layOut() throws IOException {
    checkout = root.toRealPath().resolve("my games/throng's clone");
    Files.createDirectories(checkout.resolve("scripts"));
    for (String script :
        List.of("throng", "scripts/build.sh", "scripts/find-jdk.sh", "scripts/launch.sh")) {
      Path original = Path.of(System.getProperty("throng.home"), script);
      Files.copy(original, checkout.resolve(script), COPY_ATTRIBUTES);
    }
    for (String source :
        ("pom.xml .mvn/jvm.config cli/pom.xml cli/src/main/A.java protocol/src/main/protobuf/a.proto"
                + " package.json package-lock.json tsconfig.base.json sdk/typescript/a.ts"
                + " web/play/a.ts")
            .split(" ", -1)) {
      write(source, "");
    }
    program(
        checkout.resolve("mvnw"),
        """
        ! grep broken cli/src/main/A.java || { echo '[ERROR] A.java is broken'; exit 1; }
        mkdir -p cli/target/launcher/dependency && touch cli/target/launcher/throng-cli-1.jar
        mkdir -p python/target/launcher && touch python/target/launcher/throng-python-1.jar
        """);
    program(root.resolve("bin/node"), "echo v22.13.0");
    program(root.resolve("bin/npm"), "mkdir -p web/play/dist && touch web/play/dist/index.html");
    jdk(17);
    jdk(25);
    Files.createSymbolicLink(root.resolve("bin/throng"), checkout.resolve("throng"));
  }

  @Test
  void runsFromAnywhereWithItsArgumentsIntact() throws Exception {
    assertThat(throng("dev", "my game", "*").output())
        .contains("java 25 in " + root.toRealPath(), "<-Dthrong.home=" + checkout + ">")
        .endsWith("<dev.throng.cli.Throng><dev><my game><*>");
  }

  @Test
  void buildsOnlyWhatChanged() throws Exception {
    assertThat(throng("dev", "--help").output()).contains(SERVER).doesNotContain(CLIENT);
    assertThat(throng("dev").output()).contains(CLIENT).doesNotContain(SERVER);

    write("cli/src/test/ATests.java", "new");
    write("web/play/test/a.test.ts", "new");
    assertThat(throng("dev").output()).doesNotContain(SERVER, CLIENT);

    write("web/play/a.ts", "changed");
    assertThat(throng("dev").output()).contains(CLIENT).doesNotContain(SERVER);

    write("protocol/src/main/protobuf/a.proto", "changed");
    assertThat(throng("serve").output()).contains(SERVER, CLIENT);
  }

  @Test
  void failedBuildShowsItsErrorsAndRunsNothingStale() throws Exception {
    throng("dev");
    write("cli/src/main/A.java", "broken");

    for (Run run : List.of(throng("dev"), throng("dev"))) {
      assertThat(run.status()).isEqualTo(1);
      assertThat(run.output()).contains("A.java is broken").doesNotContain("java 25");
    }
  }

  @Test
  void serverRunsWithoutAUsableNode() throws Exception {
    program(root.resolve("bin/node"), "echo v22.12.0");

    assertThat(throng("dev").output()).contains("needs Node.js ^20.19", "java 25");
  }

  @Test
  void olderJdkInJavaHomeIsPassedOver() throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder("bash", "-c", ". scripts/find-jdk.sh && cat \"$(find_jdk)/release\"");
    builder.directory(checkout.toFile()).environment().put("HOME", root.toString());
    builder.environment().put("JAVA_HOME", root.resolve(".jdks/17").toString());

    assertThat(run(builder).output()).contains("JAVA_VERSION=\"25");
  }

  private Run throng(String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(root.resolve("bin/throng").toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
    builder.environment().put("PATH", root.resolve("bin") + ":" + System.getenv("PATH"));
    builder.environment().put("JAVA_HOME", root.resolve(".jdks/25").toString());
    return run(builder);
  }

  private static Run run(ProcessBuilder builder) throws Exception {
    Process process = builder.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), output);
  }

  private void jdk(int version) throws IOException {
    Path home = root.resolve(".jdks/" + version);
    program(home.resolve("bin/javac"), "");
    program(
        home.resolve("bin/java"), "echo java " + version + " in \"$PWD\"; printf '<%s>' \"$@\"");
    Files.writeString(home.resolve("release"), "JAVA_VERSION=\"" + version + ".0.1\"\n");
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(checkout.resolve(path).getParent());
    Files.writeString(checkout.resolve(path), text);
  }

  private static void program(Path file, String script) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\n" + script + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }
}
