/** The commands that start a game folder, check one and test one. They run on the main thread. */
package dev.throng.cli.game;
