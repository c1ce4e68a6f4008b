package dev.meanwhile.engine.reference;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Rules;
import dev.meanwhile.engine.Step;
import java.util.Map;
import java.util.TreeMap;

/** A fishing derby: a room that ticks. The engine reference quotes it. */
final class Derby implements Rules<Derby.State, Derby.Command, Derby.View> {
    static final class State {
        final TreeMap<String, Angler> anglers = new TreeMap<>();
        long endsAt;
        boolean begun;
    }

    static final class Angler {
        String name = "";
        int fish;
        int bait = 1;
        boolean away;
    }

    sealed interface Command {}

    record Cast() implements Command {} // {"type": "cast"}

    record BuyBait() implements Command {} // {"type": "buyBait"}

    record Say(String text) implements Command {} // {"type": "say", "text": "Hello"}

    record View(long endsAt, Map<String, Integer> fish) {}

    record Caught(String player, int fish) {} // {"type": "caught", "player": "…", "fish": 2}

    record Missed() {}

    record Said(String player, String text) {}

    @Override
    public State start(Step step) {
        var derby = new State();
        derby.endsAt = step.options().number("ticks", 10, 6000, 600);
        return derby;
    }

    @Override
    public boolean open(State derby) {
        return !derby.begun;
    }

    @Override
    public void join(State derby, Player player, Step step) {
        Refusal.unless(player.balance("fines") == 0, "fines_unpaid", "Pay your fines first.");
        var angler = new Angler();
        angler.name = player.options().text("nickname", player.name());
        derby.anglers.put(player.id(), angler);
    }

    @Override
    public void leave(State derby, Player player, Step step) {
        derby.anglers.remove(player.id());
    }

    @Override
    public void presence(State derby, Player player, boolean online, Step step) {
        derby.anglers.get(player.id()).away = !online;
    }

    @Override
    public void update(State derby, Player player, Step step) {
        derby.anglers.get(player.id()).name = player.options().text("nickname", player.name());
    }

    @Override
    public Map<String, Long> price(State derby, Player player, Command command, Step step) {
        return command instanceof BuyBait
                ? Map.of("coins", step.asset(Lake.FILE, player).baitPrice())
                : Map.of();
    }

    @Override
    public void apply(State derby, Player player, Command command, Step step) {
        Angler angler = derby.anglers.get(player.id());
        if (command instanceof Say say) {
            say(player, say.text(), step);
        } else if (command instanceof BuyBait) {
            angler.bait++;
        } else {
            cast(angler, player, step);
        }
    }

    @Override
    public void tick(State derby, Step step) {
        derby.begun = step.tick() >= derby.endsAt / 2;
        if (step.tick() == derby.endsAt) {
            derby.anglers.forEach((id, angler) -> reward(id, angler, step));
            step.finish();
        }
    }

    @Override
    public View view(State derby) {
        var fish = new TreeMap<String, Integer>();
        derby.anglers.forEach((id, angler) -> fish.put(id, angler.fish));
        return new View(derby.endsAt, fish);
    }

    @Override
    public Object mine(State derby, Player player) {
        return Map.of("bait", derby.anglers.get(player.id()).bait);
    }

    private static void cast(Angler angler, Player player, Step step) {
        Refusal.unless(angler.bait > 0, "no_bait", "Buy bait first.");
        angler.bait--;
        int shoal = step.random("shoal").nextInt(1, 4);
        if (step.random().nextInt(100) < step.asset(Lake.FILE).bitePercent()) {
            angler.fish += shoal;
            step.emit(new Caught(player.id(), shoal));
        } else {
            step.tell(player.id(), new Missed());
        }
    }

    private static void say(Player player, String text, Step step) {
        Refusal.unless(!player.muted(), "muted", "You may not chat.");
        step.emit(new Said(player.id(), text));
    }

    private static void reward(String playerId, Angler angler, Step step) {
        step.award(playerId, Map.of("coins", 2L * angler.fish));
        step.award(playerId, "took part", step.asset(Lake.FILE).prize());
        step.score(playerId, "all-fish", angler.fish);
        step.score(playerId, "most-fish", angler.fish);
        step.report(playerId, "derby.fish", angler.fish);
    }
}
