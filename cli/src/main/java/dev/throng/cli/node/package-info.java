/**
 * Wires the roles into one node, and runs it as {@code dev} or {@code serve}. The main thread
 * starts the node, waits for a signal and stops it.
 */
package dev.throng.cli.node;
