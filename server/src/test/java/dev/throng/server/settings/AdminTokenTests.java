package dev.throng.server.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdminTokenTests {
  private static final String CHOSEN = "a-token-of-my-own-choosing";

  @TempDir Path data;

  @Test
  void isMadeOnceForItsOwnerAlone() throws Exception {
    Path file = data.resolve("admin-token");
    String token = token();

    assertThat(token).matches("[0-9a-f]{64}").isEqualTo(token());
    assertThat(file).hasContent(token);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    Files.delete(file);
    assertThat(token()).isNotEqualTo(token);
  }

  @Test
  void folderThatItMakesIsKeptOutOfGit() throws Exception {
    AdminToken.of(new SettingsLoader().set("data=" + data.resolve(".throng")).load());

    assertThat(data.resolve(".throng/.gitignore")).hasContent("*");
  }

  @Test
  void thoseWhoRaceToMakeItAgree() throws Exception {
    Callable<String> read = this::token;
    try (var threads = Executors.newFixedThreadPool(8)) {
      assertThat(threads.invokeAll(Collections.nCopies(8, read)))
          .extracting(Future::resultNow)
          .containsOnly(token());
    }
    assertThat(data.toFile().list()).containsExactly("admin-token");
  }

  @Test
  void theSettingWinsAndWritesNothing() throws Exception {
    Settings settings = new SettingsLoader().set("data=" + data).set("adminToken=" + CHOSEN).load();

    assertThat(AdminToken.of(settings)).isEqualTo(CHOSEN);
    assertThat(data).isEmptyDirectory();
  }

  @Test
  void fileSavedOnWindowsReadsTheSame() throws Exception {
    for (Charset charset : List.of(UTF_8, UTF_16)) {
      Files.writeString(data.resolve("admin-token"), "\uFEFF" + CHOSEN + " \r\n\r\n", charset);
      assertThat(token()).isEqualTo(CHOSEN);
    }
  }

  @Test
  void emptyOrWeakFileIsRefusedWithoutBeingQuoted() throws Exception {
    for (String text : List.of("", "hunter2")) {
      Files.writeString(data.resolve("admin-token"), text);
      assertThatIOException()
          .isThrownBy(this::token)
          .withMessageContaining("admin-token must be 16 to 512")
          .withMessageNotContaining("hunter2");
    }
  }

  private String token() throws Exception {
    return AdminToken.of(new SettingsLoader().set("data=" + data).load());
  }
}
