package dev.throng.server.files;

import static dev.throng.server.files.TestFiles.noise;
import static dev.throng.server.files.TestFiles.sha256;
import static dev.throng.server.files.TestFiles.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.files.TestFiles.Reply;
import dev.throng.server.store.Eventually;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the role does as its folder changes, and as downloads pile up. */
class ChangeTests {
  /** More than sockets will buffer, so that a download that is not read stays under way. */
  private static final byte[] LARGE = noise(24 << 20);

  @TempDir Path game;

  @Test
  void manifestFollowsTheFolderFromBeforeItExists() throws Exception {
    try (TestFiles files = new TestFiles(game)) {
      Reply none = files.get("manifest.json");
      assertThat(none.text()).isEqualTo("{\"version\":1,\"files\":[]}");

      Path first = write(game, "first.txt", "1");
      assertThat(files.get("latest/first.txt").text()).isEqualTo("1");
      write(game, "second.txt", "2");
      Files.delete(first);

      assertThat(files.paths()).containsExactly("second.txt");
      assertThat(files.get("latest/first.txt").status()).isEqualTo(404);
      assertThat(
              files.get("manifest.json", "If-None-Match: " + none.headers().get("ETag")).status())
          .isEqualTo(200);
    }
  }

  @Test
  void rewriteOfTheSameSizeAndTimeIsNoticedWithoutWaitingForAScan() throws Exception {
    Path file = write(game, "a.txt", "old");
    FileTime time = Files.getLastModifiedTime(file);
    try (TestFiles files = new TestFiles(game, "files.rescanInterval=1h")) {
      String old = sha256("old".getBytes(UTF_8));
      Files.setLastModifiedTime(write(game, "a.txt", "new"), time);

      assertThat(files.get(old + "/a.txt").status()).isEqualTo(404);
      Reply resumed = files.get("latest/a.txt", "Range: bytes=1-", "If-Range: \"" + old + "\"");
      assertThat(resumed.text()).isEqualTo("new");
      assertThat(files.get("manifest.json").text()).contains(sha256(resumed.body()));
    }
  }

  @Test
  void requestsWithinTheIntervalShareOneScan() throws Exception {
    try (TestFiles files = new TestFiles(game, "files.rescanInterval=1h")) {
      write(game, "late.txt", "late");

      assertThat(files.get("latest/late.txt").status()).isEqualTo(404);
      assertThat(files.paths()).isEmpty();
      assertThat(files.meters.get("throng.files.scan").timer().count()).isEqualTo(1);
    }
  }

  @Test
  void fileThatBecomesALinkOutIsNotServed() throws Exception {
    Path file = write(game, "a.txt", "public");
    try (TestFiles files = new TestFiles(game, "files.rescanInterval=1h")) {
      Files.delete(file);
      Files.createSymbolicLink(file, Files.writeString(game.resolve("game.yaml"), "secret"));

      assertThat(files.get("latest/a.txt").status()).isEqualTo(404);
    }
  }

  @Test
  void folderThatGoesOrBreaksKeepsItsManifestUntilAnEmptyOneTakesItsPlace() throws Exception {
    Path client = write(game, "a.txt", "a").getParent();
    try (TestFiles files = new TestFiles(game)) {
      Files.move(client, game.resolve("old"));
      assertThat(files.paths()).containsExactly("a.txt");
      assertThat(files.gauge("left.out")).isEqualTo(1);
      assertThat(files.get("latest/a.txt").status()).isEqualTo(503);

      Files.createSymbolicLink(client, Path.of("next"));
      assertThat(files.paths()).containsExactly("a.txt");
      assertThat(files.gauge("left.out")).isEqualTo(1);

      Files.createDirectory(game.resolve("next"));
      assertThat(files.paths()).isEmpty();
      assertThat(files.gauge("left.out")).isZero();
    }
  }

  @Test
  void folderThatIsBrokenFromTheStartHasNoManifest() throws Exception {
    Path client = Files.createSymbolicLink(game.resolve("client"), Path.of("absent"));
    try (TestFiles files = new TestFiles(game)) {
      assertThat(files.get("manifest.json").status()).isEqualTo(503);
      Files.delete(client);
      assertThat(files.get("manifest.json").status()).isEqualTo(503);

      write(game, "a.txt", "a");
      assertThat(files.paths()).containsExactly("a.txt");
    }
  }

