package dev.meanwhile.internal.asset;

import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.ServiceContract;

class AssetContractTest extends ServiceContract {
    @Override
    protected RunningService service() {
        return Studio.service();
    }
}
