package dev.throng.server.ops;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.StackTraceElementProxy;
import ch.qos.logback.core.LayoutBase;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/**
 * Lays out one event. Only an event's first line starts at the margin, and no message can break a
 * line or steer a terminal, so text from a user cannot pass for a line of the log.
 */
final class LogLine extends LayoutBase<ILoggingEvent> {
  private static final int MAX_MESSAGE_CHARS = 4_000;
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  /** Tells this process's lines from those of others that share its standard error. */
  static volatile String label = "";

  @Override
  public String doLayout(ILoggingEvent event) {
    String logger = event.getLoggerName();
    StringBuilder out = new StringBuilder();
    out.append(TIME.format(event.getInstant()))
        .append(" %-5s ".formatted(event.getLevel()))
        .append(label)
        .append(logger, logger.lastIndexOf('.') + 1, logger.length())
        .append(": ");
    escape(String.valueOf(event.getFormattedMessage()), out);
    String heading = "\n  ";
    for (IThrowableProxy error = event.getThrowableProxy();
        error != null;
        error = error.getCause()) {
      out.append(heading).append(error.getClassName()).append(": ");
      escape(String.valueOf(error.getMessage()), out);
      StackTraceElementProxy[] frames = error.getStackTraceElementProxyArray();
      for (int i = 0; i < frames.length - error.getCommonFrames(); i++) {
        out.append("\n    ").append(frames[i]);
      }
      heading = "\n  caused by ";
    }
    return out.append('\n').toString();
  }

  private static void escape(String text, StringBuilder out) {
    text.codePoints()
        .limit(MAX_MESSAGE_CHARS)
        .forEach(
            c -> {
              switch (Character.getType(c)) {
                case Character.CONTROL,
                    Character.FORMAT,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR ->
                    out.append(c == '\n' ? "\\n" : "\\u%04x".formatted(c));
                default -> out.appendCodePoint(c);
              }
            });
    if (text.codePointCount(0, text.length()) > MAX_MESSAGE_CHARS) {
      out.append("...");
    }
  }
}
