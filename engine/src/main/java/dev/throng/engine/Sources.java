package dev.throng.engine;

import com.google.protobuf.ByteString;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The files that a game was read from, which a recording carries along.
 *
 * @param files by their paths in the game folder, with {@code /} between names
 */
public record Sources(SortedMap<String, ByteString> files) {
  public static final Sources NONE = new Sources(new TreeMap<>());

  public Sources {
    files = Collections.unmodifiableSortedMap(new TreeMap<>(files));
  }

  /** The same files, of which those that an earlier version has too take no more memory. */
  public Sources sharing(Sources earlier) {
    var shared = new TreeMap<>(files);
    earlier.files.forEach((path, bytes) -> shared.replace(path, bytes, bytes));
    return new Sources(shared);
  }

  /** The size of those that it does not {@linkplain #sharing share} with another version. */
  @SuppressWarnings("ReferenceEquality") // Equal copies take memory too.
  public long bytesBeyond(Sources other) {
    return files.entrySet().stream()
        .filter(file -> file.getValue() != other.files.get(file.getKey()))
        .mapToLong(file -> file.getValue().size())
        .sum();
  }
}
