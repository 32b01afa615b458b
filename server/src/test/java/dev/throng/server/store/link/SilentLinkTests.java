package dev.throng.server.store.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.store.DatabaseLink;
import dev.throng.server.store.TestDatabase;
import dev.throng.server.store.sql.Failures;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SilentLinkTests {
  private static final int MORE_THAN_SOCKETS_BUFFER_BYTES = 32 << 20;

  @Test
  @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void requestThatCannotBeSentIsAnOutageAsAReplyThatNeverComesIs()
      throws IOException, SQLException {
    try (var link = new DatabaseLink();
        Connection connection =
            DatabaseUrl.parse(TestDatabase.create().urlThrough(link))
                .dataSource(60)
                .getConnection();
        PreparedStatement large = connection.prepareStatement("select length(?) -- #here")) {
      large.setBytes(1, new byte[MORE_THAN_SOCKETS_BUFFER_BYTES]);
      connection.setNetworkTimeout(Runnable::run, 100);
      CompletableFuture<Void> stranded = link.strandAt("#here", false);

      assertThatThrownBy(large::execute).matches(Failures::isOutage);

      assertThat(stranded).succeedsWithin(Duration.ofSeconds(20));
    }
  }

  @Test
  void transactionThatIsEndedForTakingTooLongIsAnOutage() throws IOException, SQLException {
    String endless = "set transaction_timeout = '50ms'; select pg_sleep(30)";
    try (Connection connection =
            DatabaseUrl.parse(TestDatabase.create().url()).dataSource(60).getConnection();
        Statement statement = connection.createStatement()) {
      assertThatThrownBy(() -> statement.execute(endless)).matches(Failures::isOutage);
    }
  }
}
