package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.MeanwhileCommand;
import dev.meanwhile.internal.testing.Caller;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PlayersCommandTest {
    private final Platform platform = Platform.shared();
    private final String name = "Ann " + UUID.randomUUID().toString().substring(0, 8);
    private final JsonNode guest =
            platform.anonymous().post("/v1/auth/guest", Map.of("name", name)).ok();
    private final String id = guest.path("playerId").asString();
    private final Caller ann =
            platform.anonymous().bearing(guest.path("accessToken").asString());

    @Test
    void searchPrintsATableOrJson() {
        assertThat(players("search", name).out())
                .hasLineCount(2)
                .startsWith("ID")
                .contains(id)
                .endsWith(name)
                .doesNotContain("null");
        assertThat(players("search", name, "--json").out()).startsWith("{\"items\":[{\"id\":\"" + id);
        assertThat(players("search", "nobody & co").out()).isEqualTo("No player matches.");
        assertThat(players("search").out()).contains(id);
    }

    @Test
    void aPlayerIsNamedByTheShortIdThatTheConsolePrints() {
        assertThat(players("show", id.substring(0, 8) + "\u200B").out()).contains(id);
        assertThat(players("show", id.substring(0, 7)).err()).startsWith("No player has the id");
    }

    @Test
    void aPlayerIsBannedByEmailButNeverByName() {
        ann.post("/v1/me/identities", Map.of("email", "ann+x@example.com", "password", "a password"))
                .is(200);
        assertThat(players("ban", name, "--reason", "x").err()).startsWith("No player has the id or email");
        assertThat(players("ban", id, "--reason", "x", "--for", "soon").code()).isEqualTo(Failure.USAGE);

        assertThat(players("ban", "Ann+X@example.com", "--for", "7d", "--reason", "Speed\u001b[2Jhack")
                        .out())
                .containsPattern("Banned +until 20.*: Speed \\[2Jhack");
        ann.get("/v1/me").isProblem(403, "banned");

        assertThat(players("unban", id, "--reason", "Appeal & more").out()).doesNotContain("Banned");
        await().untilAsserted(() -> assertThat(
                        platform.admin().get("/admin/v1/audit?player=" + id).text())
                .contains("Appeal & more"));
    }

    @Test
    void supportRenamesMutesAndRescues() {
        assertThat(players("rename", id, "--to", "Anna").out()).containsPattern("Name +Anna");
        assertThat(players("mute", id, "--reason", "Spam").out()).containsPattern("Muted +until lifted");
        players("unmute", id);
        assertThat(players("show", id).out()).contains("Device").doesNotContain("Muted");

        String code = players("transfer-code", id).out().split(" ")[0];

        platform.anonymous().post("/v1/auth/transfer", Map.of("code", code)).is(200);
    }

    @Test
    void deletionMustBeConfirmed() {
        assertThat(players("delete", id).err()).contains(name, "--yes");
        assertThat(players("export", id).out()).contains(name, "city-service");

        assertThat(players("delete", id, "--yes").code()).isZero();

        ann.get("/v1/me").isProblem(401, "player_deleted");
    }

    /** In this JVM, since each new one would take seconds. */
    private Platform.Exit players(String... words) {
        var out = new StringWriter();
        var err = new StringWriter();
        String[] arguments = Stream.of(
                        List.of("players"),
                        List.of(words),
                        List.of(
                                "--url",
                                platform.url(),
                                "--data",
                                platform.data().toString()))
                .flatMap(List::stream)
                .toArray(String[]::new);
        int exitCode = MeanwhileCommand.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new Platform.Exit(
                exitCode, out.toString().strip(), err.toString().strip());
    }
}
