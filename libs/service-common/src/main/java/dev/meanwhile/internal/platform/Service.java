package dev.meanwhile.internal.platform;

import dev.meanwhile.internal.platform.calls.DnsCache;
import java.util.Locale;
import org.springframework.boot.builder.SpringApplicationBuilder;

/** The services behind the gateway. */
public enum Service {
    ACCOUNT,
    ASSET,
    CITY,
    REALTIME;

    /** Such as {@code account-service}: the name of its jar and of its configuration file. */
    public String id() {
        return name().toLowerCase(Locale.ROOT) + "-service";
    }

    /** The same whether the service runs alone, beside the others in one JVM, or in a test. */
    public SpringApplicationBuilder application(Class<?> main) {
        DnsCache.shortenInJdk();
        return new SpringApplicationBuilder(main)
                .main(main)
                .properties("spring.config.name=meanwhile-defaults," + id(), "spring.application.name=" + id());
    }
}
