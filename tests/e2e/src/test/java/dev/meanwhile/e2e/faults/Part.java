package dev.meanwhile.e2e.faults;

import dev.meanwhile.internal.account.AccountService;
import dev.meanwhile.internal.asset.AssetService;
import dev.meanwhile.internal.city.CityService;
import dev.meanwhile.internal.gateway.GatewayService;
import dev.meanwhile.internal.realtime.RealtimeService;
import java.util.List;
import java.util.Locale;

/** One of the five services. */
enum Part {
    GATEWAY(GatewayService.class),
    ACCOUNT(AccountService.class),
    ASSET(AssetService.class),
    CITY(CityService.class),
    REALTIME(RealtimeService.class);

    static final List<Part> WITH_DATABASE = List.of(ACCOUNT, ASSET, CITY, REALTIME);
    static final List<Part> WITH_WORLDS = List.of(CITY, REALTIME);

    final Class<?> main;

    Part(Class<?> main) {
        this.main = main;
    }

    /** Also the name of its schema. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
