package dev.throng.content.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A document's tree before it has types. */
public sealed interface Node {
  Place place();

  /**
   * A single value, as written.
   *
   * @param quoted whether it is certainly text, so that even {@code null} is only a word
   */
  record Scalar(Place place, String text, boolean quoted) implements Node {
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    public boolean isNull() {
      return !quoted && NULLS.contains(text);
    }

    /** Whether its author wrote a null, rather than nothing at all. */
    boolean isWrittenNull() {
      return isNull() && !text.isEmpty();
    }
  }

  record Sequence(Place place, List<Node> items) implements Node {}

  /** A key, the place of the key, and its value. */
  record Entry(Place place, String key, Node value) {}

  /** Keys in the order written. A repeated key is kept, for the binder to report. */
  record Mapping(Place place, List<Entry> entries) implements Node {
    /** A mapping that holds nothing but {@code value}, under the nested keys of {@code path}. */
    public static Mapping of(List<String> path, Node value) {
      Node inner = path.size() == 1 ? value : of(path.subList(1, path.size()), value);
      return new Mapping(value.place(), List.of(new Entry(value.place(), path.getFirst(), inner)));
    }

    public Optional<Entry> find(String key) {
      return entries.stream().filter(entry -> entry.key().equals(key)).findFirst();
    }

    /** Lays {@code upper} over this. Mappings merge key by key; anything else is replaced whole. */
    public Mapping overlay(Mapping upper) {
      List<Entry> merged = new ArrayList<>(entries);
      for (Entry entry : upper.entries()) {
        Entry lower = find(entry.key()).orElse(null);
        if (lower == null) {
          merged.add(entry);
        } else if (lower.value() instanceof Mapping below
            && entry.value() instanceof Mapping above) {
          merged.set(
              entries.indexOf(lower), new Entry(lower.place(), lower.key(), below.overlay(above)));
        } else {
          merged.set(entries.indexOf(lower), entry);
        }
      }
      return new Mapping(place, List.copyOf(merged));
    }
  }
}
