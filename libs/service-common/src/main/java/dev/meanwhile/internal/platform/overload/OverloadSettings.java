package dev.meanwhile.internal.platform.overload;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param waitingForDatabase Calls that may wait for one replica's database connections. More get a 503 at once. */
@ConfigurationProperties("meanwhile.overload")
record OverloadSettings(@DefaultValue("500") int waitingForDatabase) {

    OverloadSettings {
        if (waitingForDatabase < 1) {
            throw new IllegalArgumentException("meanwhile.overload.waiting-for-database must be 1 or more.");
        }
    }
}
