package dev.meanwhile.internal.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.assets.AssetHistory;
import dev.meanwhile.internal.platform.assets.AssetHistory.Changes;
import dev.meanwhile.internal.platform.assets.AssetHistory.Period;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** What worlds rely on in the timeline of assets. Both asset-service and {@link FakeAssets} pass it. */
public abstract class AssetTimelineContract {
    private static final String PATH = "shop.json";
    private static final String CHEAP = shop(1);
    private static final String DEAR = shop(9);

    private final UUID ann = UUID.randomUUID();

    protected abstract Caller assets();

    protected abstract Instant now();

    /** Rolls a file out to one player. */
    protected abstract void serve(UUID playerId, Instant from, String path, String text);

    @Test
    void aHistoryStartsWithWhatIsInForceAndGoesOnWithEachChange() {
        Instant soon = now().plusSeconds(60);
        Instant later = now().plusSeconds(120);
        serve(ann, soon, PATH, CHEAP);
        serve(ann, later, PATH, DEAR);
        serve(ann, later.plusSeconds(60), PATH, DEAR);

        assertThat(history("?player=" + ann))
                .containsExactly(new Period(now(), Map.of()), period(soon, CHEAP), period(later, DEAR));
        assertThat(history("?player=" + ann + "&since=" + soon.plusSeconds(1)))
                .containsExactly(period(soon.plusSeconds(1), CHEAP), period(later, DEAR));
        assertThat(history("?player=" + ann + "&since=" + later)).containsExactly(period(later, DEAR));
    }

    @Test
    void onePlayersFilesAreNobodyElses() {
        serve(ann, now().plusSeconds(60), PATH, CHEAP);

        assertThat(history("")).containsExactly(new Period(now(), Map.of()));
        assertThat(history("?player=" + UUID.randomUUID())).containsExactly(new Period(now(), Map.of()));
    }

    @Test
    void theFeedNamesEachChangedPlayerOnce() {
        long start = changes("").position();
        serve(ann, now().plusSeconds(60), PATH, CHEAP);
        serve(ann, now().plusSeconds(120), PATH, DEAR);

        Changes changes = changes("?after=" + start);

        assertThat(changes).isEqualTo(new Changes(changes.position(), false, List.of(ann)));
        assertThat(changes("?after=" + changes.position()))
                .isEqualTo(new Changes(changes.position(), false, List.of()));
    }

    @Test
    void withoutAKnownPositionEveryoneMayHaveChanged() {
        assertThat(changes("").everyone()).isTrue();
        assertThat(changes("?after=" + Long.MAX_VALUE).everyone()).isTrue();
    }

    @Test
    void aServedFileIsFetchedByItsHash() {
        serve(ann, now().plusSeconds(60), PATH, CHEAP);

        assertThat(assets().get("/internal/blobs/" + Sha256.of(CHEAP)).is(200).text())
                .isEqualTo(CHEAP);
        assets().get("/internal/blobs/" + Sha256.of("never uploaded")).isProblem(404, "blob_not_found");
    }

    private List<Period> history(String query) {
        return Json.STRICT
                .treeToValue(assets().get("/internal/assets/history" + query).ok(), AssetHistory.class)
                .periods();
    }

    private Changes changes(String query) {
        return Json.STRICT.treeToValue(
                assets().get("/internal/assets/changes" + query).ok(), Changes.class);
    }

    private static Period period(Instant from, String text) {
        return new Period(from, Map.of(PATH, Sha256.of(text)));
    }

    private static String shop(int price) {
        return "{\"offers\": [{\"id\": \"gem\", \"price\": {\"coins\": " + price + "}, \"gives\": {\"gems\": 1}}]}";
    }
}
