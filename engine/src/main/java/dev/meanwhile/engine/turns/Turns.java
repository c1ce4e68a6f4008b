package dev.meanwhile.engine.turns;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Step;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The stored state of a {@link SecretTurns} game: its {@code world}, and what each player has queued for the turn. */
public final class Turns<W, C> {

    static final class Desk<C> {
        final List<C> orders = new ArrayList<>();
        boolean ready;
    }

    final W world;
    final long turnSeconds;

    /** By player id, in the order of joining. */
    final Map<String, Desk<C>> desks = new LinkedHashMap<>();

    int turn = 1;
    Instant deadline = Instant.EPOCH;
    long secondsLeft;

    @JsonCreator
    Turns(@JsonProperty("world") W world, @JsonProperty("turnSeconds") long turnSeconds) {
        this.world = world;
        this.turnSeconds = turnSeconds;
    }

    Desk<C> deskOf(Player player) {
        return requireNonNull(desks.get(player.id()));
    }

    void startClock(Step step) {
        secondsLeft = turnSeconds;
        deadline = step.now().plusSeconds(turnSeconds);
    }
}
