package dev.meanwhile.internal.realtime.rooms;

import java.time.Instant;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;
import java.util.UUID;

/** A room as lists show it. */
public record Room(
        UUID roomId,
        String type,
        String code,
        @JsonProperty("private") boolean isPrivate,
        int seats,
        int taken,
        boolean open,
        Instant createdAt,
        @Nullable Instant finishedAt,
        @JsonIgnore long serial) {}
