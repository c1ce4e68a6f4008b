package dev.meanwhile.games.airline;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

record AirlineView(
        int turn,
        int turns,
        @Nullable Instant deadline,
        boolean open,
        boolean over,
        @Nullable String winner,
        int fare,
        int slotRent,
        Map<String, Atlas.Model> models,
        Map<String, AirportView> airports,
        Map<String, CompanyView> companies,
        Map<Integer, TurnResults> results) {

    record AirportView(String name, int x, int y, int demand, int slots, int free, int onOffer) {}

    record CompanyView(
            String name,
            boolean computer,
            long cash,
            long worth,
            long profit,
            Map<String, Integer> planes,
            Map<String, Integer> slots,
            List<Route> routes) {

        static CompanyView of(Company company, Atlas atlas) {
            return new CompanyView(
                    company.name,
                    company.computer,
                    company.cash,
                    company.worth(atlas),
                    company.profit,
                    new TreeMap<>(company.planes),
                    new TreeMap<>(company.slots),
                    List.copyOf(company.routes));
        }
    }

    static AirlineView of(World world, int turn, Instant deadline, boolean open) {
        Atlas atlas = world.atlas;
        Map<String, AirportView> airports = new LinkedHashMap<>();
        atlas.airports()
                .forEach((code, airport) -> airports.put(
                        code,
                        new AirportView(
                                airport.name(),
                                airport.x(),
                                airport.y(),
                                airport.demand(),
                                airport.slots(),
                                world.freeSlots(code),
                                world.slotsOnOffer(code))));
        Map<String, CompanyView> companies = new LinkedHashMap<>();
        world.companies.forEach((id, company) -> companies.put(id, CompanyView.of(company, atlas)));
        return new AirlineView(
                turn,
                world.turns,
                world.over ? null : deadline,
                open,
                world.over,
                world.winner,
                atlas.fare(),
                atlas.slotRent(),
                atlas.models(),
                airports,
                companies,
                new TreeMap<>(world.results));
    }
}
