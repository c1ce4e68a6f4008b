package dev.meanwhile.internal.host.store;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.store.WorldStore.Claim;
import dev.meanwhile.internal.host.store.WorldStore.Location;
import dev.meanwhile.internal.host.store.WorldStore.Stored;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The table {@code world}. Every write of a stored state is fenced by its owner and epoch.
 *
 * <p>Owners are compared by {@code is not distinct from}, which uses no index. After a restart the statistics say that
 * a replica owns nothing, and with {@code =} PostgreSQL would look for one world among all of that replica's.
 */
@Component
public class WorldRows {
    private final JdbcClient jdbc;
    private final Clock clock;

    WorldRows(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    void insert(UUID id, World world, UUID replica, Instant wakeAt) {
        WorldType type = world.type();
        jdbc.sql("""
                        insert into world (id, type, stored, owner, state_version, state, open, wake_at, created_at, updated_at)
                        values (:id, :type, :stored, :owner, :version, :state, :open, :wakeAt, :now, :now)""")
                .param("id", id)
                .param("type", type.name())
                .param("stored", type.stored())
                .param("owner", type.stored() ? null : replica)
                .param("version", type.rules().stateVersion())
                .param("state", type.stored() ? Storage.save(world) : null)
                .param("open", Listing.hasRoom(world))
                .param("wakeAt", orNever(wakeAt))
                .param("now", now())
                .update();
    }

    public Optional<Location> find(UUID id) {
        return jdbc.sql("""
                        select type, stored, finished_at is not null as finished, state_version, owner, url as owner_url,
                       coalesce(extract(epoch from now() - renewed_at) * 1000, 0)::bigint as owner_silent_millis
                        from world left join replica on replica.id = owner where world.id = ?""").param(id).query(Location.class).optional();
    }

    public Optional<Claim> claim(UUID id, WorldType type, UUID replica) {
        return jdbc.sql("""
                        update world set owner = :me, epoch = epoch + 1
                        where id = :id and (owner is null or owner = :me) and state_version <= :version
                        returning id, owner, epoch""")
                .param("id", id)
                .param("me", replica)
                .param("version", type.rules().stateVersion())
                .query(Claim.class)
                .optional();
    }

    public Optional<Stored> read(UUID id) {
        return jdbc.sql("""
                        select epoch, state, updated_at,
                               (select coalesce(max(part) + 1, 0) from journal where world_id = id) as replay_parts
                        from world where id = ? and stored""").param(id).query(Stored.class).optional();
    }

    /** False if the claim is stale, and then nothing was written. */
    public boolean write(Claim claim, WorldType type, byte[] state, Instant wakeAt) {
        return jdbc.sql("""
                                update world set state = ?, state_version = ?, wake_at = ?, updated_at = ?
                                where id = ? and owner is not distinct from ? and epoch = ?""")
                        .params(state, type.rules().stateVersion())
                        .param(orNever(wakeAt))
                        .params(now(), claim.id(), claim.owner(), claim.epoch())
                        .update()
                == 1;
    }

    /** Makes every claim stale, and holds the row until the transaction ends. */
    public void fence(UUID id) {
        jdbc.sql("update world set epoch = epoch + 1 where id = ?").param(id).update();
    }

    /** Replaces the state of a world that this transaction has {@linkplain #fence fenced}. */
    public void overwrite(UUID id, World world) {
        jdbc.sql("update world set state = ?, state_version = ?, updated_at = ? where id = ?")
                .params(Storage.save(world), world.type().rules().stateVersion(), now(), id)
                .update();
    }

    /** Edits a world that no replica can load, and makes every claim stale. False if its state has changed since. */
    public boolean replaceState(UUID id, WorldType type, byte[] before, byte[] after) {
        return jdbc.sql("""
                                update world set state = ?, state_version = greatest(state_version, ?), epoch = epoch + 1
                                where id = ? and state = ?""")
                        .params(after, type.rules().stateVersion(), id, before)
                        .update()
                == 1;
    }

    public void release(Claim claim) {
        jdbc.sql("update world set owner = null where id = ? and owner is not distinct from ? and epoch = ?")
                .params(claim.id(), claim.owner(), claim.epoch())
                .update();
    }

    void adopt(UUID id, UUID replica) {
        jdbc.sql(
                        "update world set owner = replica.id, finished_at = null from replica where replica.id = ? and world.id = ?")
                .params(replica, id)
                .update();
    }

    public void list(UUID id, Listing listing) {
        jdbc.sql("""
                        update world set open = ?, matchable = ?, finished_at = case when ? then coalesce(finished_at, ?) end
                        where id = ?""")
                .params(listing.open(), listing.matchable(), listing.finished(), now(), id)
                .update();
    }

    void stopMatching(UUID id) {
        jdbc.sql("update world set matchable = false where id = ?").param(id).update();
    }

    /** Rooms whose deadline has come. Each is put off by a little, which its next commit corrects. */
    public List<UUID> takeDue(int limit) {
        return jdbc.sql("""
                        update world set wake_at = :now::timestamptz + interval '10 seconds'
                        where id in (select id from world where wake_at <= :now order by wake_at limit :limit
                                     for update skip locked)
                        returning id""")
                .param("now", now())
                .param("limit", limit)
                .query((row, n) -> row.getObject(1, UUID.class))
                .list();
    }

    public void delete(UUID id) {
        jdbc.sql("delete from world where id = ?").param(id).update();
    }

    private Timestamp now() {
        return Timestamp.from(clock.instant());
    }

    private static @Nullable Timestamp orNever(Instant instant) {
        return instant.equals(Instant.MAX) ? null : Timestamp.from(instant);
    }
}
