package dev.throng.cli.process;

import java.io.IOException;

/**
 * A shell that signals a process when this one ends. The kernel closes its input however that
 * happens, even by SIGKILL, which no hook would see.
 */
final class Guard {
  private final Process shell;

  /** The signal is named as for {@code kill -s}. */
  Guard(ProcessHandle ward, String signal) throws IOException {
    String script = "trap '' INT TERM HUP; read -r _; " + command(ward, signal);
    shell = new ProcessBuilder("sh", "-c", script).start();
  }

  /** Sends a signal now. Java has only SIGTERM and SIGKILL. */
  static void signal(ProcessHandle process, String signal) throws IOException {
    Process kill = new ProcessBuilder("sh", "-c", command(process, signal)).start();
    if (kill.onExit().join().exitValue() != 0) {
      throw new IOException("could not send SIG" + signal + " to process " + process.pid());
    }
  }

  /** Call it as the ward ends, or its number might pass to another process. */
  void dismiss() {
    shell.toHandle().destroyForcibly();
    shell.onExit().join();
  }

  private static String command(ProcessHandle process, String signal) {
    return "kill -s " + signal + " " + process.pid();
  }
}
