package dev.meanwhile.internal.realtime;

import dev.meanwhile.internal.host.HostConfiguration;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.platform.MeanwhileService;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.games.InstalledGames;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

@MeanwhileService
@Import(HostConfiguration.class)
public class RealtimeService {

    public static void main(String[] args) {
        Service.REALTIME.application(RealtimeService.class).run(args);
    }

    @Bean
    WorldTypes worldTypes(InstalledGames games) {
        return new WorldTypes("room", games.catalog().rooms());
    }
}
