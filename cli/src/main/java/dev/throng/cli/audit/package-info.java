/** {@code throng audit}, on the main thread. */
package dev.throng.cli.audit;
