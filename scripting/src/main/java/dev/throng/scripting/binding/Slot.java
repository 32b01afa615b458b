package dev.throng.scripting.binding;

/** A parameter, a field or a result. Its name is the one that scripts see. */
public record Slot(String name, Shape shape, boolean nullable) {}
