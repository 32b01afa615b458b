/**
 * Guilds, all but their banks. {@code Tenure}, {@code Recruiting} and {@code Governing} say who may
 * do what, inside a transaction on another thread. The rest is on the network thread.
 */
@NullMarked
package dev.throng.server.social.guild;

import org.jspecify.annotations.NullMarked;
