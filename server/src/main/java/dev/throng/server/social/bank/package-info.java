/**
 * News of guilds' banks, which are otherwise the zones' business. It runs on the network thread.
 */
@NullMarked
package dev.throng.server.social.bank;

import org.jspecify.annotations.NullMarked;
