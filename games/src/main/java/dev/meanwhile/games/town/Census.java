package dev.meanwhile.games.town;

/**
 * What the buildings add up to. The arrays are in the order of {@link Rulebook#rows}.
 *
 * @param standing the finished levels of each type
 * @param working those of them that are neither paused nor without a road
 * @param workers the people who have a job, or are promised one by a building site
 */
record Census(int[] standing, int[] working, long population, long workers) {
    static Census of(Town town) {
        int[] standing = new int[town.rules.rows().size()];
        int[] working = new int[standing.length];
        long population = 0;
        long workers = 0;
        for (Building building : town.buildings.all()) {
            Rulebook.Row row = town.rules.rowOf(building);
            if (row != null) {
                BuildingType type = row.type();
                int level = type.levelOf(building);
                standing[row.index()] += level;
                working[row.index()] += building.paused() || type.lacksRoad(building) ? 0 : level;
                population += type.residents() * level;
                workers += type.workers();
            }
        }
        return new Census(standing, working, population, workers);
    }

    long freeWorkers() {
        return Math.max(0, population - workers);
    }
}
