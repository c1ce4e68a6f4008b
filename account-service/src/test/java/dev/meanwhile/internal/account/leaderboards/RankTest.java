package dev.meanwhile.internal.account.leaderboards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.players.Score;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class RankTest {
    private static final long[] EDGES = {Long.MIN_VALUE, -257, -256, -1, 0, 255, 256, 65_536, 1L << 56, Long.MAX_VALUE};

    private final RunningService service = Accounts.service();
    private final JdbcClient jdbc = service.bean(JdbcClient.class);

    @BeforeEach
    void emptyTheBoards() {
        jdbc.sql("delete from score where board like 'arcade.%'").update();
        assertThat(jdbc.sql("select * from score_count where board like 'arcade.%'")
                        .query()
                        .listOfRows())
                .isEmpty();
    }

    @Test
    void equalScoresShareARankAndTheEarlierIsListedFirst() {
        List<Guest> guests =
                Stream.of("A", "B", "C", "D", "E", "F").map(Accounts::newGuest).toList();
        long[] values = {9, 7, 7, 7, 3, 1};
        for (int i = 0; i < values.length; i++) {
            score("arcade.best", guests.get(i).id(), values[i]);
        }
        score("arcade.best", guests.get(1).id(), 7);

        assertThat(seenBy(guests.get(5), "")).isEqualTo("1A 2B 2C 2D 5E 6F");
        assertThat(seenBy(guests.get(3), "?around=me&limit=3")).isEqualTo("2C 2D 5E");
        assertThat(seenBy(guests.get(0), "?around=me&limit=3")).isEqualTo("1A 2B 2C");
        assertThat(seenBy(guests.get(5), "?around=me&limit=4")).isEqualTo("2C 2D 5E 6F");
        JsonNode top = guests.get(4)
                .caller()
                .get("/v1/leaderboards/arcade.best?limit=2")
                .ok();
        assertThat(top.at("/me/rank").asInt()).isEqualTo(5);
        assertThat(top.path("players").asInt()).isEqualTo(6);
        assertThat(seenBy(guests.get(4), "?cursor=" + top.path("next").asString()))
                .isEqualTo("2C 2D 5E 6F");
    }

    @Test
    void aBannedPlayerIsNeitherListedNorCountedUntilTheBanIsOver() {
        List<Guest> guests = Stream.of("A", "B", "C").map(Accounts::newGuest).toList();
        Guest last = guests.get(2);
        score("arcade.best", guests.get(0).id(), 900);
        score("arcade.best", last.id(), 1);
        String ban = "/admin/v1/players/%s/ban";
        var forAMinute =
                Map.of("reason", "x", "until", service.clock().instant().plusSeconds(60));
        service.admin()
                .post(ban.formatted(guests.get(0).id()), Map.of("reason", "x"))
                .is(200);
        service.admin().post(ban.formatted(guests.get(1).id()), forAMinute).is(200);
        score("arcade.best", guests.get(0).id(), 1000);
        score("arcade.best", guests.get(1).id(), 5);
        service.admin()
                .put(
                        "/admin/v1/leaderboards/arcade.best/scores/"
                                + guests.get(1).id(),
                        Map.of("score", 7))
                .is(200);

        assertThat(List.of(seenBy(last, ""), seenBy(last, "?around=me"))).containsOnly("1C");
        assertThat(last.caller()
                        .get("/v1/leaderboards/arcade.best")
                        .ok()
                        .path("players")
                        .asInt())
                .isOne();

        service.admin().delete(ban.formatted(guests.get(0).id())).is(200);
        assertThat(seenBy(last, "")).isEqualTo("1A 2C");
        service.clock().advance(Duration.ofMinutes(1));
        await().until(() -> seenBy(last, "").equals("1A 2B 3C"));
        assertThat(seenBy(last, "?around=me&limit=1")).isEqualTo("3C");
    }

    @ParameterizedTest
    @CsvSource({"arcade.latest, -1", "arcade.laps, 1"})
    void ranksEqualACountOfBetterScoresAfterRacingWritesAndDeletions(String board, int direction) {
        var random = new Random(board.hashCode());
        List<UUID> players = Stream.generate(
                        () -> service.bean(Players.class).create(null).id())
                .limit(40)
                .toList();
        for (int round = 0; round < 3; round++) {
            long[] values = LongStream.generate(() -> random.nextBoolean()
                            ? EDGES[random.nextInt(EDGES.length)]
                            : random.nextLong() >> random.nextInt(64))
                    .limit(players.size())
                    .toArray();
            Concurrently.run(players.size(), number -> score(board, players.get(number), values[number]));
        }
        players.subList(0, 5)
                .forEach(id ->
                        jdbc.sql("delete from player where id = ?").param(id).update());
        players.subList(5, 10).forEach(service.bean(Scores.class)::erase);

        List<JsonNode> listed = everyPage(board);
        List<Long> scores =
                listed.stream().map(item -> item.path("score").asLong()).toList();
        assertThat(scores).hasSize(30).isSortedAccordingTo((a, b) -> direction * Long.compare(a, b));
        Season season = service.bean(Boards.class).season(board, null);
        for (JsonNode item : listed) {
            long score = item.path("score").asLong();
            assertThat(item.path("rank").asLong())
                    .isEqualTo(scores.indexOf(score) + 1)
                    .isEqualTo(service.bean(RankTree.class).of(season, score));
        }
    }

    private List<JsonNode> everyPage(String board) {
        var items = new ArrayList<JsonNode>();
        String query = "";
        while (true) {
            JsonNode page = service.admin()
                    .get("/admin/v1/leaderboards/" + board + "?limit=7" + query)
                    .ok();
            page.path("items").forEach(items::add);
            if (page.path("next").isNull()) {
                return items;
            }
            query = "&cursor=" + page.path("next").asString();
        }
    }

    private Answer score(String board, UUID playerId, long value) {
        var score = new Score(
                UUID.randomUUID(), playerId, board, value, service.clock().instant());
        return service.neighbour().post(score.path(), score).is(204);
    }

    private static String seenBy(Guest guest, String query) {
        return guest.caller()
                .get("/v1/leaderboards/arcade.best" + query)
                .ok()
                .path("items")
                .valueStream()
                .map(item -> item.path("rank").asInt() + item.path("name").asString())
                .collect(Collectors.joining(" "));
    }
}
