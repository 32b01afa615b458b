/** The commands that start a game folder and check one. They run on the main thread. */
package dev.throng.cli.game;
