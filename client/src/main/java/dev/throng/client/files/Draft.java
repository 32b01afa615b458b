package dev.throng.client.files;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** What has arrived of a file, in this run or an earlier one, where the game cannot see it. */
final class Draft implements AutoCloseable {
  private final Path file;
  private final FileChannel channel;
  private long size;

  Draft(Path file) throws IOException {
    this.file = file;
    channel = FileChannel.open(file, CREATE, WRITE);
    size = channel.size();
  }

  long size() {
    return size;
  }

  void append(ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      size += channel.write(bytes, size);
    }
  }

  void clear() throws IOException {
    channel.truncate(0);
    size = 0;
  }

  /** Of what is on the disk, and not of what was meant to go there. */
  String sha256() throws IOException {
    return Sha256.of(file);
  }

  /** Closes it, and returns a file that a power cut cannot change. */
  Path seal() throws IOException {
    channel.force(true);
    channel.close();
    return file;
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
