package dev.meanwhile.e2e.release;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Primary;

/** Given to a platform as an extra Spring source, it puts the clock back, so that an old backup's games are still on. */
class PastClock {
    static final String STARTS_AT = "PAST_CLOCK_STARTS_AT";

    private static final Clock CLOCK =
            Clock.offset(Clock.systemUTC(), Duration.between(Instant.now(), Instant.parse(System.getenv(STARTS_AT))));

    @Bean
    @Primary
    Clock shiftedClock() {
        return CLOCK;
    }
}
