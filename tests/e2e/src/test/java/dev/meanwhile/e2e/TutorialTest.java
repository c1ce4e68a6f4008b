package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.TestSocket;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TutorialTest {
    private static final String STEP = "{\"type\": \"step\"}";

    private final Platform platform = Tutorial.platform();
    private final Path project = Tutorial.projectOf(platform);

    TutorialTest() throws IOException {}

    @Test
    void theBuildLeavesOneJar() {
        assertThat(project.resolve("target").toFile().list((folder, name) -> name.endsWith(".jar")))
                .containsExactly("race.jar");
    }

    @Test
    void twoPlayersRaceToAWinner() {
        try (TestSocket ann = joinRace();
                TestSocket bob = joinRace()) {
            String annsId = ann.frames().get(0).path("you").asString();
            assertThat(bob.ask(STEP)).isEqualTo("ok");
            assertThat(bob.ask("{\"type\": \"leap\"}")).isEqualTo("unknown_command");
            for (int i = 0; i < 10; i++) {
                assertThat(ann.view().has("winner")).isFalse();
                assertThat(ann.ask(STEP)).isEqualTo("ok");
            }

            JsonNode view = bob.awaitView(seen -> seen.has("winner"));
            assertThat(view.path("winner").asString()).isEqualTo(annsId);
            assertThat(view.path("positions").valueStream().map(JsonNode::asInt))
                    .containsExactly(10, 1);
            assertThat(bob.awaitClose()).isEqualTo(4000);
        }
    }

    @Test
    void theStableGrowsWhileItsOwnerIsAway() {
        Caller ann = platform.newGuest();
        String city =
                "/v1/cities/" + ann.get("/v1/city?type=stable").ok().path("id").asString();
        String sell = "{\"type\": \"sell\"}";
        ann.keyed().post(city + "/commands", sell).isProblem(409, "too_few_oats");

        platform.admin().post("/admin" + city + "/skip", "{\"seconds\": 600}").ok();
        ann.keyed().post(city + "/commands", sell).ok();
        await().atMost(Devices.PATIENCE)
                .until(() -> ann.get("/v1/inventory").ok().at("/balances/coins").asInt(0) == 1);
    }

    @Test
    void thePageIsServedFromTheJarAndQuotedTruly() throws IOException {
        assertThat(platform.anonymous().get("/race/").is(200).text()).contains("race.js");
        platform.anonymous().get("/race").is(302);
        platform.anonymous().get("/race/Race.class").is(404);
        platform.anonymous().get("/openapi/").is(200);

        String quoted = Tutorial.page().split("```js\n")[1].split("```")[0];
        assertThat(platform.anonymous().get("/race/race.js").is(200).text())
                .contains(quoted.lines().toList());
    }

    @Test
    void theDemosAreOff() {
        platform.newGuest().post("/v1/rooms/pong/join", "{}").is(404);
        platform.newGuest().get("/v1/city?type=town").is(404);
        for (String page : List.of("/", "/index.html", "/games/main.js", "/racing", "/racing/")) {
            platform.anonymous().get(page).is(404);
        }
        for (String page : List.of("/console/", "/account/", "/sdk/meanwhile.js")) {
            platform.anonymous().get(page).is(200);
        }
    }

    private TestSocket joinRace() {
        return TestSocket.open(
                platform.newGuest().post("/v1/rooms/race/join", "{}").ok());
    }
}
