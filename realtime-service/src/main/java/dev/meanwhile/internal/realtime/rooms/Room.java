package dev.meanwhile.internal.realtime.rooms;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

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
