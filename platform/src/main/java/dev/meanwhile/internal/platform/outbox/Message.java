package dev.meanwhile.internal.platform.outbox;

import dev.meanwhile.internal.platform.Service;

/**
 * A record that is posted to another service until it answers with a 2xx. It carries its own idempotency key, since it
 * may arrive twice. A receiver that has no use for it, such as an award for a deleted player, answers 2xx too.
 */
public interface Message {

    Service to();

    String path();
}
