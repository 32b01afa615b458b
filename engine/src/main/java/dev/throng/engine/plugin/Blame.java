package dev.throng.engine.plugin;

import dev.throng.api.ScriptException;
import java.util.regex.Pattern;

/** Says what went wrong in a game's code, and where. */
public final class Blame {
  private static final int LONGEST = 2_000;

  private static final Pattern STARTS_WITH_PLACE = Pattern.compile("[^:]+\\.\\w+:\\d+:");
  private static final Pattern NOT_THE_GAMES =
      Pattern.compile(
          "(java|jdk|sun|com\\.google\\.protobuf|dev\\.throng\\.(api|engine|protocol))\\.");

  /** A language's binding names its scripts' lines itself. */
  private static final Pattern BINDING = Pattern.compile("dev\\.throng\\.(scripting|python)\\.");

  private Blame() {}

  /**
   * One line, which starts with the file and line if they are known.
   *
   * @param caller the class that called the game's code, below which the stack is not the game's
   */
  public static String describe(Throwable failure, Class<?> caller) {
    String what =
        failure instanceof ScriptException && failure.getMessage() != null
            ? failure.getMessage()
            : failure.toString();
    String line = Text.line(what, LONGEST);
    return failure instanceof ScriptException && STARTS_WITH_PLACE.matcher(line).lookingAt()
        ? line
        : place(failure, caller) + line;
  }

  private static String place(Throwable failure, Class<?> caller) {
    for (StackTraceElement frame : failure.getStackTrace()) {
      String type = frame.getClassName();
      if (type.equals(caller.getName()) || BINDING.matcher(type).lookingAt()) {
        break;
      } else if (!NOT_THE_GAMES.matcher(type).lookingAt()) {
        return frame.getFileName() == null || frame.getLineNumber() < 0
            ? type + ": "
            : frame.getFileName() + ":" + frame.getLineNumber() + ": ";
      }
    }
    return "";
  }
}
