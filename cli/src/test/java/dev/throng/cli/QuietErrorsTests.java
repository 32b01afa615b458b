package dev.throng.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuietErrorsTests {
  private static final int SIDE = 33;

  @TempDir Path folder;

  @Test
  void navmeshOfRoughGroundPrintsNothing() throws Exception {
    byte[] heights = new byte[SIDE * SIDE];
    for (int i = 0; i < heights.length; i++) {
      int x = i % SIDE;
      int z = i / SIDE;
      heights[i] = (byte) ((7 * x * x + 3 * z * z + 5 * x * z) % 251);
    }
    Path rough = Files.write(folder.resolve("rough.raw"), heights);
    run("map", "import", rough.toString(), "--out", folder.toString(), "--size", "128,3,128");

    assertThat(printedWhileRendering(plain -> plain)).contains("Dangling!");
    assertThat(printedWhileRendering(QuietErrors::new)).isEqualToIgnoringNewLines("déjà vu");
  }

  private String printedWhileRendering(UnaryOperator<PrintStream> filter) {
    var printed = new ByteArrayOutputStream();
    PrintStream usual = System.err;
    System.setErr(filter.apply(new PrintStream(printed, true, UTF_8)));
    try {
      run("map", "render", folder.toString(), folder.resolve("top.png").toString());
      System.err.println("déjà vu");
    } finally {
      System.setErr(usual);
    }
    return printed.toString(UTF_8);
  }

  private static void run(String... arguments) {
    var nowhere = new PrintWriter(Writer.nullWriter());
    assertThat(Throng.commandLine().setOut(nowhere).setErr(nowhere).execute(arguments)).isZero();
  }
}
