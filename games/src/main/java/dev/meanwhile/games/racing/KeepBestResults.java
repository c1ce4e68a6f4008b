package dev.meanwhile.games.racing;

import dev.meanwhile.engine.Repairer;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BinaryOperator;

/** Makes room in a full table by keeping only the best result of each event, which is all that the game shows. */
final class KeepBestResults implements Repairer {
    @Override
    public String name() {
        return "racing-results";
    }

    @Override
    public byte[] repair(byte[] bytes) {
        RacingSave save = RacingSave.read(bytes);
        if (!save.isFull()) {
            return bytes;
        }
        var best = new LinkedHashMap<Integer, RacingSave.Result>();
        for (RacingSave.Result result : save.results()) {
            best.merge(
                    result.event(), result, BinaryOperator.minBy(Comparator.comparingInt(RacingSave.Result::millis)));
        }
        var repaired = new RacingSave(save.coins(), List.copyOf(best.values()));
        if (repaired.isFull()) {
            throw new IllegalArgumentException("Every result is of another event, so none can go");
        }
        return repaired.bytes();
    }
}
