package dev.meanwhile.internal.city;

import dev.meanwhile.internal.host.HostConfiguration;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.platform.MeanwhileService;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.games.InstalledGames;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

@MeanwhileService
@Import(HostConfiguration.class)
public class CityService {

    public static void main(String[] args) {
        Service.CITY.application(CityService.class).run(args);
    }

    @Bean
    WorldTypes worldTypes(InstalledGames games) {
        return new WorldTypes("city", games.catalog().cities());
    }
}
