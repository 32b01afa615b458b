package dev.throng.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player's party, as it is now.
 *
 * @param id the same for all its members, and never another party's
 * @param leader the leader's name
 * @param members the names of all, wherever they are, in the order in which they joined
 * @param here those who are in this zone, the player too
 * @param role what the group finder gave the player, if anything
 */
public record Party(
    long id, String leader, List<String> members, List<Entity> here, @Nullable String role) {}
