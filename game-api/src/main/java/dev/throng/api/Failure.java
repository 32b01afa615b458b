package dev.throng.api;

/**
 * Why something that was asked of the realm or of another host came to nothing.
 *
 * @param reason {@code unavailable}, {@code busy}, {@code cancelled}, {@code full}, {@code
 *     not_a_number}, {@code not_listed}, {@code too_large}, or {@code timeout}, after which it may
 *     or may not have been done
 * @param message the same, as a sentence for the log
 */
public record Failure(String reason, String message) {}
