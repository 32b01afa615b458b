/**
 * Downloads a game's files to a folder. A sync blocks its caller, and fetches on a few virtual
 * threads that end with it.
 */
package dev.throng.client.files;
