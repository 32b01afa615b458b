/** Keeps Agones told of a zone node, through the sidecar in its pod, on a thread of its own. */
@NullMarked
package dev.throng.cli.agones;

import org.jspecify.annotations.NullMarked;
