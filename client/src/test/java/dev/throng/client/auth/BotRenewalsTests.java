package dev.throng.client.auth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.Renewal;
import dev.throng.client.Ticket;
import dev.throng.client.auth.BotTickets.Issued;
import dev.throng.client.auth.BotTickets.Wanted;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class BotRenewalsTests {
  private final List<List<Wanted>> requests = new CopyOnWriteArrayList<>();
  private final Semaphore gathered = new Semaphore(0);
  private final BotRenewals renewals =
      new BotRenewals(this::issue, gathered::acquireUninterruptibly);
  private volatile IOException failure;

  @Test
  void crowdIsServedInFewRequestsThatPlaceNobody() {
    var answers = IntStream.range(0, 2_500).mapToObj(renewals::renew).toList();
    gathered.release(3);
    for (int index = 0; index < answers.size(); index++) {
      assertThat(answers.get(index).join()).isEqualTo(new Renewal.Granted(ticketOf(index)));
    }
    assertThat(requests).map(List::size).containsExactly(1_000, 1_000, 500);
    assertThat(requests.getFirst()).contains(new Wanted(0, null, null, null));
  }

  @Test
  void botThatAsksTwiceIsNamedOnce() {
    var _ = renewals.renew(3);
    var later = renewals.renew(3);
    gathered.release();
    assertThat(later.join()).isInstanceOf(Renewal.Granted.class);
    assertThat(requests).map(List::size).containsExactly(1);
  }

  @Test
  void outageIsWaitedOutButNotAWrongTokenOrClosing() {
    gathered.release(3);
    failure = new IOException("nothing answers");
    assertThat(renewals.renew(1).join()).isInstanceOf(Renewal.Postponed.class);
    failure = new ApiException(401, "BAD_TOKEN", "wrong", 0);
    assertThat(renewals.renew(1).join()).isInstanceOf(Renewal.Denied.class);
    failure = null;
    assertThat(renewals.renew(1).join()).isInstanceOf(Renewal.Granted.class);
    renewals.close();
    assertThat(renewals.renew(1).resultNow()).isInstanceOf(Renewal.Denied.class);
  }

  private List<Issued> issue(List<Wanted> bots) throws IOException {
    if (failure != null) {
      throw failure;
    }
    requests.add(bots);
    return bots.stream().map(bot -> new Issued(bot.index(), "", ticketOf(bot.index()))).toList();
  }

  private static Ticket ticketOf(int index) {
    return new Ticket("a", 7777, false, "token", index);
  }
}
