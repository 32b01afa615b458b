package dev.throng.protocol.wire;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.throng.protocol.message.ChunkData;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.MapLayout;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;

/**
 * A chunk as it is sent and cached, without its objects.
 *
 * <pre>
 * u32 size of the ChunkData | the ChunkData as one LZ4 block
 * </pre>
 *
 * @param hash the first bytes of the SHA-256 of {@code bytes}
 */
public record PackedChunk(ByteString bytes, ByteString hash) {
  /** Packed or not. The fullest chunk is smaller. */
  public static final int MAX_BYTES = 8 << 20;

  private static final int HASH_BYTES = 16;
  private static final int HEADER_BYTES = 4;

  /** Plain Java, so that a chunk has the same hash on every platform. */
  private static final LZ4Factory LZ4 = LZ4Factory.safeInstance();

  public static PackedChunk of(Chunk chunk) {
    byte[] plain = ChunkMessage.of(chunk).toByteArray();
    LZ4Compressor compressor = LZ4.fastCompressor();
    byte[] packed = new byte[HEADER_BYTES + compressor.maxCompressedLength(plain.length)];
    Bytes.put32(packed, 0, plain.length);
    int size = compressor.compress(plain, 0, plain.length, packed, HEADER_BYTES);
    return of(ByteString.copyFrom(packed, 0, HEADER_BYTES + size));
  }

  /** Bytes from elsewhere, with the hash that they turn out to have. */
  public static PackedChunk of(ByteString bytes) {
    try {
      var digest = MessageDigest.getInstance("SHA-256");
      bytes.asReadOnlyByteBufferList().forEach(digest::update);
      return new PackedChunk(bytes, ByteString.copyFrom(digest.digest(), 0, HASH_BYTES));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }

  public Chunk unpack(MapLayout layout) throws MalformedException {
    byte[] packed = bytes.toByteArray();
    int size = packed.length < HEADER_BYTES ? -1 : Bytes.i32(packed, 0);
    if (size < 0 || size > MAX_BYTES) {
      throw new MalformedException("a chunk has an impossible size");
    }
    try {
      byte[] plain = new byte[size];
      int blockBytes = packed.length - HEADER_BYTES;
      if (LZ4.safeDecompressor().decompress(packed, HEADER_BYTES, blockBytes, plain, 0) != size) {
        throw new MalformedException("a chunk is shorter than it says");
      }
      return ChunkMessage.read(ChunkData.parseFrom(plain), layout);
    } catch (LZ4Exception | InvalidProtocolBufferException e) {
      throw new MalformedException("a chunk is not valid LZ4 or protobuf");
    }
  }
}
