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
}
