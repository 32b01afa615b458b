package dev.throng.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the rules say of a kind of item.
 *
 * @param name what players see
 * @param rarity the id of its rarity, if it has one
 * @param data the game's own, from the key of that name
 */
public record ItemKind(String name, @Nullable String rarity, Map<String, String> data) {}
