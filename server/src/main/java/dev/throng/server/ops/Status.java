package dev.throng.server.ops;

import java.util.List;

/** What the probes ask of a node. Calls come from any thread and return within a few seconds. */
public interface Status {
  /** What is broken in a way that only a restart will mend; empty if nothing is. */
  List<String> whyUnhealthy();

  /** Why players should not be sent here now; empty if they can be. */
  List<String> whyNotReady();
}
