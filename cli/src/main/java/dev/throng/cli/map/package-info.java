/** The {@code throng map} commands, which import levels and look at maps. They start no server. */
package dev.throng.cli.map;
