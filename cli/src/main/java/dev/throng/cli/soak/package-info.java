/**
 * {@code throng soak}. The main thread kills and restarts the servers, while each pair of bots
 * plays and checks itself on virtual threads.
 */
package dev.throng.cli.soak;
