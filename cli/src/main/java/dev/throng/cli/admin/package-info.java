/** {@code throng admin}: commands that call a running node's admin API, on the main thread. */
@NullMarked
package dev.throng.cli.admin;

import org.jspecify.annotations.NullMarked;
