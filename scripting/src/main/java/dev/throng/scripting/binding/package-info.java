/** What every language shares: the game API as reflection finds it. Any thread may use it. */
@NullMarked
package dev.throng.scripting.binding;

import org.jspecify.annotations.NullMarked;
