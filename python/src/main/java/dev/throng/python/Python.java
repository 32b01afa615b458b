package dev.throng.python;

import dev.throng.api.Plugin;
import dev.throng.scripting.binding.Language;
import dev.throng.scripting.binding.Source;
import java.util.List;

/** The service by which the scripting module finds this one. */
public final class Python implements Language {
  @Override
  public Plugin plugin(List<Source> sources) {
    return new PythonPlugin(sources);
  }
}
