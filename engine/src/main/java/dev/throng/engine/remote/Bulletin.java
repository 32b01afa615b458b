package dev.throng.engine.remote;

/** What a world has for the realm's social life, such as a script's notice. Each is a record. */
public interface Bulletin {}
