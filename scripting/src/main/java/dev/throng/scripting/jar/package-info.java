/** Java plugins, loaded from the bytes of their jars. They run on the thread that calls them. */
@NullMarked
package dev.throng.scripting.jar;

import org.jspecify.annotations.NullMarked;
