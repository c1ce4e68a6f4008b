package dev.meanwhile.internal.asset.serving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.asset.Studio;
import dev.meanwhile.internal.platform.assets.Enroller;
import dev.meanwhile.internal.platform.tokens.Session;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class InsightTest extends Studio {
    @Test
    void raisingTheShareDropsNobodyAndReachCountsExactlyThoseWhoAreServed() {
        pass(Duration.ofDays(31));
        var random = new Random(1);
        List<Session> players = Stream.generate(
                        () -> new Session(new UUID(random.nextLong(), random.nextLong()), UUID.randomUUID(), now()))
                .limit(60)
                .toList();
        tryPublish("fix", Map.of("a", upload("a")), Map.of("platforms", List.of("ios")))
                .ok();
        sync(service(), newPlayer(), "android", "1");
        sync(service(), players.get(0), "android", "1");

        rollOut("fix", 10);
        List<Session> few = players.stream()
                .filter(player -> !downloads(sync(player)).isEmpty())
                .toList();
        JsonNode tried = admin().get("/admin/v1/releases/fix/reach?percent=50").ok();
        JsonNode present = admin().get("/admin/v1/releases/fix/reach").ok();
        rollOut("fix", 50);
        List<Session> many = players.stream()
                .filter(player -> !downloads(sync(player)).isEmpty())
                .toList();

        assertThat(many)
                .containsAll(few)
                .hasSizeBetween(20, 40)
                .hasSize(tried.path("reached").asInt());
        assertThat(few).isNotEmpty().hasSize(present.path("reached").asInt());
        assertThat(tried.path("players").asInt()).isEqualTo(61);
        assertThat(tried.path("targeted").asInt()).isEqualTo(60);
    }

    @Test
    void aFileThatTheServerReadsReachesPlayersWhoNeverSync() {
        pass(Duration.ofDays(31));
        Session both = newPlayer();
        sync(both);
        for (Session player : List.of(both, newPlayer())) {
            service()
                    .neighbour()
                    .post(Enroller.PATH, new Enroller.Visitor(player.playerId(), now()))
                    .is(204);
        }
        ship("sale", Map.of("shop.json", uploadShop(1)));
        ship("logo", Map.of("logo.png", upload("logo")));

        assertThat(admin().get("/admin/v1/releases/sale/reach")
                        .ok()
                        .path("reached")
                        .asInt())
                .isEqualTo(2);
        assertThat(admin().get("/admin/v1/releases/logo/reach")
                        .ok()
                        .path("reached")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void onlyAPlayersLatestPlatformsAreRemembered() {
        Session player = newPlayer();
        for (int i = 0; i < 10; i++) {
            pass(Duration.ofSeconds(1));
            sync(service(), player, "p" + i, "1");
        }

        JsonNode export = service()
                .neighbour()
                .get("/internal/players/" + player.playerId() + "/export")
                .ok();

        assertThat(export.findValuesAsString("platform"))
                .containsExactly("p9", "p8", "p7", "p6", "p5", "p4", "p3", "p2");
    }

    @Test
    void anOperatorLearnsWhatAPlayerIsServedAndWhy() {
        Session player = newPlayer();
        Map<String, String> file = Map.of("a", upload("a"));
        ship("all", Map.of("a", upload("b"), "b", upload("b")));
        publish("mine", file);
        tryRollOut("mine", Map.of("percent", 0, "players", List.of(player.playerId())))
                .ok();
        publish("theirs", file);
        tryRollOut("theirs", Map.of("percent", 0, "players", List.of(UUID.randomUUID())))
                .ok();
        publish("unused", file);
        tryPublish("android", file, Map.of("platforms", List.of("android"))).ok();
        tryPublish("later", file, Map.of("minBuild", "2")).ok();
        rollOut("android", 100);
        rollOut("later", 100);
        String url = "/admin/v1/assets/players/" + player.playerId();
        assertThat(each(admin().get(url).ok().path("releases"), "reason")).endsWith("unknownDevice", "unknownDevice");
        sync(player);

        JsonNode served = admin().get(url).ok();

        assertThat(each(served.path("releases"), "reason"))
                .containsExactly("inShare", "named", "outsideShare", "notRolledOut", "otherPlatform", "otherBuild");
        assertThat(each(served.at("/files/items"), "release")).containsExactly("mine", "all");
        assertThat(each(admin().get(url + "?build=2").ok().at("/files/items"), "release"))
                .containsExactly("later", "all");
    }
}
