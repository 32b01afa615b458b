package dev.throng.api;

/**
 * Why goods were not granted, taken or moved.
 *
 * @param reason {@code cannot_pay}, {@code no_room}, {@code too_rich}, {@code bound}, {@code
 *     changed} if the player has no item with that id, {@code busy} while the database is behind,
 *     or {@code unavailable}
 * @param message the same, as a sentence for the player whose deed set the handler off
 */
public record Refusal(String reason, String message) {}
