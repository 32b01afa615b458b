/** What the files role and its clients must agree on. Nothing here has state. */
package dev.throng.protocol.files;
