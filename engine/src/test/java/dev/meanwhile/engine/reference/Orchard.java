package dev.meanwhile.engine.reference;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Simulation;
import dev.meanwhile.engine.Step;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** A city whose apples ripen while its owner is away. The engine reference quotes it. */
final class Orchard implements Simulation<Orchard.State, Orchard.Command, Orchard.View> {
    static final class State {
        String owner = "";
        long secondsToRipe;
        long apples;
        long applesUnseen;
        transient Climate climate;
    }

    sealed interface Command {}

    record Sell() implements Command {}

    record View(long apples) {}

    @Override
    public State start(Step step) {
        var orchard = new State();
        orchard.climate = step.asset(Climate.FILE);
        orchard.secondsToRipe = orchard.climate.ripeSeconds();
        return orchard;
    }

    @Override
    public void join(State orchard, Player owner, Step step) {
        orchard.owner = owner.id();
    }

    @Override
    public void apply(State orchard, Player player, Command sell, Step step) {
        if (orchard.apples == 0) {
            throw new Refusal("no_apples", "Nothing is ripe yet.");
        }
        step.award(orchard.owner, Map.of("coins", orchard.apples));
        orchard.apples = 0;
        LocalDate today = LocalDate.ofInstant(step.now(), ZoneOffset.UTC);
        step.award(orchard.owner, "market day " + today, Map.of("gems", 1L));
    }

    @Override
    public View view(State orchard) {
        return new View(orchard.apples);
    }

    @Override
    public long quietSeconds(State orchard) {
        return orchard.secondsToRipe;
    }

    @Override
    public void drift(State orchard, long seconds) {
        orchard.secondsToRipe -= seconds;
    }

    @Override
    public void settle(State orchard, Step step) {
        if (orchard.secondsToRipe == 0) {
            long crop = 1 + step.random().nextInt(orchard.climate.bestCrop());
            orchard.apples += crop;
            orchard.applesUnseen += crop;
            orchard.secondsToRipe = orchard.climate.ripeSeconds();
        }
    }

    @Override
    public void rebalance(State orchard, Step step) {
        orchard.climate = step.asset(Climate.FILE);
    }

    @Override
    public Object away(State orchard) {
        return Map.of("apples", orchard.applesUnseen);
    }

    @Override
    public void seen(State orchard) {
        orchard.applesUnseen = 0;
    }

    @Override
    public void opened(State orchard, Step step) {
        orchard.climate = step.asset(Climate.FILE);
    }

    @Override
    public int stateVersion() {
        return 2;
    }

    @Override
    public void upgrade(ObjectNode state, int version) {
        if (version == 1) {
            state.set("apples", state.remove("fruit"));
        }
    }
}
