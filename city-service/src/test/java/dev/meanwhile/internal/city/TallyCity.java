package dev.meanwhile.internal.city;

import dev.meanwhile.engine.CityType;
import dev.meanwhile.engine.Game;
import java.util.List;
import dev.meanwhile.internal.testing.Tally;

public class TallyCity implements Game {
    @Override
    public List<CityType> cities() {
        return List.of(CityType.of("tally", new Tally.Hourly()).readsBalances().builders(2));
    }
}
