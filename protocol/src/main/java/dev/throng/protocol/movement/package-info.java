/**
 * The movement step that the server and every client run, in integer millimetres so that they agree
 * to the bit. Nothing here has a thread of its own.
 */
package dev.throng.protocol.movement;
