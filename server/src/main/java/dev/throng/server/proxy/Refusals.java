package dev.throng.server.proxy;

import io.micrometer.core.instrument.MeterRegistry;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts the connections from trusted proxies that one port has closed unheard. */
public final class Refusals {
  private static final Logger LOG = LoggerFactory.getLogger(Refusals.class);

  /** Why. */
  public enum Reason {
    BAD_HEADER("did not name its client as the setting proxy.%s says"),
    TOO_SLOW("did not name its client in time; check the setting proxy.%s"),
    TOO_MANY("has too many connections to the %s port that have yet to name their clients");

    private final String complaint;

    Reason(String complaint) {
      this.complaint = complaint;
    }
  }

  private final String port;
  private final MeterRegistry meters;
  private final Set<Reason> logged = ConcurrentHashMap.newKeySet();

  /** Takes the port's key among the settings of proxies: {@code api} or {@code game}. */
  public Refusals(String port, MeterRegistry meters) {
    this.port = port;
    this.meters = meters;
  }

  /** Logs only the first of each kind, since a proxy that is set up wrongly fails every player. */
  public void count(Reason reason) {
    String label = reason.name().toLowerCase(Locale.ROOT);
    meters.counter("throng.proxy.refusals", "port", port, "reason", label).increment();
    if (logged.add(reason)) {
      LOG.warn("A trusted proxy {}", reason.complaint.replace("%s", port));
    }
  }
}
