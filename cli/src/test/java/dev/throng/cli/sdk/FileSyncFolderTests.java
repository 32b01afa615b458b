package dev.throng.cli.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.throng.client.files.FileSync.Progress;
import dev.throng.client.files.FileSync.Result;
import dev.throng.client.files.SyncException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a sync does to the player's folder. */
class FileSyncFolderTests extends FileSyncRig {
  private static final String ODD = "Mes sons/été +100%;#.ogg";

  @Test
  void fetchesEverythingOnceAndThenOnlyWhatChanged() throws IOException {
    publish("world.pak", PAK);
    publish(ODD, "summer");
    publish("empty", "");
    List<Progress> progress = new ArrayList<>();

    Result first = from(near).onProgress(progress::add).into(folder);
    assertThat(first.fetched()).containsExactly(ODD, "empty", "world.pak").isEqualTo(first.paths());
    assertThat(folder.resolve("world.pak")).hasBinaryContent(PAK);
    assertThat(folder.resolve("empty")).isEmptyFile();
    assertThat(progress)
        .startsWith(new Progress(0, 500_006, 0, 3))
        .endsWith(new Progress(500_006, 500_006, 3, 3));
    assertThat(progress.stream().map(Progress::doneBytes)).isSorted().hasSizeGreaterThan(8);

    near.requests.clear();
    publish(ODD, "winter");
    assertThat(from(near).into(folder))
        .isEqualTo(new Result(first.paths(), List.of(ODD), List.of()));
    assertThat(near.requests).containsExactly(ODD);
    assertThat(folder.resolve(ODD)).hasContent("winter");
  }

  @Test
  void repairsAFileThatWasDamagedOrDeleted() throws IOException {
    publishOwnName("damaged", "deleted", "touched");
    from(near).into(folder);
    Files.writeString(folder.resolve("damaged"), "DAMAGED");
    Files.delete(folder.resolve("deleted"));
    for (String path : List.of("damaged", "touched")) {
      Files.setLastModifiedTime(folder.resolve(path), FileTime.fromMillis(1_000));
    }

    assertThat(from(near).into(folder).fetched()).containsExactly("damaged", "deleted");
    assertThat(folder.resolve("damaged")).hasContent("damaged");
  }

  @Test
  void removesOnlyWhatItPutThereAndNobodyHasChanged() throws IOException {
    String[] dropped = {"old/deep/a", "mixed/b", "edited", "installed"};
    publishOwnName(dropped);
    write(folder.resolve("installed"), "installed".getBytes(UTF_8));
    write(folder.resolve("mixed/save.dat"), PAK);
    assertThat(from(near).into(folder).fetched()).hasSize(3).doesNotContain("installed");
    Files.writeString(folder.resolve("edited"), "the player's own");
    withdraw(dropped);

    assertThat(from(near).into(folder).removed()).containsExactly("mixed/b", "old/deep/a");
    assertThat(visible()).containsExactly("edited", "installed", "mixed", "mixed/save.dat");
  }

  @Test
  void fileAndFolderMayTakeEachOthersName() throws IOException {
    publishOwnName("a", "b/c");
    from(near).into(folder);
    withdraw("a", "b/c", "b");
    publishOwnName("a/c", "b");

    from(near).into(folder);
    assertThat(visible()).containsExactly("a", "a/c", "b");
  }

  @Test
  void filterLeavesOtherFilesAsTheyAre() throws IOException {
    publishOwnName("a", "b");
    from(near).only("a"::equals).into(folder);
    assertThat(visible()).containsExactly("a");

    assertThat(from(near).only("b"::equals).into(folder).paths()).containsExactly("b");
    assertThat(visible()).containsExactly("a", "b");
  }

