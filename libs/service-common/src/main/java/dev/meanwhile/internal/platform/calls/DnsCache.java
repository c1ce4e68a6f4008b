package dev.meanwhile.internal.platform.calls;

import java.security.Security;
import java.time.Duration;
import java.util.List;

/** A service that is replaced comes back at another address, so none is remembered for long, whatever DNS allows. */
public final class DnsCache {
    public static final Duration LIFETIME = Duration.ofSeconds(2);

    private DnsCache() {}

    /** The JDK reads this once, at its first look-up. Otherwise it keeps an address for 30 s, and a failure for 10 s. */
    public static void shortenInJdk() {
        for (String name : List.of("networkaddress.cache.ttl", "networkaddress.cache.negative.ttl")) {
            Security.setProperty(name, Long.toString(LIFETIME.toSeconds()));
        }
    }
}
