/**
 * The group finder. Its queue is in the database, and any node on which someone waits looks for
 * matches in it. It runs on the network thread.
 */
@NullMarked
package dev.throng.server.social.finder;

import org.jspecify.annotations.NullMarked;
