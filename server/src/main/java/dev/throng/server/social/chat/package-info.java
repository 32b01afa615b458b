/** Chat: channels and their history, whispers, slash commands and notices. Network thread. */
@NullMarked
package dev.throng.server.social.chat;

import org.jspecify.annotations.NullMarked;
