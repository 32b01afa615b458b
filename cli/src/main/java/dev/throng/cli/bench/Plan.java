package dev.throng.cli.bench;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.throng.cli.bots.Swarm;
import dev.throng.client.game.Network;
import java.nio.file.Path;
import java.util.List;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * What to run.
 *
 * @param map a map's folder; null for flat ground
 * @param rate snapshots and inputs a second
 * @param settings further {@code KEY=VALUE} settings for the server
 * @param jvmFlags further flags for the server's JVM
 * @param ownSockets whether each bot has a UDP socket to itself
 */
record Plan(
    Workload workload,
    @Nullable Path map,
    int players,
    int warmupSeconds,
    int measureSeconds,
    int budgetBytesPerSecond,
    int rate,
    List<String> settings,
    List<String> jvmFlags,
    boolean ownSockets) {

  Network.Options bots(SSLContext tls) {
    return Swarm.OPTIONS.withTls(tls).withAdvancesPerSecond(rate).withSharedUdp(!ownSockets);
  }

  void addTo(JsonObject line) {
    line.addProperty("rate_hz", rate);
    line.addProperty("budget", budgetBytesPerSecond);
    line.add("set", array(settings.stream().map(Plan::withoutSecret).toList()));
    line.add("jvm", array(jvmFlags));
  }

  private static String withoutSecret(String setting) {
    return setting.replaceFirst("(?is)^\\s*(database|adminToken)\\s*=.*", "$1=(hidden)");
  }

  private static JsonArray array(List<String> items) {
    var array = new JsonArray();
    items.forEach(array::add);
    return array;
  }
}
