package dev.throng.server.store.social.moderation;

import dev.throng.server.social.Checked;
import java.time.Instant;
import org.jdbi.v3.core.Jdbi;

/** All that moderation keeps in the database. */
public final class ModerationStore {
  private final Jdbi jdbi;

  public ModerationStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  public Warrants warrants() {
    return new Warrants(jdbi);
  }

  public Sanctions sanctions() {
    return new Sanctions(jdbi, warrants());
  }

  public Staff staff() {
    return new Staff(jdbi, warrants());
  }

  public Reports reports() {
    return new Reports(jdbi, warrants());
  }

  public Decrees decrees() {
    return new Decrees(warrants());
  }

  public StaffLog log() {
    return new StaffLog(jdbi);
  }

  public Checked<Subject> find(Whom whom) {
    return jdbi.withHandle(sql -> Subject.find(sql, whom));
  }

  /** Clears out old reports and entries of the log, and sanctions that ended long ago. */
  public void tidy(Instant now) {
    reports().tidy(now);
    sanctions().tidy(now);
    log().tidy(now);
  }
}
