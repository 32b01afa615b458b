/** Friends, requests and blocks. Network thread, but for {@code Deeds}, which blocks. */
@NullMarked
package dev.throng.server.social.contacts;

import org.jspecify.annotations.NullMarked;
