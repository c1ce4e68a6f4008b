package dev.meanwhile.internal.city;

import dev.meanwhile.internal.platform.MeanwhileService;
import dev.meanwhile.internal.platform.Service;

@MeanwhileService
public class CityService {

    public static void main(String[] args) {
        Service.CITY.application(CityService.class).run(args);
    }
}
