/** Puts the features of social life together. */
@NullMarked
package dev.throng.server.social.community;

import org.jspecify.annotations.NullMarked;
