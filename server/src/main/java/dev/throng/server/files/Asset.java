package dev.throng.server.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.HexFormat;
import java.util.zip.CRC32C;

/**
 * A file as it was when it was hashed. A stamp cannot vouch for bytes that are read after it, so a
 * checksum is kept for each block, and a block that has changed is never handed out.
 */
final class Asset {
  static final int BLOCK_BYTES = 65_536;

  private final Path file;
  private final Stamp stamp;
  private final String sha256;
  private final int[] checksums;

  /** Set if the stamp may hide a change, so that the next scan reads the file again. */
  private volatile boolean doubted;

  /** The file is no longer what was hashed. */
  static final class ChangedException extends IOException {
    private static final long serialVersionUID = 1;
  }

  private Asset(Path file, Stamp stamp, String sha256, int[] checksums) {
    this.file = file;
    this.stamp = stamp;
    this.sha256 = sha256;
    this.checksums = checksums;
  }

  /** Reads the whole file, and throws {@link ChangedException} if it was written to meanwhile. */
  static Asset hash(Path file) throws IOException {
    Stamp stamp = Stamp.of(file);
    boolean young = stamp.isYoungAt(Instant.now());
    MessageDigest digest = newDigest();
    int[] checksums = new int[Math.toIntExact(Math.ceilDiv(stamp.size(), BLOCK_BYTES))];
    try (Reader reader = new Reader(file, stamp.size())) {
      for (int i = 0; i < checksums.length; i++) {
        ByteBuffer block = reader.read(i);
        checksums[i] = checksum(block);
        digest.update(block);
      }
    }
    if (!Stamp.of(file).equals(stamp)) {
      throw new ChangedException();
    }
    Asset asset = new Asset(file, stamp, HexFormat.of().formatHex(digest.digest()), checksums);
    asset.doubted = young;
    return asset;
  }

  static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new LinkageError("every Java has SHA-256", e);
    }
  }

  long size() {
    return stamp.size();
  }

  String sha256() {
    return sha256;
  }

  /** Whether the file still has the stamp that it had. */
  boolean looksUnchanged() {
    try {
      return Stamp.of(file).equals(stamp);
    } catch (IOException e) {
      return false;
    }
  }

  /** Whether a scan that found this file need not hash it again. */
  boolean standsFor(Path found) {
    return !doubted && file.equals(found) && looksUnchanged();
  }

  Reader open() throws IOException {
    return new Reader(file, size());
  }

  /** A block as it was hashed, which lasts until the reader's next; or else it throws. */
  ByteBuffer block(Reader reader, int index) throws IOException {
    ByteBuffer block = reader.read(index);
    if (checksum(block) != checksums[index]) {
      doubted = true;
      throw new ChangedException();
    }
    return block;
  }

  private static int checksum(ByteBuffer block) {
    CRC32C checksum = new CRC32C();
    checksum.update(block.duplicate());
    return (int) checksum.getValue();
  }

  /** An open file, and room for one block of it. */
  static final class Reader implements AutoCloseable {
    private final long size;
    private final ByteBuffer buffer;
    private final FileChannel channel;

    private Reader(Path file, long size) throws IOException {
      this.size = size;
      buffer = ByteBuffer.allocate((int) Math.min(size, BLOCK_BYTES));
      channel = FileChannel.open(file, READ, NOFOLLOW_LINKS);
    }

    private ByteBuffer read(int index) throws IOException {
      long start = (long) index * BLOCK_BYTES;
      buffer.clear().limit((int) Math.min(size - start, BLOCK_BYTES));
      while (buffer.hasRemaining()) {
        if (channel.read(buffer, start + buffer.position()) < 0) {
          throw new ChangedException();
        }
      }
      return buffer.flip();
    }

    @Override
    public void close() throws IOException {
      channel.close();
    }
  }
}
