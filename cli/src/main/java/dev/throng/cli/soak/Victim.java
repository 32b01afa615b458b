package dev.throng.cli.soak;

import java.util.Locale;

/** What gets SIGKILL. */
enum Victim {
  SERVER,
  DATABASE,
  BOTH;

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
