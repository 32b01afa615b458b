package dev.throng.engine.remote;

import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * What brings a world's copy of its realm's variables up to a version.
 *
 * @param names all that there now are; null if none has been removed
 */
public record RealmUpdate(
    long version, SortedMap<String, Object> changed, @Nullable List<String> names) {}
