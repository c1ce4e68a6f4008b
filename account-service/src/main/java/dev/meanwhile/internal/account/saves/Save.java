package dev.meanwhile.internal.account.saves;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * All about one stored save but its bytes.
 *
 * @param version 0 for the loser of a conflict
 */
public record Save(
        @JsonIgnore long id,
        String slot,
        long version,
        long size,
        String sha256,
        String cause,
        Instant savedAt,
        @Nullable Device device,
        @Nullable String label,
        @Nullable String note) {

    /** With the name that it had at the time. */
    public record Device(UUID id, String name) {
        static @Nullable Device of(@Nullable UUID id, @Nullable String name) {
            return id == null ? null : new Device(id, requireNonNullElse(name, ""));
        }
    }

    static final String COLUMNS =
            "id, slot, version, size, sha256, cause, saved_at, device_id, device_name, label, note";

    static Save read(ResultSet row) throws SQLException {
        return new Save(
                row.getLong("id"),
                row.getString("slot"),
                row.getLong("version"),
                row.getLong("size"),
                row.getString("sha256"),
                row.getString("cause"),
                row.getObject("saved_at", OffsetDateTime.class).toInstant(),
                Device.of(row.getObject("device_id", UUID.class), row.getString("device_name")),
                row.getString("label"),
                row.getString("note"));
    }

    String etag() {
        return "\"" + version + "\"";
    }
}
