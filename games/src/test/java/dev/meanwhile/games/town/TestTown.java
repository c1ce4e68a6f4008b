package dev.meanwhile.games.town;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import java.time.Duration;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A town and its owner. */
record TestTown(TestRoom room, TestPlayer owner) {
    static TestRoom.Setup setup(String rules) {
        return TestRoom.of(TownGame.TYPE).asset(TownGame.RULES_PATH, rules);
    }

    static TestTown under(String rules) {
        TestRoom room = setup(rules).start();
        return new TestTown(room, room.join("ann"));
    }

    TestTown send(Command... commands) {
        Stream.of(commands).forEach(owner::send);
        return this;
    }

    TestTown build(String type, int x, int y) {
        return send(new Command.Build(type, x, y));
    }

    TestTown pass(long seconds) {
        room.pass(Duration.ofSeconds(seconds));
        return this;
    }

    TestTown rebalance(String rules) {
        room.serve(TownGame.RULES_PATH, rules);
        return this;
    }

    /** Also checks that the refusal changed nothing. */
    void refuses(Command command, String code) {
        JsonNode before = room.view();
        assertThat(owner.attempt(command)).isEqualTo(code);
        assertThat(room.view()).isEqualTo(before);
    }

    JsonNode at(String pointer) {
        return room.view().at(pointer);
    }

    String text(String pointer) {
        return at(pointer).asString();
    }

    long number(String pointer) {
        return at(pointer).longValue();
    }

    long stock(String name) {
        return number("/stocks/" + name);
    }

    Town state() {
        return room.state(Town.class);
    }
}
