package dev.throng.engine.combat;

import org.jspecify.annotations.Nullable;

/** What decides whom someone may harm or help. A projectile keeps it when its user has gone. */
record Side(long serial, boolean player, String kind, @Nullable String faction) {}
