/**
 * Roles, sanctions, reports and the log of what staff and operators do. Calls block, and may come
 * from any thread.
 */
@NullMarked
package dev.throng.server.store.social.moderation;

import org.jspecify.annotations.NullMarked;
