package dev.meanwhile.internal.asset;

import dev.meanwhile.internal.platform.MeanwhileService;
import dev.meanwhile.internal.platform.Service;

@MeanwhileService
public class AssetService {

    public static void main(String[] args) {
        Service.ASSET.application(AssetService.class).run(args);
    }
}
