package dev.meanwhile.games.plaza;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Step;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One player in the plaza. */
final class Avatar {

    /** A line in the water. The catch is drawn at the cast, and no view holds it. */
    record Cast(String fish, long bitesAt) {}

    final Voice<String> speech = new Voice<>();
    final Voice<PlazaCommand.Gesture> gesture = new Voice<>();

    /** Hats that are paid for but have not yet shown up in the ledger, so that none is bought twice. */
    final Set<String> hatsOnTheWay = new TreeSet<>();

    String name = "";
    Ground.Point place = new Ground.Point(0, 0);
    Purse purse = Purse.EMPTY;
    boolean away;

    Ground.@Nullable Point target;

    @Nullable
    Cast cast;

    @Nullable
    String hat;

    boolean owns(String someHat) {
        return purse.hats().contains(someHat) || hatsOnTheWay.contains(someHat);
    }

    void refresh(Player player, Step step) {
        name = step.asset(WordList.FILE).mask(player.name());
        purse = Purse.of(player, step);
        hatsOnTheWay.removeAll(purse.hats());
        if (hat != null && !owns(hat)) {
            hat = null;
        }
    }

    void walk() {
        if (target != null) {
            place = Ground.PLAZA.step(place, target);
            if (place.equals(target)) {
                target = null;
            }
        }
    }
}
