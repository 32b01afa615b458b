package dev.throng.client.game;

import dev.throng.client.core.Scratch;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The objects that one bot touches for every snapshot and step.
 *
 * <p>With thousands of bots in a process, each has left the processor's cache by its next turn.
 * Following its references would wait for memory some forty times in a row, whereas reading this
 * list waits for all at once. The list is only a hint, so one that is out of date does no harm.
 */
final class Footprint {
  private static final List<String> FOLLOWED =
      List.of(
          "dev.throng.client.core.",
          "dev.throng.protocol.movement.",
          "dev.throng.protocol.terrain.ChunkMap",
          "dev.throng.protocol.terrain.MapLayout",
          "dev.throng.protocol.wire.");

  private static final int MOST_OBJECTS = 100;

  private static final ClassValue<List<Field>> REFERENCES =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          return Stream.<Class<?>>iterate(type, it -> it != Object.class, Class::getSuperclass)
              .flatMap(it -> Arrays.stream(it.getDeclaredFields()))
              .filter(it -> !Modifier.isStatic(it.getModifiers()) && !it.getType().isPrimitive())
              .filter(Field::trySetAccessible)
              .toList();
        }
      };

  private final Object[] roots;
  private Object[] objects = {};
  private long turns;
  private long listAtTurn = 100;

  @SuppressWarnings("UnusedVariable") // Or the compiler would drop the reads.
  private int touched;

  /** It covers the roots, what they hold, and all that that leads to within the core. */
  Footprint(Object... roots) {
    this.roots = roots;
  }

  /** Reads the head of each object. It lists them ever more seldom, as they soon stop changing. */
  void fetch() {
    if (++turns == listAtTurn) {
      listAtTurn *= 16;
      objects = list();
    }
    int sum = 0;
    for (Object object : objects) {
      sum += object instanceof int[] ? 1 : 0;
    }
    touched = sum;
  }

  private Object[] list() {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Object> found = new ArrayList<>(List.of(roots));
    seen.addAll(found);
    for (int i = 0; i < found.size() && found.size() < MOST_OBJECTS; i++) {
      Object holder = found.get(i);
      boolean isRoot = i < roots.length;
      if (isRoot || isFollowed(holder)) {
        for (Field field : REFERENCES.get(holder.getClass())) {
          Object held = read(field, holder);
          if (held != null
              && (isRoot || held.getClass().isArray() || isFollowed(held))
              && seen.add(held)) {
            found.add(held);
          }
        }
      }
    }
    return found.toArray();
  }

  private static boolean isFollowed(Object object) {
    Class<?> type = object.getClass();
    return !(object instanceof Scratch || object instanceof Enum || type.isHidden())
        && FOLLOWED.stream().anyMatch(type.getName()::startsWith);
  }

  private static @Nullable Object read(Field field, Object holder) {
    try {
      return field.get(holder);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
