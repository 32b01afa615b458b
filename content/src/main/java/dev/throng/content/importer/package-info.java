/**
 * Turns the files that engines and modelling tools export into a level: heightmaps, glTF, OBJ and
 * Urho3D scenes. Everything runs on the caller's thread.
 */
package dev.throng.content.importer;
