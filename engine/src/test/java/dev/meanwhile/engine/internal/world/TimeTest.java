package dev.meanwhile.engine.internal.world;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.CityType;
import dev.meanwhile.engine.Forge;
import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Well;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.testkit.TestRoom;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class TimeTest {
    private static final Instant START = TestRoom.START;
    private static final WorldType TYPE =
            WorldType.of(CityType.of("well", new Well()).reads(Well.RATE));

    private static final WorldType FORGE = WorldType.of(CityType.of("forge", new Forge()));

    private static AssetVersion rate(long perHour) {
        return new AssetVersion(Map.of("well.json", "hash" + perHour), Map.of("well.json", new Well.Rate(perHour)));
    }

    private static Timeline doubling(Instant when) {
        return new Timeline(List.of(new Timeline.Period(Instant.EPOCH, rate(10)), new Timeline.Period(when, rate(20))));
    }

    private static World start(Timeline timeline) {
        return World.start(TYPE, 1, START, Options.NONE, timeline, START);
    }

    private static long coinsAfter(World world, Duration time) {
        assertThat(Time.catchUp(world, START.plus(time), 1000)).isTrue();
        return Json.VIEW.readTree(world.view()).get("coins").asLong();
    }

    @Test
    void ratesThatDoubleOnDaySixOfSevenPayOneDayAtTheNewRate() {
        World world = start(doubling(START.plus(Duration.ofDays(6))));
        assertThat(coinsAfter(world, Duration.ofDays(7))).isEqualTo(6 * 24 * 10 + 24 * 20);
    }

    @Test
    void newFilesCountFromTheNextWholeSecond() {
        World world = start(doubling(START.plusMillis(2500)));
        assertThat(Time.nextEvent(world, START)).isEqualTo(START.plusSeconds(3));
    }

    @Test
    void skippedTimeRunsOnTheFilesNowInForce() {
        World world = start(doubling(START.plusSeconds(3600)));
        assertThat(coinsAfter(world, Duration.ofHours(2))).isEqualTo(30);
        Time.skip(world, 10 * 3600);
        assertThat(coinsAfter(world, Duration.ofHours(2))).isEqualTo(230);
    }

    @Test
    void theCalendarStandsStillDuringASkipAndThenKeepsToTheClock() {
        World world = World.start(FORGE, 1, START, Options.NONE, Timeline.NOTHING, START);
        Instant skippedAt = START.plusSeconds(100);
        Time.catchUp(world, skippedAt, 1000);

        Time.skip(world, 36 * 3600);
        for (int steps = 0; steps < 10; steps++) {
            assertThat(Time.catchUp(world, skippedAt, 1)).isFalse();
            assertThat(forge(world).now()).isEqualTo(skippedAt);
        }
        Time.skip(world, 3600);
        World reloaded = Storage.open(FORGE, Storage.save(world));
        Time.catchUp(reloaded, skippedAt.plusSeconds(5), 1000);

        assertThat(forge(reloaded).age()).isEqualTo(105 + 37 * 3600);
        assertThat(forge(reloaded).now()).isEqualTo(skippedAt.plusSeconds(5));
    }

    @Test
    void aCityWhoseSkipMovedItsCalendarKeepsThatOffset() {
        World world = Storage.open(FORGE, """
                {"header":{"format":1,"type":"forge","stateVersion":1,"seed":1,"options":{},
                 "startedAt":"2030-01-07T00:00:00Z","skipped":7200,"servedFrom":"2030-01-07T00:00:00Z","tick":7200,
                 "drawn":0,"seenAt":0,"finished":false,"hashes":{},"seats":{}},"state":{"age":7200}}""".getBytes(UTF_8));
        assertThat(new String(Storage.save(world), UTF_8)).doesNotContain("paused", "firstNewAge");

        Time.skip(world, 3600);
        Time.catchUp(world, START.plusSeconds(5), 1000);

        assertThat(forge(world).now()).isEqualTo(START.plusSeconds(7205));
    }

    @Test
    void onlyASkipOrARestoreNeedsTheSecondFormat() {
        World skipped = World.start(FORGE, 1, START, Options.NONE, Timeline.NOTHING, START);
        byte[] untouched = Storage.save(skipped);
        World restored = Storage.open(FORGE, untouched);

        Time.skip(skipped, 60);
        Time.relive(restored, untouched);

        assertThat(List.of(untouched, Storage.save(skipped), Storage.save(restored)))
                .extracting(bytes -> Storage.headerOf(bytes).format)
                .containsExactly(1, 2, 2);
    }

    private static Forge.View forge(World world) {
        return Json.VIEW.readValue(world.view(), Forge.View.class);
    }

    @Test
    void aClockThatGoesBackIsWaitedFor() {
        World world = start(Timeline.always(rate(10)));
        assertThat(coinsAfter(world, Duration.ofHours(2))).isEqualTo(20);
        assertThat(coinsAfter(world, Duration.ofHours(-5))).isEqualTo(20);
        assertThat(coinsAfter(world, Duration.ofHours(3))).isEqualTo(30);
    }

    @Test
    void loadingEvery900MillisecondsLosesNoTime() {
        Timeline timeline = Timeline.always(rate(3600));
        World world = start(timeline);
        for (int i = 1; i <= 100; i++) {
            world = Storage.open(TYPE, Storage.save(world));
            Storage.resume(world, timeline, id -> Timeline.NOTHING);
            coinsAfter(world, Duration.ofMillis(900L * i));
        }
        assertThat(coinsAfter(world, Duration.ofSeconds(90))).isEqualTo(90);
    }

    @Test
    void aCatchUpStopsAtItsBudgetAndTimeAloneNeedsNoWrite() {
        World world = start(Timeline.always(rate(1)));
        world.takeChanged();
        assertThat(Time.catchUp(world, START.plus(Duration.ofDays(9)), 4)).isFalse();
        assertThat(world.tick()).isEqualTo(4 * 86_400);
        assertThat(world.takeChanged()).isFalse();
    }

    @Test
    void olderStateIsUpgradedAndNewerStateIsRefused() {
        WorldType newer = WorldType.of(CityType.of("well", new Well() {
                    @Override
                    public int stateVersion() {
                        return 3;
                    }

                    @Override
                    public void upgrade(ObjectNode state, int version) {
                        state.put("luckyDays", state.get("luckyDays").asLong() * 10 + version);
                    }
                })
                .reads(Well.RATE));
        World upgraded = Storage.open(newer, Storage.save(start(Timeline.always(rate(1)))));

        assertThat(Json.VIEW.readTree(upgraded.view()).get("luckyDays").asLong())
                .isEqualTo(12);
        assertThatThrownBy(() -> Storage.open(TYPE, Storage.save(upgraded))).hasMessageContaining("newer version");
    }
}
