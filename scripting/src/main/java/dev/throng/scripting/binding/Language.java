package dev.throng.scripting.binding;

import dev.throng.api.Plugin;
import java.util.List;

/** A language that lives in a module of its own, and is found as a service. */
public interface Language {
  /** A plugin that runs the scripts, in this order, when it is registered. */
  Plugin plugin(List<Source> sources);
}
