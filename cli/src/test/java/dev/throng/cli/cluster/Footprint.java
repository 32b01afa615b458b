package dev.throng.cli.cluster;

import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.process.Jvm;
import dev.throng.cli.process.LocalNode;
import dev.throng.cli.process.RedisProcess;
import dev.throng.engine.world.World;
import io.lettuce.core.RedisClient;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/**
 * What a cluster holds, summed over its zone nodes.
 *
 * @param rows in the table of zones
 * @param worlds those that a collection cannot free
 * @param heapBytes after a collection
 */
record Footprint(long zones, long rows, long redisKeys, long threads, long worlds, long heapBytes) {
  /** Waits until no cave is left, and the nodes run just what the directory says. */
  static Footprint atRest(TestCluster cluster) throws IOException, InterruptedException {
    eventually(
        () -> {
          assertThat(cluster.records.instancesOf(Archipelago.CAVE)).isEmpty();
          for (LocalNode node : cluster.zoneNodes()) {
            assertThat(node.metric("throng_zones"))
                .isEqualTo((double) cluster.records.zonesOf(node))
                .isEqualTo(node.metric("throng_scripts_sets"));
          }
        });
    long zones = (long) cluster.total("throng_zones");
    long worlds = 0;
    long heapBytes = 0;
    for (LocalNode node : cluster.zoneNodes()) {
      String histogram = histogramOf(node);
      worlds += find(histogram, "(\\d+) +\\d+ +" + Pattern.quote(World.class.getName()) + "\\s");
      heapBytes += find(histogram, "Total +\\d+ +(\\d+)") - fillerBytesIn(histogram);
    }
    return new Footprint(
        zones,
        cluster.records.zoneRows(),
        keysIn(cluster.processes.redis()),
        (long) cluster.total("jvm_threads_live_threads"),
        worlds,
        heapBytes);
  }

  /** Of the objects that are alive. */
  private static String histogramOf(LocalNode node) throws IOException, InterruptedException {
    String pid = String.valueOf(node.process().pid());
    Process jcmd =
        new ProcessBuilder(Jvm.tool("jcmd").toString(), pid, "GC.class_histogram")
            .redirectErrorStream(true)
            .start();
    String output = new String(jcmd.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(jcmd.waitFor()).as(output).isZero();
    return output;
  }

  /** The collector leaves megabytes of dead space in place, as arrays of this kind. */
  private static long fillerBytesIn(String histogram) {
    return histogram.contains("FillerElement;") ? find(histogram, "(\\d+) +\\S+FillerElement;") : 0;
  }

  private static long find(String text, String pattern) {
    return Long.parseLong(
        Pattern.compile(pattern).matcher(text).results().findFirst().orElseThrow().group(1));
  }

  static long keysIn(RedisProcess redis) {
    try (RedisClient client = RedisClient.create(redis.url())) {
      return client.connect().sync().dbsize();
    }
  }
}
