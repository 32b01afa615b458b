package dev.throng.scripting.binding;

import dev.throng.api.ScriptException;

/** A script's value does not fit the API. The message is the end of a sentence about the value. */
public final class Mismatch extends Exception {
  private static final long serialVersionUID = 1;

  public Mismatch(String problem) {
    super(problem, null, false, false);
  }

  public static Mismatch of(Shape wanted, String found) {
    return new Mismatch("must be %s, not %s".formatted(wanted.description(), found));
  }

  public static Mismatch tooDeep() {
    return new Mismatch("holds itself, or nests more than %d deep".formatted(Shape.MAX_DEPTH));
  }

  /** The same, said of the value that holds this one. */
  public Mismatch inField(Shape.Struct struct, String field) {
    return new Mismatch(
        "must be %s, whose %s %s".formatted(struct.description(), field, getMessage()));
  }

  public ScriptException inArgument(Operation operation, int index) {
    return about("argument %d of %s".formatted(index + 1, operation.name()));
  }

  public ScriptException about(String subject) {
    return new ScriptException(subject + " " + getMessage());
  }
}
