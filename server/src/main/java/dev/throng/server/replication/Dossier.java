package dev.throng.server.replication;

import org.jspecify.annotations.Nullable;

/**
 * What is told reliably of one entity, and to it, as frames. Any change makes a new one, so a
 * single comparison shows that a viewer has nothing to learn.
 *
 * @param redescribedAtTick when those who hold its descriptor last had to ask again; at first 0
 * @param status null if nobody needs it
 * @param mailbox null for an NPC
 * @param letters how many have ever been posted to the mailbox, which wraps
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and compared only by identity.
record Dossier(
    byte[] descriptor,
    int level,
    long redescribedAtTick,
    byte @Nullable [] status,
    @Nullable Mailbox mailbox,
    int letters) {

  Dossier withLetter() {
    return new Dossier(descriptor, level, redescribedAtTick, status, mailbox, letters + 1);
  }
}
