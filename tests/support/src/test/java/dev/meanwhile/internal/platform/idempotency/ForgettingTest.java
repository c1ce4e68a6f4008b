package dev.meanwhile.internal.platform.idempotency;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.sample.SampleService;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class ForgettingTest {
    private final RunningService service = RunningService.shared(Service.CITY, SampleService.class);

    @Test
    void aLongBacklogOfOldKeysGoesAndYoungerOnesStay() {
        JdbcClient jdbc = service.bean(JdbcClient.class);
        Instant now = service.clock().instant();
        jdbc.sql("""
                insert into idempotency select 'backlog', n::text, '', false, '',
                  ?::timestamptz - case when n > 3 then interval '2 hours' else interval '0' end
                from generate_series(1, 12000) n""").param(now.toString()).update();

        service.bean(Idempotency.class).forgetBefore(now.minus(Duration.ofHours(1)));

        assertThat(jdbc.sql("select key from idempotency where scope = 'backlog'")
                        .query(String.class)
                        .list())
                .containsExactlyInAnyOrder("1", "2", "3");
    }
}
