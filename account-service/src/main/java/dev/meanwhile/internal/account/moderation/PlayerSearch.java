package dev.meanwhile.internal.account.moderation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.account.identities.EmailAddresses;
import dev.meanwhile.internal.account.identities.Identities;
import dev.meanwhile.internal.account.identities.Identity;
import dev.meanwhile.internal.account.players.DisplayNames;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.text.TypedText;
import dev.meanwhile.internal.platform.web.Page;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds players by email address, or by the start of their id or name. Every query follows an index. */
@Component
class PlayerSearch {
    record Found(UUID id, String name, @Nullable String email, Instant createdAt, boolean banned, boolean muted) {}

    /** Where a page ended. It holds the sort key itself, so that paging survives a rename or a deletion. */
    private record Position(UUID id, String key) {
        static Position parse(String cursor) {
            try {
                String text = new String(Base64.getUrlDecoder().decode(cursor), UTF_8);
                return new Position(UUID.fromString(text.substring(0, 36)), text.substring(36));
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                throw badCursor();
            }
        }

        String cursor() {
            return Base64.getUrlEncoder().withoutPadding().encodeToString((id + key).getBytes(UTF_8));
        }
    }

    /** At least the eight digits that the console prints. */
    private static final Pattern START_OF_AN_ID = Pattern.compile("[0-9a-f]{8}(-?[0-9a-f]){0,24}-?");

    private final JdbcClient jdbc;
    private final Clock clock;
    private final Identities identities;

    PlayerSearch(JdbcClient jdbc, Clock clock, Identities identities) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.identities = identities;
    }

    Page<Found> find(String typed, @Nullable String cursor, int limit) {
        String query = EmailAddresses.canonical(TypedText.clean(typed));
        Position after = cursor == null ? null : Position.parse(cursor);
        if (query.isEmpty()) {
            return newest(after, limit);
        }
        List<Found> byId = START_OF_AN_ID.matcher(query).matches() ? withIdFrom(query, limit) : List.of();
        if (!byId.isEmpty()) {
            return Page.all(byId);
        }
        return identities
                .owner(Identity.EMAIL, query)
                .map(id -> Page.all(select("where id = :id", 1)
                        .param("id", id)
                        .query(Found.class)
                        .list()))
                .orElseGet(() -> named(DisplayNames.searchable(TypedText.clean(typed)), after, limit));
    }

    private List<Found> withIdFrom(String start, int limit) {
        return select("where id between rpad(:start, 32, '0')::uuid and rpad(:start, 32, 'f')::uuid order by id", limit)
                .param("start", start.replace("-", ""))
                .query(Found.class)
                .list();
    }

    private Page<Found> newest(@Nullable Position after, int limit) {
        String order = "order by created_at desc, id desc";
        var select = after == null
                ? select(order, limit)
                : select("where (created_at, id) < (:at, :id) " + order, limit)
                        .param("at", time(after.key()))
                        .param("id", after.id());
        return Page.of(
                select.query(Found.class).list(),
                limit,
                last -> new Position(last.id(), last.createdAt().toString()).cursor());
    }

    private Page<Found> named(String prefix, @Nullable Position after, int limit) {
        Position from = requireNonNullElse(after, new Position(new UUID(0, 0), prefix));
        List<Found> rows = select("""
                        where searchable_name >= :prefix and searchable_name < :beyond and (searchable_name, id) > (:name, :id)
                        order by searchable_name, id""", limit)
                .param("prefix", prefix)
                .param("beyond", prefix + Character.toString(Character.MAX_CODE_POINT))
                .param("name", from.key())
                .param("id", from.id())
                .query(Found.class)
                .list();
        return Page.of(rows, limit, last -> new Position(last.id(), DisplayNames.searchable(last.name())).cursor());
    }

    private JdbcClient.StatementSpec select(String rest, int limit) {
        return jdbc.sql("""
                        select id, name, created_at, muted,
                               ban_reason is not null and coalesce(banned_until > :now, true) as banned,
                               (select subject from identity where player_id = player.id and provider = 'email') as email
                        from player
                        """ + rest + " limit :rows")
                .param("now", Timestamp.from(clock.instant()))
                .param("rows", limit + 1);
    }

    private static Timestamp time(String key) {
        try {
            return Timestamp.from(Instant.parse(key));
        } catch (DateTimeException | IllegalArgumentException e) {
            throw badCursor();
        }
    }

    private static Problem badCursor() {
        return Problem.malformed("invalid_parameter", "The cursor is not the next of an earlier page.");
    }
}
