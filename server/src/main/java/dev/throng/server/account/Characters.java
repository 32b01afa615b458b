package dev.throng.server.account;

import dev.throng.engine.Identity;
import dev.throng.engine.plugin.TextUse;
import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.store.Accounts.Account;
import dev.throng.server.store.Roster;
import dev.throng.server.store.Roster.Creation;
import dev.throng.server.store.Roster.Deletion;
import dev.throng.server.store.Roster.Entry;
import dev.throng.server.store.Store;
import dev.throng.server.text.Names;
import dev.throng.server.zone.Presence.Eviction;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/** The rules for making, picking and deleting an account's characters. */
final class Characters {
  private static final int DEFAULT_NAME_TRIES = 10;
  private static final String NAMELESS = "Player";
  private static final int SUFFIX_LENGTH = " 123456".length();

  private final int perRealm;
  private final Store store;
  private final Roster roster;
  private final ZoneRole zones;
  private final Consumer<Deletion.Deleted> onDeletion;

  Characters(int perRealm, Store store, ZoneRole zones, Consumer<Deletion.Deleted> onDeletion) {
    this.onDeletion = onDeletion;
    this.perRealm = perRealm;
    this.store = store;
    this.roster = store.roster();
    this.zones = zones;
  }

  List<Entry> of(long accountId) {
    return roster.of(accountId);
  }

  Entry create(long accountId, String realm, Identity who) {
    requireFit(realm, TextUse.CHARACTER_NAME, who.name(), Code.INVALID_NAME);
    if (!who.familyName().isEmpty()) {
      requireFit(realm, TextUse.FAMILY_NAME, who.familyName(), Code.INVALID_FAMILY_NAME);
    }
    return switch (roster.create(accountId, realm, who, Names.keys(who.name()), perRealm)) {
      case Creation.Created(Entry character) -> character;
      case Creation.NameTaken() ->
          throw new Refusal(Code.NAME_TAKEN, "That name, or one that looks like it, is taken.");
      case Creation.NoRoom() ->
          throw new Refusal(
              Code.TOO_MANY_CHARACTERS,
              "An account may have at most " + perRealm + " characters on each server.");
    };
  }

  void delete(long accountId, long characterId) {
    Entry character = owned(accountId, characterId);
    // An account plays one character at a time, and deleting another must not end that game.
    boolean mayBePlaying = roster.isLastToEnter(character);
    switch (roster.delete(character)) {
      case Deletion.Deleted deleted -> onDeletion.accept(deleted);
      case Deletion.BankNotEmpty() ->
          throw new Refusal(
              Code.GUILD_BANK_NOT_EMPTY,
              "That character is the last member of its guild. Empty the guild's bank first.");
    }
    if (mayBePlaying) {
      zones.evict(accountId, Eviction.CHARACTER_DELETED);
    }
  }

  Entry pick(long accountId, String realm, long characterId) {
    Entry character = owned(accountId, characterId);
    if (!character.realm().equals(realm)) {
      throw new Refusal(
          Code.UNKNOWN_CHARACTER, "That character is on the server " + character.realm() + ".");
    }
    return character;
  }

  /** The one last played in the realm, or a new one if the account has none there. */
  Entry pickDefault(long accountId, String realm) {
    for (int tries = 0; tries < DEFAULT_NAME_TRIES; tries++) {
      Optional<Entry> existing = roster.lastPlayed(accountId, realm);
      if (existing.isPresent()) {
        return existing.get();
      }
      Account account = store.accounts().withId(accountId).orElseThrow(LoginTokens::badAccess);
      String wish =
          tries == 0
              ? defaultName(account, Names.LONGEST_CHARACTER)
              : numbered(defaultName(account, Names.LONGEST_CHARACTER - SUFFIX_LENGTH));
      String name =
          zones.objection(realm, TextUse.CHARACTER_NAME, wish).isEmpty()
              ? wish
              : numbered(NAMELESS);
      // With room for one only, requests that race make one character between them.
      if (roster.create(accountId, realm, zones.choices().usual(name), Names.keys(name), 1)
          instanceof Creation.Created(Entry character)) {
        return character;
      }
    }
    throw new Refusal(Code.NAME_TAKEN, "No default name is free. Create a character first.");
  }

  private Entry owned(long accountId, long characterId) {
    return roster.of(accountId).stream()
        .filter(character -> character.characterId() == characterId)
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    Code.UNKNOWN_CHARACTER, "This account has no character " + characterId + "."));
  }

  private void requireFit(String realm, TextUse use, String name, Code code) {
    Optional<String> objection = zones.objection(realm, use, name);
    if (objection.isPresent()) {
      throw new Refusal(code, objection.get());
    }
  }

  private static String numbered(String name) {
    return name + " " + ThreadLocalRandom.current().nextInt(100_000, 1_000_000);
  }

  /** An account name stands in only if it is a valid name as it is, so no email address shows. */
  private static String defaultName(Account account, int longest) {
    return Optional.ofNullable(account.nickname())
        .or(() -> Names.asCharacter(account.name()))
        .flatMap(text -> Names.characterFrom(text, longest))
        .orElse(NAMELESS);
  }
}
