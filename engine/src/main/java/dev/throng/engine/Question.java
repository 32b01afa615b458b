package dev.throng.engine;

/**
 * What a node asks a world about one of its players, or tells it. Each is a record that can be
 * written as state, and one {@link Part} answers it with an {@code A} within the tick.
 */
@SuppressWarnings("UnusedTypeParameter") // It types the answer for whoever asks.
public interface Question<A> {}
