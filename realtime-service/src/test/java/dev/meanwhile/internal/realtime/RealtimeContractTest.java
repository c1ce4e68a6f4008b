package dev.meanwhile.internal.realtime;

import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.ServiceContract;

class RealtimeContractTest extends ServiceContract {
    @Override
    protected RunningService service() {
        return Guest.SERVICE;
    }
}
