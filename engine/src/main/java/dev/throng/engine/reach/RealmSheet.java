package dev.throng.engine.reach;

import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.RealmCopy;
import dev.throng.engine.remote.Reply;
import dev.throng.engine.remote.Reply.Reason;
import dev.throng.engine.variables.Values;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules for writing a realm's variables, which every store of them goes by. */
public final class RealmSheet {
  public static final int LARGEST_VALUE = 16_000;

  private static final int MOST_VARIABLES = 1_000;
  private static final int MOST_BYTES = 256_000;

  private final RealmCopy before;
  private final Map<String, Object> values = new TreeMap<>();
  private final SortedMap<String, Optional<Object>> changes = new TreeMap<>();
  private int size;

  public RealmSheet(RealmCopy before) {
    this.before = before;
    before.variables().forEach((name, variable) -> values.put(name, variable.value()));
    values.forEach((name, value) -> size += Values.sizeOf(name, value));
  }

  public Reply write(Ask.Write write) {
    String name = write.name();
    Object old = values.get(name);
    return switch (write) {
      case Ask.Put put -> put(name, put.value());
      case Ask.Swap swap ->
          same(old, swap.expected()) ? put(name, swap.value()) : new Reply.Written(false, old);
      case Ask.Add(_, long amount) ->
          switch (old) {
            case null -> put(name, amount);
            case Double number -> put(name, number + amount);
            case Long whole when !overflows(whole, amount) -> put(name, whole + amount);
            case Long _ -> new Reply.Failed(Reason.TOO_LARGE, "the sum would not fit 64 bits");
            default ->
                new Reply.Failed(Reason.NOT_A_NUMBER, "it holds something other than a number");
          };
    };
  }

  public RealmCopy before() {
    return before;
  }

  /** What has been written, by name; empty for what has been removed. */
  public SortedMap<String, Optional<Object>> changes() {
    return changes;
  }

  /** The copy that it was made from, with its changes at a later version. */
  public RealmCopy at(long version) {
    var variables = new TreeMap<>(before.variables());
    changes.forEach(
        (name, value) ->
            variables.compute(
                name, (_, _) -> value.map(it -> new RealmCopy.Variable(it, version)).orElse(null)));
    boolean removed = changes.containsValue(Optional.empty());
    return new RealmCopy(version, removed ? version : before.removedAt(), variables);
  }

  private Reply put(String name, @Nullable Object value) {
    Object old = values.get(name);
    int growth = Values.sizeOf(name, value) - Values.sizeOf(name, old);
    if (old == null && value != null && values.size() >= MOST_VARIABLES) {
      return new Reply.Failed(Reason.FULL, "a realm may have " + MOST_VARIABLES + " variables");
    } else if (growth > 0 && size + growth > MOST_BYTES) {
      return new Reply.Failed(Reason.FULL, "a realm's variables may take " + MOST_BYTES + " bytes");
    }
    if (!Objects.equals(old, value)) {
      size += growth;
      values.compute(name, (_, _) -> value);
      changes.put(name, Optional.ofNullable(value));
    }
    return new Reply.Written(true, value);
  }

  private static boolean overflows(long a, long b) {
    return b > 0 ? a > Long.MAX_VALUE - b : a < Long.MIN_VALUE - b;
  }

  /** As scripts compare: 1 is 1.0, and Lua cannot tell an empty list from an empty table. */
  private static boolean same(@Nullable Object a, @Nullable Object b) {
    if (a instanceof Number x
        && b instanceof Number y
        && (a instanceof Double || b instanceof Double)) {
      return x.doubleValue() == y.doubleValue();
    } else if (a instanceof List<?> x && b instanceof List<?> y) {
      return x.size() == y.size()
          && IntStream.range(0, x.size()).allMatch(i -> same(x.get(i), y.get(i)));
    } else if (a instanceof Map<?, ?> x && b instanceof Map<?, ?> y) {
      return x.size() == y.size() && x.keySet().stream().allMatch(k -> same(x.get(k), y.get(k)));
    }
    return Objects.equals(a, b) || (isEmpty(a) && isEmpty(b));
  }

  private static boolean isEmpty(@Nullable Object value) {
    return List.of().equals(value) || Map.of().equals(value);
  }
}
