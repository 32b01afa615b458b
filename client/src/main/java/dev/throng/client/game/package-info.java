/**
 * The game client on real sockets. A {@link dev.throng.client.game.Network} has one thread, which
 * does all the I/O of its clients and calls their listeners. Public methods suit any thread.
 */
package dev.throng.client.game;
