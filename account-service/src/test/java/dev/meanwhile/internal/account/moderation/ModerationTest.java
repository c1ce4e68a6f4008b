package dev.meanwhile.internal.account.moderation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ModerationTest {
    private final RunningService service = Accounts.service();
    private final Guest ann = Accounts.newGuest("Ann");
    private final Caller support = Accounts.operator(Role.SUPPORT);
    private final String player = "/admin/v1/players/" + ann.id();

    @Test
    void aBanStopsTokensAndSignInsUntilItIsLifted() {
        support.post(player + "/ban", Map.of("reason", "Cheating")).is(200);

        ann.caller().get("/v1/me").isProblem(403, "banned");
        assertThat(refresh().is(403).json().path("reason").asString()).isEqualTo("Cheating");
        assertThat(service.neighbour().get("/internal/revocations").text())
                .contains(ann.id().toString());
        assertThat(search(ann.id().toString()).at("/items/0/banned").asBoolean())
                .isTrue();
        service.clock().advance(Duration.ofHours(3));
        refresh().isProblem(403, "banned");

        assertThat(support.send("DELETE", player + "/ban", Map.of("reason", "Appeal"))
                        .ok()
                        .path("ban")
                        .isNull())
                .isTrue();
        Accounts.device(refresh()).get("/v1/me").is(200);
    }

    @Test
    void aLiftedBanLetsTheSameTokenInAgain() {
        support.post(player + "/ban", Map.of("reason", "A mistake")).is(200);
        support.delete(player + "/ban").is(200);

        ann.caller().get("/v1/me").is(200);
    }

    @Test
    void aBanThatArrivesAgainAfterItWasLiftedChangesNothing() {
        Caller retrying = support.keyed();
        retrying.post(player + "/ban", Map.of("reason", "A mistake")).is(200);
        support.delete(player + "/ban").is(200);

        retrying.post(player + "/ban", Map.of("reason", "A mistake")).is(200);

        ann.caller().get("/v1/me").is(200);
    }

    @Test
    void emptyTextIsAnUnusedField() {
        assertThat(support.post(player + "/mute", Map.of("reason", "Spam", "until", ""))
                        .ok()
                        .at("/mute/until")
                        .isNull())
                .isTrue();
        for (String action : List.of("/transfer-code", "/sign-out")) {
            support.post(player + action, Map.of("reason", "")).ok();
        }
    }

    @Test
    void aPlayerIsFoundByTheStartOfTheirIdHoweverItWasPasted() {
        String id = ann.id().toString();
        for (String typed :
                List.of(id.substring(0, 8), id.substring(0, 11).toUpperCase(Locale.ROOT), "\u00A0" + id + "\u200B")) {
            assertThat(search(typed).findValuesAsString("id")).containsExactly(id);
        }
        String likeAnId = Accounts.newGuest("Deadbeef").id().toString();
        assertThat(search("deadbeef").findValuesAsString("id")).containsExactly(likeAnId);
    }

    @Test
    void aBanEndsByItself() {
        support.post(player + "/ban", Map.of("reason", "Cool off", "until", inAMinute()))
                .is(200);
        ann.caller().get("/v1/me").is(403);

        service.clock().advance(Duration.ofMinutes(1));

        ann.caller().get("/v1/me").is(200);
        refresh().is(200);
    }

    @Test
    void aBanNeedsAPlayerAReasonAndAnEndInTheFuture() {
        support.post("/admin/v1/players/" + UUID.randomUUID() + "/ban", Map.of("reason", "x"))
                .isProblem(404, "player_not_found");
        support.post(player + "/ban", Map.of("reason", " ")).is(422);
        support.post(player + "/ban", Map.of("reason", "a\0b")).is(422);
        for (Instant until : List.of(Instant.MIN, Instant.EPOCH, Instant.MAX)) {
            support.post(player + "/ban", Map.of("reason", "x", "until", until)).isProblem(422, "invalid_time");
        }

        ann.caller().get("/v1/me").is(200);
    }

    @Test
    void roomsHearOfTheStartAndTheEndOfAMute() {
        support.post(player + "/mute", Map.of("reason", "Spam", "until", inAMinute()))
                .is(200);
        assertThat(muted()).isTrue();
        String started = lastChange();

        service.clock().advance(Duration.ofMinutes(1));

        await().until(() -> !muted());
        assertThat(lastChange()).isNotEqualTo(started);
        support.post(player + "/mute", Map.of("reason", "More spam")).is(200);
        support.delete(player + "/mute").is(200);
        assertThat(muted()).isFalse();
    }

    @Test
    void playersAreFoundByIdByEmailAndByTheStartOfTheirName() {
        String email = Accounts.newEmail();
        ann.caller()
                .post("/v1/me/identities", Map.of("email", email, "password", "a password"))
                .is(200);
        support.send("PATCH", player, Map.of("name", "Žofie 100%_sure")).is(200);
        Accounts.newGuest("Zofie 1000");

        for (String query : List.of(
                ann.id().toString().toUpperCase(Locale.ROOT), " " + email.toUpperCase(Locale.ROOT), "ZOFIE  100%")) {
            assertThat(search(query).findValuesAsString("id"))
                    .as(query)
                    .containsExactly(ann.id().toString());
        }
        assertThat(search("zofie 1__").path("items")).isEmpty();
    }

    @Test
    void pagesMissNobodyAndRepeatNobody() {
        service.clock().advance(Duration.ofSeconds(1));
        List<String> twins = Stream.generate(
                        () -> Accounts.newGuest("Paged twin").id().toString())
                .limit(4)
                .toList();

        for (String query : List.of("?limit=2", "?limit=2&q=paged")) {
            JsonNode first = support.get("/admin/v1/players" + query).ok();
            JsonNode second = support.get("/admin/v1/players" + query + "&cursor="
                            + first.path("next").asString())
                    .ok();
            assertThat(Stream.of(first, second).flatMap(page -> page.findValuesAsString("id").stream()))
                    .containsExactlyInAnyOrderElementsOf(twins);
            support.get("/admin/v1/players" + query + "&cursor=abc").isProblem(400, "invalid_parameter");
        }
    }

    private JsonNode search(String query) {
        return support.get("/admin/v1/players?q=" + URLEncoder.encode(query, UTF_8))
                .ok();
    }

    private boolean muted() {
        return ann.caller().get("/v1/me").ok().path("muted").asBoolean();
    }

    private String lastChange() {
        return service.neighbour()
                .get("/internal/players/changed?since=" + Instant.EPOCH)
                .ok()
                .path("items")
                .required(ann.id().toString())
                .asString();
    }

    private Instant inAMinute() {
        return service.clock().instant().plusSeconds(60);
    }

    private Answer refresh() {
        return service.anonymous().post("/v1/auth/refresh", Map.of("refreshToken", ann.refreshToken()));
    }
}
