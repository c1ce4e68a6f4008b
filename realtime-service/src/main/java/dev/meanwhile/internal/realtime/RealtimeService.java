package dev.meanwhile.internal.realtime;

import dev.meanwhile.internal.platform.MeanwhileService;
import dev.meanwhile.internal.platform.Service;

@MeanwhileService
public class RealtimeService {

    public static void main(String[] args) {
        Service.REALTIME.application(RealtimeService.class).run(args);
    }
}
