package dev.throng.cli.node;

import static dev.throng.cli.game.Run.throng;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.game.Run;
import dev.throng.client.social.Line;
import java.nio.file.Path;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class NoticeTests {
  @Test
  void operatorsNoticeReachesAPlayerAsOneLineAndABadOneIsExplained(@TempDir Path folder)
      throws Exception {
    try (TestNode node = TestNode.start(new Shrine(folder).folder());
        var pilgrim = new Pilgrim()) {
      pilgrim.enter(node.endpoints());
      var lines = new LinkedBlockingQueue<Line>();
      pilgrim.game.chat().onLine(lines::add);

      assertThat(notice(node, " "))
          .isEqualTo(new Run(1, "throng: text must have from 1 to 500 characters, not 0.\n"));
      assertThat(notice(node, "🐺".repeat(501)).output()).contains("not 501");
      assertThat(notice(node, "\u001B[2J").output()).contains("U+001B");
      assertThat(notice(node, "--realm=west", "Hello").output()).contains("one of: main");
      assertThat(notice(node, "Back\r\nsoon,", "<b>é🐺"))
          .isEqualTo(new Run(0, "Gave notice to main.\n"));

      assertThat(lines.take().text()).isEqualTo("Back soon, <b>é🐺");
    }
  }

  private static Run notice(TestNode node, String... words) {
    Stream<String> command =
        Stream.of(
            "admin",
            "notice",
            "--set=admin.port=" + node.endpoints().admin().getPort(),
            "--set=adminToken=" + node.adminToken());
    return throng(Stream.concat(command, Stream.of(words)).toArray(String[]::new));
  }
}
