package dev.meanwhile.internal.host.store;

import dev.meanwhile.internal.platform.players.Charge;

/** A charge that the ledger has taken, and the id of the refund that is held against it. */
public record Payment(Charge charge, long refund) {}
