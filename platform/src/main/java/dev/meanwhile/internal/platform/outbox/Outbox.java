package dev.meanwhile.internal.platform.outbox;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.web.RequestIds;
import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Call it inside the transaction of the cause. */
@Component
public class Outbox {

    private final JdbcClient jdbc;
    private final OutboxRelay relay;

    Outbox(JdbcClient jdbc, OutboxRelay relay) {
        this.jdbc = jdbc;
        this.relay = relay;
    }

    public void send(Message message) {
        hold(message, Duration.ZERO);
        wakeAfterCommit(message.to());
    }

    /** Stores a message that goes out after the delay unless it is cancelled first: a safety net for a crash. */
    public long hold(Message message, Duration delay) {
        return jdbc.sql("""
                        insert into outbox (service, path, body, request_id, due_at)
                        values (?, ?, ?, ?, now() + ? * interval '1 second') returning id""")
                .params(
                        message.to().name(),
                        message.path(),
                        Json.STRICT.writeValueAsBytes(message),
                        RequestIds.current(),
                        delay.toSeconds())
                .query(Long.class)
                .single();
    }

    /** False if it is too late: the message may have been delivered. */
    public boolean cancel(long held) {
        return jdbc.sql("delete from outbox where id = ? and attempts = 0")
                        .param(held)
                        .update()
                == 1;
    }

    /** Sends a held message now. */
    public void release(long held) {
        jdbc.sql("update outbox set due_at = now() where id = ? returning service")
                .param(held)
                .query(Service.class)
                .optional()
                .ifPresent(this::wakeAfterCommit);
    }

    private void wakeAfterCommit(Service service) {
        if (!TransactionSynchronizationManager.isSynchronizationActive()) {
            relay.wake(service);
            return;
        }
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                relay.wake(service);
            }
        });
    }
}
