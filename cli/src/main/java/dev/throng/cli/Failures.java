package dev.throng.cli;

import dev.throng.api.ScriptException;
import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Words what went wrong, a line for each cause. A command reports a fault of its surroundings by
 * throwing {@link IOException}, {@link DocumentException} or {@link ScriptException}, and a wrong
 * argument by throwing {@link ParameterException}. Anything else is a bug, and keeps its stack
 * trace.
 */
final class Failures {
  /** In each, the groups are what comes before a secret and after it. */
  private static final List<Pattern> SECRETS =
      List.of(
          Pattern.compile("(?is)((?:password|token)=)[^&]+()"),
          Pattern.compile("(?s)(?<=://)([^:/]*:).+(@)"));

  private Failures() {}

  static int misuse(ParameterException error, String[] args) {
    CommandLine command = error.getCommandLine();
    PrintWriter err = command.getErr();
    if (args.length == 0) {
      command.usage(err);
    } else {
      say(err, masked(String.valueOf(error.getMessage()), List.of(args)));
      UnmatchedArgumentException.printSuggestions(error, err);
      err.println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
    }
    return ExitCode.USAGE;
  }

  static int failure(Exception error, CommandLine command, ParseResult parsed) throws Exception {
    String message =
        switch (error) {
          case DocumentException e -> String.valueOf(e.getMessage());
          case ScriptException e -> String.valueOf(e.getMessage());
          case IOException e -> describe(e);
          case UncheckedIOException e -> describe(Objects.requireNonNull(e.getCause()));
          default -> throw error;
        };
    say(command.getErr(), masked(message, parsed.originalArgs()));
    return ExitCode.SOFTWARE;
  }

  // The JDK's message for these is the bare path.
  private static String describe(IOException error) {
    return switch (error) {
      case AccessDeniedException e -> e.getFile() + ": this user may not use it";
      case NoSuchFileException e -> e.getFile() + ": there is no such file or folder";
      case FileAlreadyExistsException e -> e.getFile() + ": a file of that name is in the way";
      default -> Objects.requireNonNullElse(error.getMessage(), error.toString());
    };
  }

  /** Hides the secrets in any argument that the message quotes, as it does a mistyped flag. */
  private static String masked(String message, List<String> arguments) {
    String masked = message;
    for (Pattern form : SECRETS) {
      for (String argument : arguments) {
        Matcher secret = form.matcher(argument);
        while (secret.find()) {
          masked = masked.replace(secret.group(), secret.group(1) + "***" + secret.group(2));
        }
      }
    }
    return masked;
  }

  private static void say(PrintWriter err, String message) {
    message.lines().forEach(line -> err.println("throng: " + line));
    err.flush();
  }
}
