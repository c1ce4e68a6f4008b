package dev.meanwhile.internal.platform.outbox;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.batches.UnnestTable;
import dev.meanwhile.internal.platform.web.RequestIds;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * The transactional outbox: call it inside the transaction of the cause. One sender's messages on one route arrive in
 * the order in which they were sent, retried dead letters aside.
 */
@Component
public class Outbox {

    private static final UnnestTable<Message> MESSAGES = new UnnestTable<Message>("message")
            .text("service", message -> message.to().name())
            .text("path", Message::path)
            .uuid("player_id", Message::playerId)
            .flag("barrier", Message::barrier)
            .bytes("body", Json.STRICT::writeValueAsBytes);

    private static final String INSERT = """
            insert into outbox (sender, request_id, due_at, service, path, player_id, barrier, body)
            select ?, ?, now() + ? * interval '1 second', service, path, player_id, barrier, body
            from %s order by place""".formatted(MESSAGES.sql());

    private final JdbcClient jdbc;
    private final OutboxRelay relay;

    Outbox(JdbcClient jdbc, OutboxRelay relay) {
        this.jdbc = jdbc;
        this.relay = relay;
    }

    /** Its player counts as the sender, or else this service. */
    public void send(Message message) {
        send(Objects.toString(message.playerId(), "service"), List.of(message));
    }

    /** @param sender such as a world's id */
    public void send(String sender, List<? extends Message> messages) {
        if (!messages.isEmpty()) {
            insert(INSERT, sender, messages, Duration.ZERO).update();
            messages.stream().map(Route::of).distinct().forEach(this::wakeAfterCommit);
        }
    }

    /** Takes back what a sender has queued on a route. A message that is on its way may still arrive. */
    public void withdraw(Route route, String sender) {
        jdbc.sql("delete from outbox where service = ? and path = ? and sender = ?")
                .params(route.service().name(), route.path(), sender)
                .update();
    }

    /** Stores a message that goes out after the delay unless it is cancelled first: a safety net for a crash. */
    public long hold(Message message, Duration delay) {
        // As its own sender, it neither delays another message nor goes out early with one.
        return insert(INSERT + " returning id", UUID.randomUUID().toString(), List.of(message), delay)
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
        jdbc.sql("update outbox set due_at = now() where id = ? returning service, path")
                .param(held)
                .query(Route.class)
                .optional()
                .ifPresent(this::wakeAfterCommit);
    }

    private JdbcClient.StatementSpec insert(
            String sql, String sender, List<? extends Message> messages, Duration delay) {
        return jdbc.sql(sql)
                .params(sender, RequestIds.current(), delay.toSeconds())
                .params(MESSAGES.arrays(List.copyOf(messages)));
    }

    private void wakeAfterCommit(Route route) {
        if (!TransactionSynchronizationManager.isSynchronizationActive()) {
            relay.wake(route);
            return;
        }
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                relay.wake(route);
            }
        });
    }
}
