/**
 * What nodes share, kept in Redis or Valkey. Calls come from any thread. Listeners run on Lettuce's
 * threads, or for a large message on one of its own.
 */
@NullMarked
package dev.throng.server.shared.redis;

import org.jspecify.annotations.NullMarked;
