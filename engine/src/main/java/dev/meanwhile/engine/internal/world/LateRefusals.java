package dev.meanwhile.engine.internal.world;

import dev.meanwhile.engine.Refusal;

/** Hears of rules that changed their state and then refused. */
public interface LateRefusals {
    /** Both states are JSON. */
    void found(Refusal refusal, byte[] before, byte[] after);
}
