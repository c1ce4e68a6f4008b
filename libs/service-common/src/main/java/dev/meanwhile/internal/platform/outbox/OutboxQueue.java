package dev.meanwhile.internal.platform.outbox;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.platform.Service;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The relay's side of the outbox table. Each sender's oldest message on a route is its head. Claiming the head claims
 * the sender and sets its next attempt, so replicas keep a sender's order and a crash needs no clean-up.
 */
@Component
class OutboxQueue {
    /** @param overdueSeconds the age of the oldest message that has been tried */
    record Backlog(Service service, String path, boolean due, double overdueSeconds) {
        Route route() {
            return new Route(service, path);
        }
    }

    // "head" jumps through the index from sender to sender, so a long backlog costs no more than a short one.
    // With "=" in place of "between", the planner may look for a sender's messages by id, through everyone's.
    // The jitter parts senders that have failed together, in case one of them is the cause.
    private static final String CLAIM = """
            with recursive head as (
                (select id, sender, player_id, barrier, due_at from outbox
                 where service = :service and path = :path and sender > :after order by sender, id limit 1)
              union all
                select following.* from head, lateral (
                  select id, sender, player_id, barrier, due_at from outbox
                  where service = :service and path = :path and sender > head.sender order by sender, id limit 1) following
            ), ready as (
              select id from head
              where due_at <= now() and not (barrier and exists (
                select from outbox earlier
                where earlier.player_id = head.player_id and earlier.id < head.id and earlier.service = :service
                  and earlier.path <> :path and earlier.path like '/%' offset 0))
              limit :size
            ), claimed as (
              update outbox
              set attempts = attempts + 1,
                  due_at = now() + least(:first + attempts * :step, :longest) * (1 + random() / 4) * interval '1 second'
              where id = any(array(select id from outbox where id = any(array(select id from ready)) and due_at <= now()
                                   for update skip locked))
              returning id, sender
            )
            select message.* from claimed, lateral (
              select id, sender, body, request_id, attempts + 1 as attempts,
                     extract(epoch from now() - created_at)::bigint as age_seconds
              from outbox
              where service = :service and path = :path and sender between claimed.sender and claimed.sender
                and id >= claimed.id
              order by sender, id limit (select :size / greatest(1, count(*)) from claimed)) message
            order by message.id""";

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;

    OutboxQueue(JdbcClient jdbc, TransactionTemplate transactions) {
        this.jdbc = jdbc;
        this.transactions = transactions;
    }

    List<Backlog> backlogs() {
        return jdbc.sql("""
                        select service, path, min(due_at) <= now() as due,
                               coalesce(extract(epoch from now() - min(created_at) filter (where attempts > 0)), 0)
                                 as overdue_seconds
                        from outbox group by service, path""").query(Backlog.class).list();
    }

    /** A batch, oldest first, in which the next senders that are due have equal shares. */
    List<Envelope> claim(Route route, String afterSender, Transport transport) {
        Transport.Backoff backoff = transport.backoff();
        return byIndex(() -> jdbc.sql(CLAIM)
                .param("service", route.service().name())
                .param("path", route.path())
                .param("after", afterSender)
                .param("size", transport.batchSize())
                .param("first", backoff.first().toSeconds())
                .param("step", backoff.step().toSeconds())
                .param("longest", backoff.longest().toSeconds())
                .query(Envelope.class)
                .list());
    }

    void remove(List<Long> ids) {
        if (!ids.isEmpty()) {
            byIndex(() -> jdbc.sql("delete from outbox where id = any(?)")
                    .param(ids.toArray(Long[]::new))
                    .update());
        }
    }

    /** The table is mostly empty, and a plan that was made then would read all of a sudden backlog for each sender. */
    private <T> T byIndex(Supplier<T> statement) {
        return requireNonNull(transactions.execute(transaction -> {
            jdbc.sql("set local enable_seqscan = off; set local enable_bitmapscan = off; set local jit = off")
                    .update();
            return statement.get();
        }));
    }
}
