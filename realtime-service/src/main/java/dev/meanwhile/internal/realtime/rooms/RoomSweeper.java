package dev.meanwhile.internal.realtime.rooms;

import dev.meanwhile.internal.host.ownership.ReplicaLease;
import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.store.ReplayStore;
import dev.meanwhile.internal.host.store.StoreSettings;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Looks after the rooms that no replica has loaded. */
@Component
class RoomSweeper {
    private static final Logger log = LoggerFactory.getLogger(RoomSweeper.class);
    private static final int AT_A_TIME = 100;

    private final JdbcClient jdbc;
    private final WorldRows rows;
    private final WorldRouter worlds;
    private final ReplicaLease replica;
    private final Clock clock;
    private final Duration retention;

    RoomSweeper(
            JdbcClient jdbc,
            WorldRows rows,
            WorldRouter worlds,
            ReplicaLease replica,
            Clock clock,
            ReplayStore replays,
            StoreSettings settings,
            PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.rows = rows;
        this.worlds = worlds;
        this.replica = replica;
        this.clock = clock;
        this.retention = settings.finishedRooms();
        periodicTasks.every(Duration.ofMillis(500), "wake rooms at their deadlines", this::wakeDue);
        periodicTasks.every(Duration.ofSeconds(2), "clear rooms away", this::clearAway);
        periodicTasks.every(Duration.ofSeconds(5), "keep replays to their total size", replays::trim);
    }

    private void wakeDue() {
        int woken = AT_A_TIME;
        while (woken == AT_A_TIME && replica.isLeased() && !replica.draining()) {
            List<UUID> due = rows.takeDue(AT_A_TIME);
            due.forEach(this::wake);
            woken = due.size();
        }
    }

    private void wake(UUID id) {
        try {
            worlds.ask(id, new Input.Wake());
        } catch (Problem problem) {
            log.debug("Room {} comes due again shortly: {}", id, problem.getMessage());
        }
    }

    private void clearAway() {
        // An unstored room ends with its replica.
        jdbc.sql(
                        "update world set finished_at = ?, open = false where owner is null and not stored and finished_at is null")
                .param(Timestamp.from(clock.instant()))
                .update();
        jdbc.sql(
                        "delete from world where id in (select id from world where finished_at < ? limit 1000 for update skip locked)")
                .param(Timestamp.from(clock.instant().minus(retention)))
                .update();
    }
}
