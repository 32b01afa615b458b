package dev.throng.server.ops;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.spi.ContextAwareBase;
import dev.throng.server.settings.Settings.LogLevel;
import org.slf4j.LoggerFactory;

/**
 * Sends the log to standard error. Logback finds this class as a service, so tests log the same
 * way. Libraries stay at warnings whatever the level, since their debug lines hold headers and SQL
 * values.
 */
public final class Logging extends ContextAwareBase implements Configurator {
  private static final String OURS = "dev.throng";

  public static void setLevel(LogLevel level) {
    LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
    context.getLogger(OURS).setLevel(Level.toLevel(level.name()));
    context
        .getLogger(Logger.ROOT_LOGGER_NAME)
        .setLevel(level == LogLevel.ERROR ? Level.ERROR : Level.WARN);
  }

  /** Names this process in each line from now on. */
  public static void setLabel(String label) {
    LogLine.label = "[" + label + "] ";
  }

  @Override
  public ExecutionStatus configure(LoggerContext context) {
    LogLine layout = new LogLine();
    layout.setContext(context);
    layout.start();
    LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
    encoder.setContext(context);
    encoder.setCharset(UTF_8);
    encoder.setLayout(layout);
    encoder.start();
    ConsoleAppender<ILoggingEvent> console = new ConsoleAppender<>();
    console.setContext(context);
    console.setTarget("System.err");
    console.setEncoder(encoder);
    console.start();

    Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
    root.addAppender(console);
    root.setLevel(Level.WARN);
    context.getLogger(OURS).setLevel(Level.INFO);
    // It prints a stack trace for each lost connection, which the store reports in one line.
    context.getLogger("com.zaxxer.hikari.pool.ProxyConnection").setLevel(Level.ERROR);
    // It warns of each malformed Host header, which would let anyone fill the log.
    context.getLogger("org.eclipse.jetty.util.HostPort").setLevel(Level.ERROR);
    return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
  }
}
