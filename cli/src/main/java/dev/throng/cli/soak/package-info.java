/**
 * {@code throng soak}. The main thread kills, cuts off and restarts the servers, while the crowd
 * plays on threads of its own.
 */
package dev.throng.cli.soak;
