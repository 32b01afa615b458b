package dev.throng.server.store.social.party;

/** It holds only while the inviter leads a party, or is in none. */
public record Invitation(long inviter, long invitee, long expiryMs) {}
