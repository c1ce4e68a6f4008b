package dev.meanwhile.games.town;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.meanwhile.engine.Simulation;

/** An amount that changes at a steady rate. It is counted in parts so small that every second adds a whole number. */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
final class Stock {
    private static final long PARTS = 3600L * Plan.FULL_PACE;

    final String name;
    long parts;
    long cap;

    /** Parts per second. */
    long flow;

    /** The next amount that earns gems, or 0. */
    long goal;

    /** Whether its users were given no more than comes in. */
    boolean rationed;

    /** Whether a building is held back for want of it. */
    boolean lacking;

    // What time did since the owner last looked.
    long gained;
    long shortSeconds;
    long fullSeconds;

    @JsonCreator
    Stock(@JsonProperty("name") String name) {
        this.name = name.intern();
    }

    long whole() {
        return parts / PARTS;
    }

    void take(long amount) {
        parts -= amount * PARTS;
    }

    /** What does not fit is lost. An amount that is already over a lowered cap stays. */
    void give(long amount) {
        parts += Math.min(amount * PARTS, room());
    }

    void fill(long amount) {
        parts = amount * PARTS;
    }

    long quietSeconds() {
        if (flow < 0) {
            return parts / -flow;
        }
        return flow > 0 && goal > 0 && goal <= cap ? secondsToGain(goal * PARTS - parts) : Simulation.FOREVER;
    }

    void drift(long seconds) {
        long before = whole();
        if (flow > 0) {
            long untilFull = secondsToGain(room());
            parts += seconds < untilFull ? flow * seconds : room();
            fullSeconds += Math.max(0, seconds - untilFull);
        } else {
            parts += flow * seconds;
        }
        gained += whole() - before;
        shortSeconds += lacking ? seconds : 0;
    }

    boolean runsOut() {
        return parts + flow < 0;
    }

    boolean reachedGoal() {
        return goal > 0 && whole() >= goal;
    }

    void seen() {
        gained = 0;
        shortSeconds = 0;
        fullSeconds = 0;
    }

    /** For a stock that the rules in force lack. */
    void retire() {
        flow = 0;
        rationed = false;
        lacking = false;
    }

    private long room() {
        return Math.max(0, cap * PARTS - parts);
    }

    private long secondsToGain(long moreParts) {
        return (moreParts + flow - 1) / flow;
    }
}
