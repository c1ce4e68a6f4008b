package dev.meanwhile.games.plaza;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.testkit.Laws;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import dev.meanwhile.games.PatchedView;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class PlazaTest {

    private final TestRoom room = setup().start();
    private final TestPlayer ann = room.join("ann");
    private final TestPlayer bob = room.join("bob");

    static TestRoom.Setup setup() {
        return TestRoom.of(new PlazaGame().rooms().get(0));
    }

    @ParameterizedTest
    @CsvSource({"3,4,3,4", "700.4,99.6,700,100", "1e308,1e308,800,480", "-1e308,-5,0,0", "400,590,400,480"})
    void walksAtTheSetSpeedToTheNearestGroundHoweverOftenAsked(double x, double y, int endX, int endY) {
        for (int tick = 0; tick < 40; tick++) {
            JsonNode before = room.view().at("/avatars/ann");
            for (int i = 0; i < 20; i++) {
                ann.send(new PlazaCommand.Move(x, y));
            }
            room.tick(1);
            JsonNode after = bob.view().at("/avatars/ann");
            assertThat(Math.hypot(gap(before, after, "x"), gap(before, after, "y")))
                    .isLessThanOrEqualTo(24);
        }

        assertThat(ann.view().at("/avatars/ann").toString())
                .isEqualTo("{\"name\":\"ann\",\"x\":" + endX + ",\"y\":" + endY + "}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", "\"NaN\"", "1e999", "\"5\"", "null"})
    void aTargetThatIsNoNumberIsRefused(String x) {
        assertThat(ann.attempt("{\"type\":\"move\",\"x\":" + x + ",\"y\":1}")).isNotNull();
        assertThat(room.view().at("/avatars/ann").has("target")).isFalse();
    }

    @Test
    void chatAndEmotesReachEveryoneInOrderTheSenderIncludedAndThenFade() {
        TestPlayer eve = room.watch("eve");
        ann.send(new PlazaCommand.Say(" <b>hi</b> 👋 "));
        bob.send("{\"type\":\"emote\",\"emote\":\"wave\"}");
        room.tick(1);

        assertThat(List.of(ann, bob, eve))
                .allSatisfy(client -> assertThat(client.events())
                        .map(JsonNode::toString)
                        .containsExactly(
                                "{\"type\":\"said\",\"player\":\"ann\",\"text\":\"<b>hi</b> 👋\"}",
                                "{\"type\":\"emoted\",\"player\":\"bob\",\"emote\":\"wave\"}"));
        assertThat(eve.view().at("/avatars/ann/says").asString()).isEqualTo("<b>hi</b> 👋");
        room.tick(Voice.SHOWN_TICKS);
        assertThat(eve.view().toString()).doesNotContain("says", "emote");
    }

    @Test
    void lengthIsCountedInCharactersNotInUnits() {
        assertThat(ann.attempt(new PlazaCommand.Say("🐟".repeat(200)))).isNull();
        assertThat(ann.attempt(new PlazaCommand.Say("a".repeat(201)))).isEqualTo("too_long");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "  ", "\\u200b\\u00a0", "a\\u0000b", "a\\nb", "a\\ud83db", "a\\u202eb"})
    void textThatCannotBeShownIsRefused(String escaped) {
        assertThat(ann.attempt("{\"type\":\"say\",\"text\":\"" + escaped + "\"}"))
                .isNotNull();
        room.tick(1);

        assertThat(bob.events()).isEmpty();
    }

    @Test
    void aBurstIsAllowedAndThenOneMessageEveryTwoSeconds() {
        var hello = new PlazaCommand.Say("hello");
        room.tick(1000);
        for (int i = 0; i < 5; i++) {
            ann.send(hello);
        }
        room.tick(9);
        assertThat(ann.attempt(hello)).isEqualTo("too_fast");
        assertThat(bob.attempt(hello)).isNull();

        room.tick(1);
        assertThat(ann.attempt(hello)).isNull();
        assertThat(ann.attempt(hello)).isEqualTo("too_fast");
    }

    @Test
    void aMutedPlayerFallsSilentAtOnceAndCanStillWalk() {
        ann.send(new PlazaCommand.Say("rude"));
        room.join(new Player("ann", "ann", Map.of(), Map.of(), true, Options.NONE));

        assertThat(room.view().at("/avatars/ann").has("says")).isFalse();
        assertThat(ann.attempt(new PlazaCommand.Say("more"))).isEqualTo("muted");
        assertThat(ann.attempt(new PlazaCommand.Move(1, 1))).isNull();
    }

    @Test
    void aNewWordListMasksChatAndNamesWithoutARestart() {
        room.serve("plaza/words.txt", "turnip\nbob");
        ann.send(new PlazaCommand.Say("You Turnip!"));
        room.tick(1);

        assertThat(bob.events().get(0).get("text").asString()).isEqualTo("You ******!");
        assertThat(ann.view().at("/avatars/bob/name").asString()).isEqualTo("***");
    }

    @Test
    void anAvatarIsAwayWhileDroppedAndGoneAfterLeaving() {
        ann.drop();
        room.tick(1);
        assertThat(bob.view().at("/avatars/ann/away").asBoolean()).isTrue();

        ann.leave();
        room.tick(1);
        assertThat(bob.view().get("avatars").propertyNames()).containsExactly("bob");
    }

    @Test
    void holdsAHundredWhoAreSentNothingWhileIdleAndLittleWhenOneWalks() {
        IntStream.range(2, 100).forEach(i -> room.join("guest" + i));
        assertThatThrownBy(() -> room.join("late")).isInstanceOf(Refusal.class);
        room.tick(10);
        assertThat(bob.frames()).hasSize(1);

        ann.send(new PlazaCommand.Move(0, 0));
        room.tick(1);

        assertThat(bob.frames().get(1)).hasSizeLessThan(100);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void applyingEveryPatchGivesTheServersView(long seed) {
        var spectator = new PatchedView(room.watch("eve"));

        mingle(room, new SplittableRandom(seed), () -> spectator.assertMatches(room));

        assertThat(spectator.patches()).isGreaterThan(100);
        assertThat(room.outcomes()).isNotEmpty();
    }

    @Test
    void theSameSeedAndInputsGiveTheSameFrames() {
        Laws.of(setup()).runs(2).checkDeterminism((plaza, dice) -> mingle(plaza, dice, () -> {}));
    }

    private static void mingle(TestRoom room, RandomGenerator dice, Runnable afterTick) {
        List<TestPlayer> guests =
                IntStream.range(0, 8).mapToObj(i -> room.join("guest" + i)).toList();
        guests.forEach(guest -> guest.grant("coins", 20));
        for (int tick = 0; tick < 300; tick++) {
            List<PlazaCommand> choices = List.of(
                    new PlazaCommand.Move(dice.nextInt(800), dice.nextInt(300, 900)),
                    new PlazaCommand.Say("tick " + tick),
                    new PlazaCommand.Emote(PlazaCommand.Gesture.DANCE),
                    new PlazaCommand.Fish(),
                    new PlazaCommand.Sell("carp", null),
                    new PlazaCommand.Buy("cap"),
                    new PlazaCommand.Wear(null));
            guests.get(dice.nextInt(guests.size())).attempt(choices.get(dice.nextInt(choices.size())));
            if (tick % 50 == 0) {
                room.join("visitor" + tick);
            } else if (tick % 50 == 25) {
                room.watch("visitor" + (tick - 25)).leave();
            }
            room.tick(1);
            afterTick.run();
        }
    }

    private static int gap(JsonNode before, JsonNode after, String axis) {
        return after.get(axis).asInt() - before.get(axis).asInt();
    }
}
