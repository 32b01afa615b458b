package dev.throng.content.importer;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.content.document.DocumentException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A glTF document and its binary data, wherever that is kept. Images are never opened. */
final class GltfBuffers {
  private static final int JSON_CHUNK = 0x4E4F534A;
  private static final int BINARY_CHUNK = 0x004E4942;
  private static final int GLB_HEADER_BYTES = 12;

  final Json root;
  private final @Nullable ByteBuffer embedded;
  private final Resources resources;
  private final Map<String, ByteBuffer> loaded = new HashMap<>();
  private long loadedBytes;

  private GltfBuffers(Json root, @Nullable ByteBuffer embedded, Resources resources) {
    this.root = root;
    this.embedded = embedded;
    this.resources = resources;
  }

  static GltfBuffers ofText(Source source, Resources resources)
      throws IOException, DocumentException {
    try (InputStream in = source.open(Json.MAX_MEBIBYTES)) {
      return new GltfBuffers(Json.parse(source, in), null, resources);
    }
  }

  static GltfBuffers ofBinary(Source source, Resources resources)
      throws IOException, DocumentException {
    ByteBuffer file = source.bytes();
    if (file.limit() < GLB_HEADER_BYTES
        || Integer.compareUnsigned(file.getInt(8), file.limit()) > 0) {
      throw source.fault("the file is cut short: it is smaller than its header says");
    }
    if (file.getInt(4) != 2) {
      throw source.fault("this is GLB version " + file.getInt(4) + "; export it as glTF 2.0");
    }
    file.position(GLB_HEADER_BYTES);
    ByteBuffer json = chunk(source, file, JSON_CHUNK);
    if (json == null) {
      throw source.fault("the file is damaged: it does not start with a JSON chunk");
    }
    // Some exporters pad with zeros instead of spaces.
    while (json.hasRemaining() && json.get(json.limit() - 1) == 0) {
      json.limit(json.limit() - 1);
    }
    InputStream text = new ByteArrayInputStream(json.array(), json.arrayOffset(), json.limit());
    return new GltfBuffers(Json.parse(source, text), chunk(source, file, BINARY_CHUNK), resources);
  }

  private static @Nullable ByteBuffer chunk(Source source, ByteBuffer file, int type)
      throws DocumentException {
    if (file.remaining() < 8 || file.getInt(file.position() + 4) != type) {
      return null;
    }
    int length = file.getInt();
    int start = file.position() + 4;
    if (length < 0 || length > file.limit() - start) {
      throw source.fault("the file is cut short: a chunk runs past its end");
    }
    file.position(start + length);
    return file.slice(start, length);
  }

  /** The bytes of the buffer view that an index refers to, or none if their file is missing. */
  Optional<ByteBuffer> view(Json index) throws IOException, DocumentException {
    Json view = root.get("bufferViews").at(index);
    Json buffer = root.get("buffers").at(view.get("buffer"));
    ByteBuffer bytes = loaded.get(buffer.path());
    if (bytes == null && (bytes = load(buffer)) == null) {
      return Optional.empty();
    }
    loaded.put(buffer.path(), bytes);
    int offset = view.get("byteOffset").whole(0);
    int length = view.get("byteLength").whole();
    if ((long) offset + length > bytes.limit()) {
      throw view.fault(
          "runs past the end of %s, which has only %s bytes and may be cut short"
              .formatted(buffer.path(), Source.grouped(bytes.limit())));
    }
    return Optional.of(bytes.slice(offset, length).order(LITTLE_ENDIAN));
  }

  private @Nullable ByteBuffer load(Json buffer) throws IOException, DocumentException {
    Json uri = buffer.get("uri");
    String text = uri.text();
    if (!uri.isPresent()) {
      if (embedded == null) {
        throw buffer.fault("has no uri, and the file has no binary chunk");
      }
      return embedded;
    }
    if (text.regionMatches(true, 0, "data:", 0, 5)) {
      try {
        String data = text.substring(text.indexOf(',') + 1);
        return ByteBuffer.wrap(Base64.getDecoder().decode(unescaped(data)));
      } catch (IllegalArgumentException e) {
        throw uri.fault("is not valid base64");
      }
    }
    // Some exporters escape nothing, so a name with a percent sign may be meant as it stands.
    Optional<Path> file = resources.find(unescaped(text)).or(() -> resources.find(text));
    if (file.isEmpty()) {
      resources.miss(unescaped(text), 0);
      return null;
    }
    loadedBytes += Files.size(file.get());
    if (loadedBytes > (long) Source.MAX_MEBIBYTES << 20) {
      throw root.source().fault("its buffers are larger than the limit of 1,024 MiB");
    }
    return root.source().with(file.get()).bytes();
  }

  private static String unescaped(String uri) {
    try {
      return uri.contains("%") ? URLDecoder.decode(uri.replace("+", "%2B"), UTF_8) : uri;
    } catch (IllegalArgumentException e) {
      return uri;
    }
  }
}
