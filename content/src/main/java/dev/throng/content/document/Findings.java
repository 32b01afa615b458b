package dev.throng.content.document;

import dev.throng.engine.schema.Checks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Supplier;

/**
 * The faults of one document. It remembers where each record came from, so that checks which run
 * after the {@link Binder} can name a line too.
 */
public final class Findings {
  private static final int MAX_ADVISED = 200;

  private final Place start;
  private final List<Fault> faults = new ArrayList<>();
  private final Map<String, Place> placesByPath = new HashMap<>();
  private final IdentityHashMap<Object, String> pathsByPart = new IdentityHashMap<>();

  /** Keys whose values were refused, so that a check that sees their defaults is not heard. */
  private final NavigableSet<String> refused = new TreeSet<>();

  /** Given the place to name when no key is to blame. */
  public Findings(Place start) {
    this.start = start;
  }

  /** Those of the document by line, and then those of the files that it refers to. */
  public List<Fault> faults() {
    return faults.stream().distinct().sorted(Comparator.comparingInt(this::line)).toList();
  }

  public void add(Fault fault) {
    faults.add(fault);
  }

  /**
   * Reports a problem, unless the key's value was refused already.
   *
   * @param part a record that was bound from the document
   * @param key a path from that record, or empty for the record itself
   * @param problem the rest of a sentence that starts with the key
   */
  public void blame(Record part, String key, String problem) {
    String path = join(pathsByPart.getOrDefault(part, ""), key);
    if (!isRefused(path)) {
      add(new Fault(placeOf(part, key), (path + " " + problem).strip()));
    }
  }

  /** The same for each check that has failed. */
  public void blame(Record part, Checks checks) {
    checks.problemsByKey().forEach((key, problem) -> blame(part, key, problem));
  }

  /** Where a key of a record is written; or if it is not, where the record is. */
  public Place placeOf(Record part, String key) {
    String owner = pathsByPart.getOrDefault(part, "");
    return placeOf(join(owner, key), placeOf(owner, start));
  }

  /** A suggestion that takes a search. After very many faults there is none, to stay quick. */
  public String advice(Supplier<String> search) {
    return faults.size() < MAX_ADVISED ? search.get() : "";
  }

  /** Whether the record holds what its author wrote, with no default in place of a bad value. */
  public boolean isSound(Record part) {
    return isSound(part, "");
  }

  /** The same for one of its keys. */
  public boolean isSound(Record part, String key) {
    String path = join(pathsByPart.getOrDefault(part, ""), key);
    return !isRefused(path) && !hasRefused(path + ".") && !hasRefused(path + "[");
  }

  void locate(String path, Place place) {
    placesByPath.put(path, place);
  }

  void bound(Object part, String path) {
    pathsByPart.put(part, path);
  }

  Place placeOf(String path, Place otherwise) {
    return placesByPath.getOrDefault(path, otherwise);
  }

  /** Refuses a value, and says whether that is news. */
  boolean refuse(String path, String problem, Place otherwise) {
    if (isRefused(path)) {
      return false;
    }
    add(new Fault(placeOf(path, otherwise), path + " " + problem));
    return refused.add(path);
  }

  /** Notes that a default stands in for a value, for a reason that has been reported. */
  void replaced(String path) {
    refused.add(path);
  }

  static String join(String path, String key) {
    return path.isEmpty() || key.isEmpty() ? path + key : path + "." + key;
  }

  /** Whether the key, or a section or list around it, was refused. */
  private boolean isRefused(String path) {
    for (int i = 0; i < path.length(); i++) {
      if ((path.charAt(i) == '.' || path.charAt(i) == '[')
          && refused.contains(path.substring(0, i))) {
        return true;
      }
    }
    return refused.contains(path);
  }

  private boolean hasRefused(String prefix) {
    String next = refused.ceiling(prefix);
    return next != null && next.startsWith(prefix);
  }

  private int line(Fault fault) {
    return fault.place() instanceof Place.InFile place
            && !(start instanceof Place.InFile own && !own.file().equals(place.file()))
        ? place.line()
        : Integer.MAX_VALUE;
  }
}
