package dev.meanwhile.games.town;

import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.CityType;
import dev.meanwhile.engine.Game;
import java.util.List;

/** Adds the city type {@code town}. */
public final class TownGame implements Game {
    public static final String RULES_PATH = "town/rules.json";

    static final Asset<Rulebook> RULES = new Asset<>(
            RULES_PATH, Asset.json(RULES_PATH, RulesFile.class).parser().andThen(Rulebook::new));

    public static final CityType TYPE =
            CityType.of("town", new TownSimulation()).reads(RULES);

    @Override
    public List<CityType> cities() {
        return List.of(TYPE);
    }
}