  @Test
  void ledgerMayBeTornAndCannotPointOutside() throws IOException {
    publishOwnName("a");
    from(near).into(folder);
    Path ledger = folder.resolve(".throng-files/ledger");
    Path outside = Files.copy(folder.resolve("a"), folder.resolveSibling("a"));
    String forged = Files.readAllLines(ledger).getLast().replace("\"a\"", "\"../a\"");
    Files.writeString(ledger, forged + "\n{\"path\":\"to", StandardOpenOption.APPEND);
    withdraw("a");

    assertThat(from(near).into(folder).removed()).containsExactly("a");
    assertThat(outside).exists();

    Files.writeString(ledger, "{\"version\":2}\n");
    assertThatIOException()
        .isThrownBy(() -> from(near).into(folder))
        .withMessageContaining("newer");
  }

  @Test
  void linkInTheFolderIsNotWrittenThrough() throws IOException {
    publishOwnName("models/tree");
    Path elsewhere = Files.createDirectory(home.resolve("elsewhere"));
    Files.createSymbolicLink(Files.createDirectories(folder).resolve("models"), elsewhere);

    assertThatIOException().isThrownBy(() -> from(near).into(folder)).withMessageContaining("link");
    assertThat(elsewhere).isEmptyDirectory();
  }

  /** Java sees a pipe as it does a junction, which only Windows can make. */
  @Test
  void whatIsNeitherFileNorFolderCountsAsALink() throws Exception {
    publishOwnName("models/tree");
    Path pipe = Files.createDirectories(folder).resolve("models");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();

    assertThatIOException()
        .isThrownBy(() -> from(near).into(folder))
        .withMessageContaining("is a link");
  }

  @ParameterizedTest
  @ValueSource(strings = {".throng-files", ".throng-files/drafts"})
  void stateIsNotKeptThroughALink(String path) throws IOException {
    Path elsewhere = Files.createDirectory(home.resolve("elsewhere"));
    Files.createDirectories(folder.resolve(path).getParent());
    Files.createSymbolicLink(folder.resolve(path), elsewhere);

    assertThatIOException()
        .isThrownBy(() -> from(near).into(folder))
        .withMessageContaining("is a link");
    assertThat(elsewhere).isEmptyDirectory();
  }

  @Test
  void amongTheDraftsOnlyDraftsAreDeletedAndNoLinkIsWrittenThrough() throws Exception {
    publishOwnName("a");
    Path drafts = Files.createDirectories(folder.resolve(".throng-files/drafts"));
    Files.createFile(drafts.resolve("notes"));
    Files.createFile(drafts.resolve(sha256("old")));
    Path save = Files.createFile(home.resolve("save"));
    Files.createSymbolicLink(drafts.resolve(sha256(sha256("a") + "/a")), save);

    assertThat(from(near).into(folder).fetched()).containsExactly("a");
    assertThat(drafts.toFile().list()).containsExactly("notes");
    assertThat(save).isEmptyFile();
  }

  @Test
  void manifestWithAPathThatLeavesTheFolderChangesNothing() throws IOException {
    publishOwnName("kept");
    from(near).into(folder);
    withdraw("kept");
    publishOwnName("fine", "evil");
    near.onManifest =
        reply ->
            reply.body = new String(reply.body, UTF_8).replace("evil", "../evil").getBytes(UTF_8);

    assertThatExceptionOfType(SyncException.class)
        .isThrownBy(() -> from(near).into(folder))
        .withMessageContaining("\"../evil\"")
        .matches(e -> e.code().equals("BAD_MANIFEST"));
    assertThat(visible()).containsExactly("kept");
    assertThat(folder.resolveSibling("evil")).doesNotExist();
  }

  @Test
  void secondSyncOfAFolderIsRefusedWhileTheFirstRuns() throws IOException {
    List<SyncException> refusals = new ArrayList<>();
    from(near)
        .onProgress(
            _ ->
                refusals.add(
                    catchThrowableOfType(SyncException.class, () -> from(far).into(folder))))
        .into(folder);

    assertThat(refusals).extracting(SyncException::code).containsExactly("FOLDER_IN_USE");
    assertThat(from(far).into(folder).paths()).isEmpty();
  }

  private static String sha256(String text) throws NoSuchAlgorithmException {
    return HexFormat.of()
        .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
  }

  private void publishOwnName(String... paths) throws IOException {
    for (String path : paths) {
      publish(path, path);
    }
  }
}
