package dev.throng.server.zone;

import dev.throng.protocol.movement.Position;
import org.jspecify.annotations.Nullable;

/**
 * Leave for one character to enter its realm.
 *
 * @param bot whether an operator issued it, which lifts the per-address limits
 * @param placeAt where to put the character instead of where it was saved
 */
public record Ticket(
    long accountId, long characterId, String realm, boolean bot, @Nullable Position placeAt) {}
