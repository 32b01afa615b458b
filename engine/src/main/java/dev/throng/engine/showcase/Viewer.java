package dev.throng.engine.showcase;

import java.util.LinkedHashSet;
import java.util.Set;

/** What one client has been told. */
final class Viewer {
  /** The items whose kinds it knows. */
  final Set<String> kinds = new LinkedHashSet<>();

  boolean seesBank;
}
