package dev.meanwhile.internal.account.players;

import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of players. Rows that belong to a player reference it with {@code on delete cascade}. */
@Component
public class Players {

    private final JdbcClient jdbc;
    private final Clock clock;

    Players(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    public Account create(@Nullable String name) {
        String shown = name == null ? DisplayNames.forGuest() : name;
        return jdbc.sql("insert into player (id, name, searchable_name, created_at) values (?, ?, ?, ?) returning *")
                .params(UUID.randomUUID(), shown, DisplayNames.searchable(shown), Timestamp.from(clock.instant()))
                .query(Account.class)
                .single();
    }

    public Optional<Account> find(UUID id) {
        return jdbc.sql("select * from player where id = ?")
                .param(id)
                .query(Account.class)
                .optional();
    }

    public boolean exists(UUID id) {
        return find(id).isPresent();
    }

    /** Throws a 404 if there is no such player. */
    public Account require(UUID id) {
        return find(id).orElseThrow(() -> notFound(id));
    }

    /** As {@link #require}, and until this transaction ends a deletion waits, as does any other caller of this. */
    public Account lock(UUID id) {
        return jdbc.sql("select * from player where id = ? for no key update")
                .param(id)
                .query(Account.class)
                .optional()
                .orElseThrow(() -> notFound(id));
    }

    /** As {@link #lock}, for work that is simply dropped if the player is gone. */
    public boolean lockIfPresent(UUID id) {
        return jdbc.sql("select id from player where id = ? for no key update")
                .param(id)
                .query(UUID.class)
                .optional()
                .isPresent();
    }

    /** Gives those who exist. Every caller locks in the same order, so none can deadlock. */
    public Set<UUID> lockThosePresent(Collection<UUID> ids) {
        return jdbc.sql("""
                        select locked.id from unnest(?::uuid[]) as wanted (id),
                          lateral (select id from player where id = wanted.id for no key update) locked""")
                .param(ids.stream().distinct().sorted().toArray(UUID[]::new))
                .query((row, number) -> row.getObject("id", UUID.class))
                .set();
    }

    /** Tells rooms and cities to fetch this player's profile again. Call it late in the transaction of the change. */
    public void touch(UUID id) {
        jdbc.sql("update player set changed_at = clock_timestamp() where id = ?")
                .param(id)
                .update();
    }

    public void touchAll(Collection<UUID> ids) {
        jdbc.sql("update player set changed_at = clock_timestamp() where id = any(?)")
                .param(ids.toArray(UUID[]::new))
                .update();
    }

    public void rename(UUID id, String name) {
        jdbc.sql("update player set name = ?, searchable_name = ?, changed_at = clock_timestamp() where id = ?")
                .params(name, DisplayNames.searchable(name), id)
                .update();
    }

    /** With every row that references the player. Throws a 404 if there is none. */
    public void delete(UUID id) {
        if (jdbc.sql("delete from player where id = ?").param(id).update() == 0) {
            throw notFound(id);
        }
    }

    private static Problem notFound(UUID id) {
        return Problem.notFound("player_not_found", "There is no player " + id + ".");
    }
}
