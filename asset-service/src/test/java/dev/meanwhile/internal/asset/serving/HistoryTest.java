package dev.meanwhile.internal.asset.serving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.asset.Studio;
import dev.meanwhile.internal.platform.assets.AssetHistory;
import dev.meanwhile.internal.platform.assets.AssetHistory.Period;
import dev.meanwhile.internal.platform.tokens.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class HistoryTest extends Studio {
    private static final Duration DAY = Duration.ofDays(1);

    private final Session player = newPlayer();
    private final Map<String, String> cheap = Map.of("shop.json", uploadShop(1));
    private final Map<String, String> dear = Map.of("shop.json", uploadShop(9));

    @Test
    void anAbsentPlayersHistoryHasEveryChangeAlsoOfADeletedRelease() {
        Instant left = now();
        pass(DAY);
        ship("cheap", cheap);
        ship("picture", Map.of("logo.png", upload("logo")));
        pass(DAY);
        ship("dear", dear);
        pass(DAY);
        rollOut("dear", 0);
        admin().delete("/admin/v1/releases/dear").is(204);
        ship("default", Collections.singletonMap("shop.json", null));
        tryRollOut("default", Map.of("percent", 0, "at", now().plus(DAY))).ok();

        assertThat(history(player, left))
                .containsExactly(
                        new Period(left, Map.of()),
                        new Period(left.plus(DAY), cheap),
                        new Period(left.plus(DAY.multipliedBy(2)), dear),
                        new Period(left.plus(DAY.multipliedBy(3)), Map.of()),
                        new Period(left.plus(DAY.multipliedBy(4)), cheap));
    }

    @Test
    void theServerFollowsAChangeAtARecordedInstantJustAhead() {
        publish("cheap", cheap);
        second().admin()
                .put("/admin/v1/releases/cheap/rollout", Map.of("percent", 100))
                .ok();

        assertThat(history(player, now()))
                .containsExactly(new Period(now(), Map.of()), new Period(now().plusSeconds(1), cheap));
    }

    @Test
    void theShopFollowsAChangeAtOnceAndAScheduledOneNoEarlierThanTheLead() {
        Supplier<String> shop = () -> second().neighbour()
                .get("/internal/assets/history?player=" + player.playerId())
                .ok()
                .at("/periods/0/files/shop.json")
                .asString("");
        publish("cheap", cheap);
        publish("dear", dear);
        tryRollOut("dear", Map.of("percent", 100, "at", now().plusSeconds(2))).ok();
        second().admin()
                .put("/admin/v1/releases/cheap/rollout", Map.of("percent", 100))
                .ok();
        assertThat(shop.get()).isEqualTo(cheap.get("shop.json"));

        pass(Duration.ofSeconds(1));
        assertThat(shop.get()).isEqualTo(dear.get("shop.json"));
    }

    @Test
    void theServersPathsCanBeListed() {
        assertThat(texts(admin().get("/admin/v1/assets/server-files").ok().path("items")))
                .contains("shop.json")
                .isSorted();
    }

    @Test
    void withoutAPlayerOnlyWhatEveryoneGetsCounts() {
        ship("cheap", cheap);
        publish("dear", dear);
        tryRollOut("dear", Map.of("percent", 99, "players", List.of(player.playerId())))
                .ok();

        assertThat(history(null, now())).containsExactly(new Period(now(), cheap));
        assertThat(history(player, now())).containsExactly(new Period(now(), dear));
    }

    @Test
    void theFeedNamesOnlyThoseWhoseRulesMayHaveChanged() {
        AssetHistory.Changes start = changes(null);
        assertThat(start.everyone()).isTrue();
        ship("picture", Map.of("logo.png", upload("logo")));
        publish("cheap", cheap);
        assertThat(changes(start.position())).isEqualTo(new AssetHistory.Changes(start.position(), false, List.of()));

        tryRollOut("cheap", Map.of("percent", 0, "players", List.of(player.playerId())))
                .ok();
        AssetHistory.Changes named = changes(start.position());
        rollOut("cheap", 0);
        AssetHistory.Changes dropped = changes(named.position());
        rollOut("cheap", 10);

        assertThat(named.players()).containsExactly(player.playerId());
        assertThat(dropped.players()).containsExactly(player.playerId());
        assertThat(changes(dropped.position()).everyone()).isTrue();
        assertThat(changes(Long.MAX_VALUE).everyone())
                .as("after the database was restored")
                .isTrue();
    }
}
