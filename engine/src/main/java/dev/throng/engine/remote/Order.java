package dev.throng.engine.remote;

/** An ask, and the number by which its reply is known. */
public record Order(long number, Ask ask) {}
