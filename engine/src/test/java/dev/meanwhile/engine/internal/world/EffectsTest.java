package dev.meanwhile.engine.internal.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.CityType;
import dev.meanwhile.engine.Forge;
import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.RoomType;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class EffectsTest {
    private static final WorldType CITY = WorldType.of(CityType.of("forge", new Forge()));
    private static final String OWNER = UUID.randomUUID().toString();

    private final TestRoom room =
            TestRoom.of(RoomType.of("forge", new Forge()).stored()).start();
    private final TestPlayer ann = room.join("ann");
    private final TestPlayer bob = room.join("bob");

    @Test
    void anAwardWithoutAKeyIsPaidEveryTimeToAnyoneWhoHasJoined() {
        ann.grant("gems", 3);
        ann.send(new Forge.Give("bob", 1, 10));
        bob.leave();
        room.reload();
        ann.send(new Forge.Give("bob", 1, 10));

        assertThat(ann.attempt(new Forge.Give("Cy", 1, 10))).isEqualTo("invalid_player");
        assertThat(List.of(ann.balance("gems"), bob.balance("coins"))).containsExactly(1L, 20L);
        assertThat(room.outcomes())
                .hasSize(2)
                .containsOnly(new TestRoom.Outcome("award", "bob", "", Map.of("coins", 10L)));
    }

    @Test
    void zeroIsFreeAndPaysNothingWhileLessIsAnError() {
        ann.send(new Forge.Give("bob", 0, 0));

        assertThat(room.outcomes()).isEmpty();
        assertThatThrownBy(() -> ann.send(new Forge.Give("bob", -1, 0))).hasMessageContaining("not -1");
    }

    @Test
    void theKitRefusesABoardThatIsNotDeclared() {
        ann.send(new Forge.Boast("hours"));

        assertThatThrownBy(() -> ann.send(new Forge.Boast("huors")))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("\"huors\", a leaderboard that no game declares");
    }

    @Test
    void eachPlayerHasTheirOwnRoomForEvents() {
        ann.send(new Forge.Whisper(List.of("ann", "ann", "ann", "bob", "all"), 100_000));

        assertThat(ann.events()).hasSize(2);
        assertThat(bob.events()).hasSize(2);
    }

    @Test
    void relivedTimeRepeatsOnlyAwardsThatHaveAKey() {
        World world = World.start(CITY, 1, TestRoom.START, Options.NONE, Timeline.NOTHING, TestRoom.START);
        world.join(Player.of(OWNER, "Ann"), Timeline.NOTHING, TestRoom.START);
        byte[] snapshot = Storage.save(world);
        assertThat(effectsUntil(world, 2)).hasSize(8);

        World once = restored(snapshot, Storage.save(world));
        World twice = restored(snapshot, Storage.save(once));

        assertThat(effectsUntil(twice, 2))
                .hasSize(2)
                .containsOnly(new Effect.Awarded(OWNER, "hour", Map.of("medals", 1L)));
        twice.command(OWNER, new Forge.Give(OWNER, 0, 30), Ledger.FREE);
        assertThat(twice.takeEffects()).containsExactly(new Effect.Awarded(OWNER, null, Map.of("coins", 30L)));
        assertThat(effectsUntil(twice, 3)).hasSize(4);
    }

    private static World restored(byte[] snapshot, byte[] replaced) {
        World world = Storage.open(CITY, snapshot);
        Time.relive(world, replaced);
        return Storage.open(CITY, Storage.save(world));
    }

    private static List<Effect> effectsUntil(World world, int hours) {
        Time.catchUp(world, TestRoom.START.plus(Duration.ofHours(hours)), 1000);
        return world.takeEffects();
    }
}
