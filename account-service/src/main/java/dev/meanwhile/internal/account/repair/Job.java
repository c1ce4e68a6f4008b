package dev.meanwhile.internal.account.repair;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row of {@code repair_job}, and what operators see of it. */
record Job(
        UUID id,
        String state,
        @Nullable String repairer,
        @Nullable Instant restoreBefore,
        String slot,
        boolean dryRun,
        @Nullable UUID dryRunId,
        @Nullable UUID realRunId,
        double percent,
        int listed,
        int listedWithoutSave,
        long total,
        long examined,
        long changed,
        long skipped,
        long failed,
        boolean undoing,
        long reverted,
        long notReverted,
        String operator,
        @Nullable String reason,
        Instant createdAt,
        @Nullable Instant finishedAt,
        @JsonIgnore long number,
        @JsonIgnore UUID lastPlayer,
        @JsonIgnore int racesLost,
        @JsonIgnore long step) {}
