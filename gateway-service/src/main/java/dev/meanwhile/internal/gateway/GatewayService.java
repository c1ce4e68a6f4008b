package dev.meanwhile.internal.gateway;

import dev.meanwhile.internal.platform.calls.DnsCache;
import dev.meanwhile.internal.platform.calls.ServiceUrls;
import dev.meanwhile.internal.platform.games.GameSettings;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import dev.meanwhile.internal.platform.tokens.SecretSettings;
import dev.meanwhile.internal.platform.tokens.Signer;
import java.time.Clock;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import reactor.netty.ReactorNetty;

@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableConfigurationProperties({GameSettings.class, SecretSettings.class, ServiceUrls.class})
@Import({Signer.class, AccessTokens.class})
public class GatewayService {
    public static final String ID = "gateway-service";

    public static void main(String[] args) {
        application().run(args);
    }

    /** The same whether the gateway runs alone, beside the services in one JVM, or in a test. */
    public static SpringApplicationBuilder application() {
        DnsCache.shortenInJdk();
        // Reactor Netty would read a megabyte ahead for each client that is slow to download.
        System.getProperties().putIfAbsent(ReactorNetty.REACTOR_NETTY_SEND_MAX_PREFETCH_SIZE, "8");
        return new SpringApplicationBuilder(GatewayService.class)
                .main(GatewayService.class)
                .properties("spring.config.name=" + ID, "spring.application.name=" + ID);
    }

    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }
}
