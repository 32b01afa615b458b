/**
 * A zone's dealings with its realm and with other hosts, on behalf of its scripts. Each is an
 * output that an input answers, or else a deadline; what comes of it waits as {@code News} until
 * scripts have time to hear it.
 */
@NullMarked
package dev.throng.engine.reach;

import org.jspecify.annotations.NullMarked;
