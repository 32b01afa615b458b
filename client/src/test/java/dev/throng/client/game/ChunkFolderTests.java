package dev.throng.client.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.throng.protocol.wire.PackedChunk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChunkFolderTests {
  @TempDir Path folder;

  @Test
  void laterRunFindsWhatEarlierOneKept() {
    new ChunkFolder(folder.resolve("new"), 80_000).keep(chunk(1));
    var later = new ChunkFolder(folder.resolve("new"), 80_000);
    assertThat(later.find(chunk(1).hash())).isEqualTo(chunk(1).bytes());
    assertThat(later.find(chunk(2).hash())).isNull();
  }

  @Test
  void staysWithinItsLimitAndDeletesNothingElse() throws IOException {
    Path other = Files.write(folder.resolve("notes.chunk"), new byte[10]);
    var cache = new ChunkFolder(folder, 80_000);
    for (int i = 0; i < 300; i++) {
      cache.keep(chunk(i));
    }
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files.mapToLong(file -> file.toFile().length()).sum()).isBetween(60_000L, 80_010L);
    }
    assertThat(other).exists();
  }

  @Test
  void folderThatCannotBeMadeKeepsNothing() throws IOException {
    var cache = new ChunkFolder(Files.createFile(folder.resolve("file")).resolve("in"), 80_000);
    cache.keep(chunk(1));
    assertThat(cache.find(chunk(1).hash())).isNull();
  }

  private static PackedChunk chunk(int number) {
    return PackedChunk.of(ByteString.copyFromUtf8("%1000d".formatted(number)));
  }
}
