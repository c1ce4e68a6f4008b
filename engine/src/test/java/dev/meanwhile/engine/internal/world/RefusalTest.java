package dev.meanwhile.engine.internal.world;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.Forge;
import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.RoomType;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalTest {
    private static final String ANN = UUID.randomUUID().toString();

    private static RoomType forge(boolean stored) {
        RoomType type = RoomType.of("forge", new Forge());
        return stored ? type.stored() : type;
    }

    private static World start(boolean stored) {
        World world = World.start(
                WorldType.of(forge(stored)), 1, TestRoom.START, Options.NONE, Timeline.NOTHING, TestRoom.START);
        world.join(Player.of(ANN, "Ann"), Timeline.NOTHING, TestRoom.START);
        world.watched(true);
        return world;
    }

    @ParameterizedTest
    @CsvSource({"true, 0", "true, 2", "false, 2"})
    void inAStoredWorldOrForAPriceARefusalLeavesNoTrace(boolean stored, long gems) {
        World world = start(stored);
        world.command(ANN, new Forge.Make(gems, false), Ledger.FREE);
        byte[] before = Storage.save(world);

        assertThatThrownBy(() -> world.command(ANN, new Forge.Make(gems, true), Ledger.FREE))
                .hasMessage("The fire is out.");

        assertThat(Storage.save(world)).isEqualTo(before);
        assertThat(new String(world.view(), UTF_8)).contains("\"swords\":1,\"smith\":\"Wayland\"");
        assertThat(world.takeEffects()).hasSize(1);
        assertThat(world.takeEvents()).hasSize(1);
    }

    @Test
    void aRefusedJoinLeavesNoTraceInAStoredWorld() {
        World world = start(true);
        byte[] before = Storage.save(world);

        assertThatThrownBy(() -> world.join(Player.of("thief", "Thief"), Timeline.NOTHING, TestRoom.START))
                .hasMessage("Go away.");

        assertThat(Storage.save(world)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"true, 0", "true, 2", "false, 2"})
    void anAwardToWhatCannotBeAPlayerRefusesTheCommand(boolean stored, long gems) {
        World world = start(stored);
        byte[] before = Storage.save(world);

        assertThatThrownBy(() -> world.command(ANN, new Forge.Give("Cy", gems, 5), Ledger.FREE))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo("invalid_player"))
                .hasMessageStartingWith("\"Cy\" is not a player's id");

        assertThat(Storage.save(world)).isEqualTo(before);
        assertThat(world.takeEffects()).isEmpty();
    }

    @Test
    void whereThatCannotBeUndoneItIsRefusedAllTheSameAndTheKitFailsAChange() {
        World world = start(false);
        TestPlayer ann = TestRoom.of(forge(false)).start().join("ann");
        var gift = new Forge.Give("Cy", 0, 5);

        assertThatThrownBy(() -> world.command(ANN, gift, Ledger.FREE))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo("invalid_player"));
        assertThat(world.takeEffects()).isEmpty();
        assertThatThrownBy(() -> ann.attempt(gift))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("changed the state and then refused with invalid_player");
    }

    @Test
    void rulesThatFailNameThePlayerAndTheCommand() {
        assertThatThrownBy(() -> start(false).command(ANN, new Forge.Give(ANN, 0, -5), Ledger.FREE))
                .isInstanceOf(RulesFailed.class)
                .hasMessageContainingAll("not -5", "from player " + ANN, "{\"type\":\"give\",\"to\":");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theKitFailsRulesThatChangeTheStateAndThenRefuse(boolean stored) {
        TestRoom room = TestRoom.of(forge(stored)).start();
        TestPlayer ann = room.join("ann");
        room.reload();

        assertThatThrownBy(() -> ann.attempt(new Forge.Make(0, true)))
                .isInstanceOf(AssertionError.class)
                .hasMessage("The rules changed the state and then refused with cold:"
                        + " it had {\"swords\":0} and has {\"swords\":1}");
        assertThatThrownBy(() -> room.join("thief"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("unwelcome");
    }
}
