package dev.throng.server.store;

import dev.throng.server.store.social.People;
import dev.throng.server.store.social.contacts.ContactStore;
import dev.throng.server.store.social.guild.GuildStore;
import dev.throng.server.store.social.moderation.ModerationStore;
import dev.throng.server.store.social.party.PartyStore;
import org.jdbi.v3.core.Jdbi;

/** All that social life keeps in the database. */
public final class SocialStore {
  private final Jdbi jdbi;

  public SocialStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  public People people() {
    return new People(jdbi);
  }

  public ContactStore contacts() {
    return new ContactStore(jdbi);
  }

  public PartyStore parties() {
    return new PartyStore(jdbi);
  }

  public GuildStore guilds() {
    return new GuildStore(jdbi);
  }

  public ModerationStore moderation() {
    return new ModerationStore(jdbi);
  }
}
