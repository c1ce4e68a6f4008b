package dev.meanwhile.engine.internal.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.Forge;
import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.RoomType;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.testkit.TestRoom;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LedgerTest {
    private static final String ANN = UUID.randomUUID().toString();
    private static final WorldType FORGE = WorldType.of(RoomType.of("forge", new Forge()));

    private final World world = World.start(FORGE, 1, TestRoom.START, Options.NONE, Timeline.NOTHING, TestRoom.START);
    private final List<String> entries = new ArrayList<>();
    private final Ledger ledger = (playerId, command, price) -> {
        entries.add("charged " + price);
        return applied -> entries.add(applied ? "kept" : "refunded");
    };

    @BeforeEach
    void seatAnn() {
        world.join(Player.of(ANN, "Ann"), Timeline.NOTHING, TestRoom.START);
    }

    @Test
    void keepsThePriceOfACommandThatIsAppliedAndChargesNothingForAFreeOne() {
        world.command(ANN, new Forge.Make(0, false), ledger);
        world.command(ANN, new Forge.Make(2, false), ledger);

        assertThat(entries).containsExactly("charged {gems=2}", "kept");
    }

    @Test
    void refundsACommandThatIsRefusedOrThatBreaksTheRules() {
        assertThatThrownBy(() -> world.command(ANN, new Forge.Make(2, true), ledger))
                .isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> world.command(ANN, new Forge.Give(ANN, 3, -5), ledger))
                .isInstanceOf(RulesFailed.class);

        assertThat(entries).containsExactly("charged {gems=2}", "refunded", "charged {gems=3}", "refunded");
    }

    @Test
    void aLedgerThatFailsLeavesANumberedCommandToBeDecidedOnceLater() {
        var frame = new ClientFrame(1, new Forge.Make(2, false), null, false);
        Ledger down = (playerId, command, price) -> {
            throw new IllegalStateException("down");
        };

        assertThatThrownBy(() -> world.decide(ANN, frame, down)).hasMessage("down");

        assertThat(world.decide(ANN, frame, ledger)).isEqualTo(new Answer(1, null, null));
        assertThat(world.decide(ANN, frame, ledger)).isNull();
        assertThat(entries).containsExactly("charged {gems=2}", "kept");
    }
}
