package dev.meanwhile.internal.city;

import dev.meanwhile.engine.CityType;
import dev.meanwhile.engine.Game;
import dev.meanwhile.internal.testing.Tally;
import java.util.List;

public class TallyCity implements Game {
    @Override
    public List<CityType> cities() {
        return List.of(CityType.of("tally", new Tally.Hourly()).readsBalances().builders(2));
    }
}
