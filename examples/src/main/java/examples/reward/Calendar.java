package examples.reward;

import dev.meanwhile.engine.Amounts;
import dev.meanwhile.engine.Asset;
import java.util.List;
import java.util.Map;

/** What each day of a streak gives. After the last day it starts over. */
record Calendar(List<Map<String, Long>> days) {
    static final Asset<Calendar> FILE = Asset.json("daily-reward/calendar.json", Calendar.class);

    Calendar {
        if (days.isEmpty()) {
            throw new IllegalArgumentException("days must hold at least one day");
        }
        days.forEach(Amounts::check);
    }

    Map<String, Long> rewardOn(int dayOfStreak) {
        return days.get((dayOfStreak - 1) % days.size());
    }
}
