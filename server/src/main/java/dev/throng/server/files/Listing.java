package dev.throng.server.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.throng.server.files.ClientFolder.Problem;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The folder as one scan found it, with its manifest. It never changes. */
final class Listing {
  static final Listing EMPTY = new Listing(new TreeMap<>(), List.of());

  private static final int MANIFEST_VERSION = 1;

  private final SortedMap<String, Asset> assets;
  private final List<Problem> problems;
  private final byte[] manifest;
  private final String manifestSha256;

  private Listing(SortedMap<String, Asset> assets, List<Problem> problems) {
    this.assets = assets;
    this.problems = problems;
    ObjectNode json = JsonNodeFactory.instance.objectNode().put("version", MANIFEST_VERSION);
    ArrayNode files = json.putArray("files");
    assets.forEach(
        (path, asset) ->
            files
                .addObject()
                .put("path", path)
                .put("size", asset.size())
                .put("sha256", asset.sha256()));
    manifest = json.toString().getBytes(UTF_8);
    manifestSha256 = HexFormat.of().formatHex(Asset.newDigest().digest(manifest));
  }

  /** The listing that follows this one. Only what may have changed is hashed. */
  Listing next(ClientFolder folder) {
    SortedMap<String, Asset> found = new TreeMap<>();
    List<Problem> leftOut = new ArrayList<>(folder.leftOut());
    for (Map.Entry<String, Path> entry : folder.files().entrySet()) {
      Asset known = assets.get(entry.getKey());
      Path file = entry.getValue();
      try {
        found.put(
            entry.getKey(), known != null && known.standsFor(file) ? known : Asset.hash(file));
      } catch (Asset.ChangedException | NoSuchFileException beingWritten) {
        // It keeps its entry until the next scan, or clients would delete their copies.
        if (known != null) {
          found.put(entry.getKey(), known);
        }
      } catch (IOException e) {
        leftOut.add(ClientFolder.unreadable(file, e));
      }
    }
    return found.equals(assets) && leftOut.equals(problems) ? this : new Listing(found, leftOut);
  }

  @Nullable Asset find(String path) {
    return assets.get(path);
  }

  int count() {
    return assets.size();
  }

  long bytes() {
    return assets.values().stream().mapToLong(Asset::size).sum();
  }

  List<Problem> problems() {
    return problems;
  }

  byte[] manifest() {
    return manifest;
  }

  String manifestSha256() {
    return manifestSha256;
  }
}
