package dev.meanwhile.internal.city;

import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.ServiceContract;

class CityContractTest extends ServiceContract {
    @Override
    protected RunningService service() {
        return Mayor.SERVICE;
    }
}