  @Test
  void whatCannotBeReadKeepsItsEntry() throws IOException {
    Path file = write(game, "a.txt", "a");
    Path art = write(game, "art/deep/b.txt", "b").resolve("../..").normalize();
    Listing before = Listing.EMPTY.next(ClientFolder.walk(game, 10));

    // A link to itself is an error even for root, whom permissions do not stop.
    Files.move(art, game.resolve("art"));
    Files.createSymbolicLink(art, art);
    ClientFolder walk = ClientFolder.walk(game, 10);
    Files.delete(file);
    Files.createSymbolicLink(file, file);
    Listing after = before.next(walk);

    assertThat(after.manifest()).isEqualTo(before.manifest());
    assertThat(after.problems()).hasSize(2).allMatch(it -> it.reason().contains("cannot be read"));
  }

  @Test
  void folderMayBeSwappedByItsLink() throws Exception {
    Path client = game.resolve("client");
    for (String release : List.of("one", "two")) {
      Files.writeString(Files.createDirectory(game.resolve(release)).resolve("a.txt"), release);
    }
    Files.createSymbolicLink(client, Path.of("one"));
    try (TestFiles files = new TestFiles(game)) {
      Files.delete(client);
      Files.createSymbolicLink(client, Path.of("two"));

      assertThat(files.get("latest/a.txt").text()).isEqualTo("two");
    }
  }

  @Test
  void writeDuringADownloadCutsItBeforeTheFirstNewByte() throws Exception {
    Path file = write(game, "world.pak", LARGE);
    try (TestFiles files = new TestFiles(game);
        Socket download = files.begin("GET", "latest/world.pak")) {
      Eventually.holds("the download has begun", () -> files.sentBytes() > 0);
      try (RandomAccessFile inPlace = new RandomAccessFile(file.toFile(), "rw")) {
        inPlace.seek(LARGE.length - 1);
        inPlace.write(~LARGE[LARGE.length - 1]);
      }

      byte[] received = Reply.read(download).body();
      assertThat(Arrays.mismatch(received, LARGE)).isEqualTo(received.length);
      assertThat(files.cut("changed")).isEqualTo(1);
      assertThat(files.get("manifest.json").text()).contains(sha256(Files.readAllBytes(file)));
    }
  }

  @Test
  void fileReplacedByARenameFinishesAsItWas() throws Exception {
    Path file = write(game, "world.pak", LARGE);
    try (TestFiles files = new TestFiles(game);
        Socket download = files.begin("GET", "latest/world.pak")) {
      Eventually.holds("the download has begun", () -> files.sentBytes() > 0);
      Files.move(write(game, ".next", "new"), file, StandardCopyOption.ATOMIC_MOVE);

      assertThat(files.get("latest/world.pak").text()).isEqualTo("new");
      assertThat(Arrays.mismatch(Reply.read(download).body(), LARGE)).isEqualTo(-1);
    }
  }

  @Test
  void downloadsAreLimitedInAllAndForEachAddressUntilOneEnds() throws Exception {
    write(game, "world.pak", LARGE);
    try (TestFiles files =
            new TestFiles(
                game,
                "proxy.trusted=127.0.0.1",
                "files.limits.downloads=2",
                "files.limits.downloadsPerAddress=1");
        var _ = stall(files, 1)) {
      Reply again = files.get("manifest.json", from(1));
      assertThat(again.status()).isEqualTo(429);
      assertThat(again.text()).contains("BUSY", "This address");
      assertThat(again.headers()).containsEntry("Retry-After", "1");

      try (var _ = stall(files, 2)) {
        assertThat(files.get("manifest.json", from(3)).text()).contains("BUSY", "The server");
      }
      Eventually.holds("the closed one has ended", () -> files.gauge("downloads") == 1);
      assertThat(files.cut("broken")).isEqualTo(1);
      assertThat(files.get("manifest.json", from(2)).status()).isEqualTo(200);
    }
  }

  private static Socket stall(TestFiles files, int player) throws IOException {
    Socket download = files.begin("GET", "latest/world.pak", from(player));
    assertThat(download.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 200");
    return download;
  }

  private static String from(int player) {
    return "X-Forwarded-For: 192.0.2." + player;
  }
}
