package dev.throng.engine.rules;

/** What a property or a message's field holds. */
public enum ValueType {
  INTEGER,
  NUMBER,
  TEXT,
  FLAG
}
