package dev.throng.cli.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.throng.client.files.FileSync;
import dev.throng.client.files.SyncException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a sync does about bad links and bad servers. */
class FileSyncNetworkTests extends FileSyncRig {
  @BeforeEach
  void publishOneLargeFile() throws IOException {
    publish("world.pak", PAK);
  }

  @Test
  void linkThatKeepsBreakingFetchesNoByteTwice() throws IOException {
    near.onFile = reply -> reply.cutAfter = 100_000;

    assertSyncs(near);
    assertThat(near.requests)
        .containsExactly(
            "world.pak",
            "world.pak bytes=100000-",
            "world.pak bytes=200000-",
            "world.pak bytes=300000-",
            "world.pak bytes=400000-");
  }

  @Test
  void laterSyncResumesWhatNobodyCouldSeeMeanwhile() throws IOException {
    failAfterTheFirstPart(near);
    assertThat(failure(near).code()).isEqualTo("BAD_RESPONSE");
    assertThat(visible()).isEmpty();

    assertSyncs(far);
    assertThat(far.requests).containsExactly("world.pak bytes=123456-");
    assertThat(folder.resolve(".throng-files/drafts")).isEmptyDirectory();
  }

  @Test
  void partOfAnOlderVersionIsThrownAway() throws IOException {
    publish("world.pak", new byte[PAK.length]);
    failAfterTheFirstPart(near);
    assertThat(failure(near)).hasMessageContaining("HTTP 502");
    publish("world.pak", PAK);

    assertSyncs(far);
    assertThat(far.requests).containsExactly("world.pak");
    assertThat(folder.resolve(".throng-files/drafts")).isEmptyDirectory();
  }

  @Test
  void nextServerTakesOverInMidFileEvenIfItIgnoresRanges() throws IOException {
    failAfterTheFirstPart(near);
    far.dropsRanges = true;

    assertSyncs(near, far);
    assertThat(far.requests).containsExactly("world.pak bytes=123456-");
  }

  @Test
  void serverThatIsDownIsSkipped() throws IOException {
    try (Socket deaf = new Socket()) {
      deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      URI down = URI.create("http://127.0.0.1:" + deaf.getLocalPort());

      assertThatThrownBy(() -> FileSync.from(List.of(down)).into(folder))
          .hasFieldOrPropertyWithValue("code", "UNREACHABLE");
      assertThat(FileSync.from(List.of(down, far.url())).into(folder).fetched()).hasSize(1);
    }
    assertThat(failure().code()).isEqualTo("NO_FILE_SERVER");
  }

  @Test
  void corruptBytesNeverReplaceTheOldFileAndTheNextServerIsTried() throws IOException {
    publish("world.pak", "old");
    from(near).into(folder);
    publish("world.pak", PAK);
    near.onFile = reply -> reply.body[400_000] ^= 1;

    assertThat(failure(near).code()).isEqualTo("CORRUPT_FILE");
    assertThat(folder.resolve("world.pak")).hasContent("old");
    assertSyncs(near, far);
  }

  @Test
  void goodServerIsNotBlamedForAnothersBytes() throws IOException {
    near.onFile =
        reply -> {
          reply.body[0] ^= 1;
          reply.cutAfter = reply.status == 200 ? 1_000 : 0;
        };

    assertSyncs(near, far);
    assertThat(far.requests).containsExactly("world.pak bytes=1000-", "world.pak");
  }

  @Test
  void bodyLongerThanTheManifestSaysIsNotKept() throws IOException {
    publish("world.pak", "short");
    near.onFile = reply -> reply.body = PAK;

    assertThat(failure(near).code()).isEqualTo("CORRUPT_FILE");
    assertThat(folder.resolve(".throng-files/drafts"))
        .isDirectoryNotContaining(draft -> draft.toFile().length() > 5);
  }

  @Test
  void busyServerIsWaitedFor() throws IOException {
    near.onFile = reply -> reply.status = near.requests.size() == 1 ? 429 : reply.status;

    assertSyncs(near);
    assertThat(near.requests).hasSize(2);
  }

  @Test
  void updateInMidSyncIsFollowed() throws IOException {
    publish("world.pak", "the version that the first manifest lists");
    near.onManifest = _ -> publish("world.pak", PAK);

    assertSyncs(near);
  }

  @Test
  void interruptEndsAWaitForASilentServer() throws IOException {
    Thread caller = Thread.currentThread();
    CompletableFuture<Void> released = new CompletableFuture<>();
    near.onFile =
        _ -> {
          caller.interrupt();
          released.join();
        };

    assertThatThrownBy(() -> from(near).into(folder)).isInstanceOf(InterruptedIOException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(near.requests).hasSize(1);
    released.complete(null);
    assertSyncs(far);
  }

  private static void failAfterTheFirstPart(FileProxy server) {
    server.onFile =
        reply -> {
          reply.cutAfter = 123_456;
          reply.status = server.requests.size() == 1 ? reply.status : 502;
        };
  }

  private void assertSyncs(FileProxy... servers) throws IOException {
    assertThat(from(servers).into(folder).fetched()).containsExactly("world.pak");
    assertThat(folder.resolve("world.pak")).hasBinaryContent(PAK);
  }

  private SyncException failure(FileProxy... servers) {
    return catchThrowableOfType(SyncException.class, () -> from(servers).into(folder));
  }
}
