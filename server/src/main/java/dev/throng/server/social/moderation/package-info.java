/**
 * Reports, mutes, kicks, bans, and the staff's commands. Network thread, but for what reads typed
 * text.
 */
@NullMarked
package dev.throng.server.social.moderation;

import org.jspecify.annotations.NullMarked;
