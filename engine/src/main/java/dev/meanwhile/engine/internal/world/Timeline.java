package dev.meanwhile.engine.internal.world;

import java.time.Instant;
import java.util.List;

/** What is served when. The first period also covers all earlier time. */
public record Timeline(List<Period> periods) {
    public static final Timeline NOTHING = always(AssetVersion.NOTHING);

    public record Period(Instant from, AssetVersion served) {}

    public static Timeline always(AssetVersion served) {
        return new Timeline(List.of(new Period(Instant.EPOCH, served)));
    }

    public AssetVersion at(Instant instant) {
        return periods.get(indexAt(instant)).served();
    }

    /** {@link Instant#MAX} if no change is known. */
    Instant changeAfter(Instant instant) {
        int next = indexAt(instant) + 1;
        return next < periods.size() ? periods.get(next).from() : Instant.MAX;
    }

    public Instant lastChangeUntil(Instant instant) {
        int index = indexAt(instant);
        return index == 0 ? Instant.EPOCH : periods.get(index).from();
    }

    private int indexAt(Instant instant) {
        int index = 0;
        while (index + 1 < periods.size() && !periods.get(index + 1).from().isAfter(instant)) {
            index++;
        }
        return index;
    }
}
