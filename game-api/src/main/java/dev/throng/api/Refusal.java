package dev.throng.api;

/**
 * Why goods were not granted, taken or moved. The reason is {@code changed} if the player has no
 * item with that id, and {@code busy} while the database is behind.
 *
 * @param reason {@code cannot_pay}, {@code no_room}, {@code too_rich}, {@code bound}, {@code
 *     changed}, {@code busy} or {@code unavailable}
 * @param message the same, as a sentence for the player whose deed set the handler off
 */
public record Refusal(String reason, String message) {}
