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
  static final Listing EMPTY = new Listing(new TreeMap<>(), List.of(), false);

  private static final int MANIFEST_VERSION = 1;

  private final SortedMap<String, Asset> assets;
  private final List<Problem> problems;
  private final boolean known;
  private final byte[] manifest;
  private final String manifestSha256;

  private Listing(SortedMap<String, Asset> assets, List<Problem> problems, boolean known) {
    this.known = known;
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

  /**
   * The listing that follows this one. Only what may have changed is hashed. What cannot be read
   * keeps its entry, or clients would delete their copies.
   */
  Listing next(ClientFolder folder) {
    SortedMap<String, Asset> found = new TreeMap<>();
    List<Problem> leftOut = new ArrayList<>(folder.leftOut());
    assets.forEach(
        (path, asset) -> {
          if (folder.files().containsKey(path) || folder.couldNotSee(path)) {
            found.put(path, asset);
          }
        });
    boolean expected = !assets.isEmpty() || (!known && !problems.isEmpty());
    folder.absence().filter(_ -> expected).ifPresent(leftOut::add);
    boolean nowKnown = folder.wasEntered() || !found.isEmpty() || leftOut.isEmpty();
    for (Map.Entry<String, Path> entry : folder.files().entrySet()) {
      Asset last = assets.get(entry.getKey());
      Path file = entry.getValue();
      try {
        if (last == null || !last.standsFor(file)) {
          found.put(entry.getKey(), Asset.hash(file));
        }
      } catch (Asset.ChangedException | NoSuchFileException beingWritten) {
        // The next scan sees how that ended.
      } catch (IOException e) {
        leftOut.add(ClientFolder.unreadable(file, e));
      }
    }
    return found.equals(assets) && leftOut.equals(problems) && nowKnown == known
        ? this
        : new Listing(found, leftOut, nowKnown);
  }

  /** False if it is empty only because the folder could not be read. */
  boolean isKnown() {
    return known;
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
