package dev.meanwhile.internal.realtime;

import org.springframework.context.annotation.Bean;
import dev.meanwhile.internal.host.HostConfiguration;
import org.springframework.context.annotation.Import;
import dev.meanwhile.internal.host.Kind;

import dev.meanwhile.internal.platform.MeanwhileService;
import dev.meanwhile.internal.platform.Service;

@MeanwhileService
@Import(HostConfiguration.class)
public class RealtimeService {

    public static void main(String[] args) {
        Service.REALTIME.application(RealtimeService.class).run(args);
    }

    @Bean
    Kind kind() {
        return Kind.ROOM;
    }
}
