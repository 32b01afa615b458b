/** The soak's game and its bots. Each pair of bots plays, and checks itself, on virtual threads. */
package dev.throng.cli.soak.crowd;
