package dev.meanwhile.games.town;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code town/rules.json} as it is written. {@link Rulebook} checks it and fills in the defaults. */
record RulesFile(
        @JsonProperty("$schema") @Nullable String schema,
        Map<String, StockEntry> stocks,
        Map<String, BuildingEntry> buildings,
        @Nullable Map<String, CropEntry> crops,
        @Nullable CropEntry trees,
        @Nullable Map<String, Long> roadCost,
        @Nullable Long refundPercent,
        @Nullable Long secondsPerGem,
        @Nullable Map<String, GoalEntry> goals,
        @Nullable LandEntry land,
        @Nullable List<String> map) {

    record StockEntry(@Nullable Long start, long cap) {}

    record BuildingEntry(
            @Nullable String title,
            @Nullable Map<String, Long> cost,
            @Nullable Long buildSeconds,
            @Nullable Long population,
            @Nullable Long size,
            @Nullable Long limit,
            BuildingType.@Nullable Beside beside,
            @Nullable Boolean needsRoad,
            @Nullable Boolean field,
            @Nullable Long workers,
            @Nullable Long residents,
            @Nullable Map<String, Long> perHour,
            @Nullable Map<String, Long> storage,
            @Nullable List<LevelEntry> upgrades) {}

    record LevelEntry(
            @Nullable Map<String, Long> cost,
            @Nullable Long buildSeconds,
            @Nullable Long population) {}

    record CropEntry(
            @Nullable String title,
            @Nullable Map<String, Long> cost,
            long growSeconds,
            @Nullable Long population,
            Map<String, Long> gives) {}

    record GoalEntry(
            @Nullable String title,
            String have,
            long count,
            @Nullable Long level,
            long gems) {}

    record LandEntry(List<Tile> start, List<Map<String, Long>> prices) {}
}
