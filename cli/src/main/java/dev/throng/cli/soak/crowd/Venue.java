package dev.throng.cli.soak.crowd;

import dev.throng.client.game.Network;

/**
 * What all the bots share.
 *
 * @param cluster whether there are other nodes, so that bots travel, and wait for the SDK to bring
 *     them back when theirs is lost
 */
record Venue(Network network, Turnstile turnstile, Score score, boolean cluster) {}
