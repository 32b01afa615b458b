package dev.throng.cli.cluster;

import dev.throng.cli.process.LocalCluster;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.TestClassOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/**
 * The Java SDK against api and zone nodes in processes of their own, with Redis and PostgreSQL. One
 * cluster serves every story, since starting it costs more than most of them. The calm ones come
 * first, before there is a node with a lease that it could lose.
 *
 * <p>If a test fails, the folder with the nodes' logs is kept.
 */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
@TestClassOrder(ClassOrderer.OrderAnnotation.class)
class ClusterTests {
  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  static Path folder;

  @AutoClose private static LocalCluster processes;
  @AutoClose private static TestCluster cluster;

  @BeforeAll
  static void start() throws Exception {
    var game = new Archipelago(folder.resolve("game"));
    processes = LocalCluster.start(folder, TestCluster.optionsFor(game));
    cluster = new TestCluster(game, processes);
  }

  static TestCluster cluster() {
    return cluster;
  }

  @Nested
  @Order(1)
  class Logins extends LoginStories {}

  @Nested
  @Order(2)
  class Journeys extends JourneyStories {}

  @Nested
  @Order(3)
  class Realms extends RealmStories {}

  @Nested
  @Order(4)
  class Instances extends InstanceStories {}

  @Nested
  @Order(5)
  class Chats extends ChatStories {}

  @Nested
  @Order(6)
  class Company extends CompanyStories {}

  @Nested
  @Order(7)
  class Guilds extends GuildStories {}

  @Nested
  @Order(8)
  class Moderation extends ModerationStories {}

  @Nested
  @Order(9)
  class Failovers extends FailoverStories {}

  @Nested
  @Order(10)
  class Restarts extends RestartStories {}
}
