package dev.throng.cli.cluster;

import dev.throng.cli.process.LocalNode;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;

/** Tests that each begin and end with nobody in the cluster's world. */
abstract class Stories {
  final TestCluster cluster = ClusterTests.cluster();
  final Records records = cluster.records;
  final LocalNode east = cluster.east;
  final LocalNode west = cluster.west;

  @AfterEach
  void nothingIsLeftBehindAndGoodsAreConserved() throws IOException {
    cluster.settle();
  }
}
