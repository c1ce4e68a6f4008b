package dev.meanwhile.internal.platform;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.assets.AssetClient;
import dev.meanwhile.internal.platform.calls.ServiceClients;
import dev.meanwhile.internal.platform.players.AccountClient;
import dev.meanwhile.internal.platform.tokens.SecretSettings;
import dev.meanwhile.internal.platform.tokens.Signer;
import java.time.Clock;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import tools.jackson.databind.json.JsonMapper;

@Configuration(proxyBeanMethods = false)
@ComponentScan
@ConfigurationPropertiesScan
class PlatformConfiguration {

    @Bean
    @ConditionalOnMissingBean
    Clock clock() {
        return Clock.systemUTC();
    }

    @Bean
    JsonMapper jsonMapper() {
        return Json.STRICT;
    }

    @Bean
    AccountClient accountClient(ServiceClients serviceClients) {
        return serviceClients.client(Service.ACCOUNT, AccountClient.class);
    }

    @Bean
    AssetClient assetClient(ServiceClients serviceClients) {
        return serviceClients.client(Service.ASSET, AssetClient.class);
    }

    @Bean
    Signer signer(SecretSettings secrets, Clock clock) {
        return new Signer(secrets, clock);
    }
}
