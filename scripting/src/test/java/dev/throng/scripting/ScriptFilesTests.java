package dev.throng.scripting;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.api.ScriptException;
import dev.throng.scripting.binding.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptFilesTests {
  @TempDir Path game;

  @Test
  void aGameWithNoCodeHasNoPlugins() {
    assertThat(GameScripts.read(game).get()).isEmpty();
  }

  @Test
  void scriptsAreFoundInAnyCaseAndDroppingsAreNot() throws IOException {
    for (String name :
        List.of(
            "b.LUA",
            "C.lua",
            "a/z.lua",
            "a.lua",
            ".a.lua",
            ".#a.lua",
            "a.lua~",
            "._a.lua",
            ".git/a.lua",
            "__MACOSX/a.lua",
            "a.txt")) {
      write("Scripts/" + name, new byte[0]);
    }
    assertThat(scripts())
        .map(Source::path)
        .containsExactly("Scripts/a.lua", "Scripts/a/z.lua", "Scripts/b.LUA", "Scripts/C.lua");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void windowsTextReadsLikeAnyOther(String charset) throws IOException {
    write("scripts/a.lua", "\uFEFFé\r\n🐺\rend".getBytes(Charset.forName(charset)));
    assertThat(scripts()).map(Source::text).containsExactly("é\n🐺\nend");
  }

  @Test
  void anotherEncodingIsRefusedAtItsLine() throws IOException {
    write("scripts/a.lua", "\r\n\r\nprint('é')".getBytes(ISO_8859_1));
    assertRefused("scripts/a.lua:3: this is not UTF-8");
  }

  @Test
  void sizesHaveLimits() throws IOException {
    byte[] full = " ".repeat(ScriptFiles.MAX_SCRIPT_MIB << 20).getBytes(UTF_8);
    for (int i = 0; i <= ScriptFiles.MAX_SCRIPTS_MIB; i++) {
      write("scripts/%02d.lua".formatted(i), full);
    }
    assertRefused("scripts/16.lua: files of this kind come to more than 16 MiB");
    write("scripts/00.lua", new byte[full.length + 1]);
    assertRefused("scripts/00.lua: the file is larger than 1 MiB");
  }

  @Test
  void theCountHasALimit() throws IOException {
    for (int i = 0; i <= ScriptFiles.MAX_FILES; i++) {
      write("scripts/%04d.lua".formatted(i), new byte[0]);
    }
    assertRefused("scripts/2000.lua: a game may have at most 2000 .lua files");
  }

  @Test
  void linksThatLeadNowhereOrInACircleAreNamed() throws IOException {
    Path scripts = Files.createDirectory(game.resolve("scripts"));
    Files.createSymbolicLink(scripts.resolve("a.lua"), Path.of("gone.lua"));
    assertRefused("scripts/a.lua: this is not a file, or is a link that leads nowhere");
    Files.createSymbolicLink(scripts.resolve("loop"), scripts);
    assertThatThrownBy(() -> GameScripts.read(game)).hasMessageEndingWith("is a link circular?");
  }

  @Test
  void aJarMustBeOneAndNameItsPlugins() throws IOException {
    write("plugins/a.JAR", "not a zip".getBytes(UTF_8));
    assertRefused("plugins/a.JAR: this is not a jar");

    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("Library.class"));
    }
    write("plugins/a.JAR", bytes.toByteArray());
    assertRefused("plugins/a.JAR: it has no META-INF/services/dev.throng.api.Plugin");
  }

  @Test
  void aPythonScriptWithNoPythonSaysWhatToDo() throws IOException {
    write("scripts/a.py", new byte[0]);
    assertRefused("scripts/a.py: Python is not available: start the server with ./throng");
  }

  private List<Source> scripts() {
    return new ScriptFiles(game).scripts(".lua");
  }

  private void assertRefused(String message) {
    assertThatThrownBy(() -> GameScripts.read(game))
        .isInstanceOf(ScriptException.class)
        .hasMessageStartingWith(message);
  }

  private void write(String name, byte[] bytes) throws IOException {
    Files.createDirectories(game.resolve(name).getParent());
    Files.write(game.resolve(name), bytes);
  }
}
