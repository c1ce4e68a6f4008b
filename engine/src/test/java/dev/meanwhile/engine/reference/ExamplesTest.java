package dev.meanwhile.engine.reference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.Bridge;
import dev.meanwhile.engine.CityType;
import dev.meanwhile.engine.LocalServer;
import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.testkit.Laws;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The examples that the docs quote do what the docs say. */
class ExamplesTest {
    @Test
    void aDerbyIsPlayedAndPaid() {
        TestRoom derby = TestRoom.of(Fair.DERBY)
                .options(Map.of("ticks", 10))
                .asset("derby/lake.json", "{\"bitePercent\": 100, \"baitPrice\": 2, \"prize\": {\"rosette\": 1}}")
                .start();
        TestPlayer ann = derby.join("ann");
        ann.send(new Derby.Cast());
        assertThat(ann.attempt(new Derby.Cast())).isEqualTo("no_bait");
        assertThat(ann.attempt(new Derby.BuyBait())).isEqualTo("insufficient_funds");
        ann.grant("coins", 2);
        ann.send(new Derby.BuyBait());

        derby.tick(10);

        long fish = ann.view().at("/fish/ann").asLong();
        assertThat(fish).isBetween(1L, 3L);
        assertThat(ann.events().get(0).path("type").asString()).isEqualTo("caught");
        assertThat(ann.mine().path("bait").asInt()).isOne();
        assertThat(ann.balance("coins")).isEqualTo(2 * fish);
        assertThat(ann.balance("rosette")).isOne();
        assertThat(derby.finished()).isTrue();
    }

    @Test
    void anOrchardPaysOneGemADay() {
        TestRoom orchard = TestRoom.of(Fair.ORCHARD).start();
        TestPlayer ann = orchard.join("ann");
        assertThat(ann.attempt(new Orchard.Sell())).isEqualTo("no_apples");
        orchard.serve("orchard/climate.json", "{\"ripeSeconds\": 3600, \"bestCrop\": 1}");

        for (int hours : List.of(2, 2, 24)) {
            orchard.pass(Duration.ofHours(hours));
            assertThat(orchard.away().path("apples").asInt()).isEqualTo(hours);
            ann.send(new Orchard.Sell());
        }

        assertThat(ann.balance("coins")).isEqualTo(28);
        assertThat(ann.balance("gems")).isEqualTo(2);
    }

    @Test
    void anOrchardKeepsTheLaws() {
        Laws laws = Laws.of(TestRoom.of(Fair.ORCHARD)).runs(3);
        Laws.Script script = (orchard, dice) -> {
            TestPlayer ann = orchard.join("ann");
            orchard.pass(Duration.ofSeconds(dice.nextInt(100_000)));
            ann.attempt(new Orchard.Sell());
        };
        laws.checkCatchUp(script);
        laws.checkRoundTrip(script);
    }

    @Test
    void anOldOrchardsFruitBecomesApples() {
        ObjectNode state = JsonMapper.shared().createObjectNode().put("fruit", 7);
        new Orchard().upgrade(state, 1);
        assertThat(state).hasToString("{\"apples\":7}");
    }

    @Test
    void theMineDigsWhileItsOwnerIsAway() {
        TestRoom mine = TestRoom.of(CityType.of("mine", new Mine())).start();
        TestPlayer ann = mine.join("ann");
        mine.pass(Duration.ofMinutes(1));
        ann.send(new Mine.Hire());
        mine.pass(Duration.ofHours(1));
        assertThat(mine.view().path("ore").asInt()).isEqualTo(7200);
    }

    @Test
    void tenPullsWinATug() {
        TestPlayer ann = TestRoom.of(Fair.TUG).start().join("ann");
        for (int pulls = 0; pulls < 10; pulls++) {
            ann.send(new Tug.Pull());
        }
        assertThat(ann.balance("coins")).isEqualTo(5);
    }

    @Test
    void thePierGreets() {
        assertThat(TestRoom.of(Fair.PIER).start().view().path("greeting").asString())
                .isEqualTo("Welcome to the pier.");
    }

    @Test
    void theRepairerTrimsZeros() {
        assertThat(new Fair.TrimZeros().repair(new byte[] {1, 0, 2, 0, 0})).containsExactly(1, 0, 2);
    }

    @Test
    void aDerbyIsPlayedOffline() {
        Instant now = TestRoom.START;
        List<String> frames = new ArrayList<>();
        LocalServer server = LocalServer.start(Fair.DERBY, Options.NONE, 42, now);
        try (Bridge bridge = server.connect(Player.of("me", "Ann"), frame -> frames.add(new String(frame, UTF_8)))) {
            bridge.send("{\"id\": 1, \"command\": {\"type\": \"cast\"}}".getBytes(UTF_8));
            server.advanceTo(now.plusSeconds(1)); // from the game loop
        }
        LocalServer later = LocalServer.open(Fair.DERBY, server.save());

        assertThat(frames).anyMatch(frame -> frame.contains("\"answers\":[{\"id\":1}]"));
        frames.clear();
        later.connect(Player.of("me", "Ann"), frame -> frames.add(new String(frame, UTF_8)));
        later.advanceTo(now.plusSeconds(2));
        assertThat(frames.get(0)).contains("\"bait\":0");
    }
}
