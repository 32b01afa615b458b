package dev.throng.server.social;

import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * A slash command of the server's own.
 *
 * @param usage its arguments, such as {@code NAME [COUNT]}
 * @param run takes the rest of the line
 */
public record Verb(
    String name,
    String usage,
    String description,
    Predicate<Guest> isOpenTo,
    BiFunction<Guest, String, CompletableFuture<Answer>> run) {}
