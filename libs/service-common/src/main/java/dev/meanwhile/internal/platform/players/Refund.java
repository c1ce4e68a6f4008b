package dev.meanwhile.internal.platform.players;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.outbox.Message;
import java.util.UUID;

/** Gives a {@link Charge} back, once. If the charge has not arrived, it never will be taken. */
public record Refund(UUID playerId, String key) implements Message {

    @Override
    public Service to() {
        return Service.ACCOUNT;
    }

    @Override
    public String path() {
        return "/internal/ledger/refunds";
    }
}
