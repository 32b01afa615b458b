package dev.throng.server.account;

import dev.throng.server.http.Refusal;
import dev.throng.server.store.Login;
import dev.throng.server.store.social.moderation.Sanction;
import dev.throng.server.store.social.moderation.Sanctions;
import java.time.InstantSource;
import java.util.Optional;

/** The api role's side of bans and kicks. Only one who has proved who it is may hear of either. */
final class Bans {
  private final Sanctions sanctions;
  private final InstantSource clock;

  Bans(Sanctions sanctions, InstantSource clock) {
    this.sanctions = sanctions;
    this.clock = clock;
  }

  void check(long accountId) {
    Sanction ban = sanctions.of(accountId, Sanction.Kind.BAN, clock.instant()).orElse(null);
    if (ban != null) {
      throw Refusal.banned(ban.notice(), ban.reason(), ban.untilMs());
    }
  }

  /** The refusal for a login that a kick has ended, if one has. */
  Optional<Refusal> kickOf(Login login) {
    return sanctions
        .of(login.accountId(), Sanction.Kind.KICK, clock.instant())
        .filter(kick -> login.id().equals(kick.login()))
        .map(kick -> new Refusal(Refusal.Code.BAD_TOKEN, kick.notice()));
  }
}
