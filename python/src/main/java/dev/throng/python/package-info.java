/**
 * Python 3 on GraalPy, for scripts that are trusted. Each plugin runs its scripts on a thread of
 * its own, while the zone's thread waits and watches. Python's half is in this package's resources.
 */
@NullMarked
package dev.throng.python;

import org.jspecify.annotations.NullMarked;
