package dev.meanwhile.internal.host.neighbours;

import dev.meanwhile.internal.platform.assets.FilesInForce;
import dev.meanwhile.internal.platform.assets.ServedAssets;
import dev.meanwhile.internal.platform.problems.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.stereotype.Component;

/** Stops the start of a replica whose games cannot parse a file in force, before it takes any world. */
@Component
class AssetCheck implements SmartInitializingSingleton {
    private static final Logger log = LoggerFactory.getLogger(AssetCheck.class);

    private final ServedAssets assets;

    AssetCheck(ServedAssets assets) {
        this.assets = assets;
    }

    @Override
    public void afterSingletonsInstantiated() {
        try {
            FilesInForce.refuseToStart(assets.faults());
        } catch (Problem unavailable) {
            log.debug("asset-service checks the files itself when it starts: {}", unavailable.getMessage());
        }
    }
}
