package dev.meanwhile.internal.account.overview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.vitals.Vitals;
import dev.meanwhile.internal.testing.RunningService;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class OverviewTest {
    private final RunningService service = Accounts.service();

    @Test
    void itSumsAllReplicasAndNamesAServiceThatIsSilent() {
        service.neighbours().on(Vitals.PATH, call -> {
            throw Problem.unavailable("service_unavailable", "Down.");
        });
        service.clock().advance(Duration.ofMinutes(5));
        Instant minute = service.clock().instant().truncatedTo(ChronoUnit.MINUTES);
        service.bean(JdbcClient.class)
                .sql("insert into vitals values (?, gen_random_uuid(), 1000, 5, 7, 2)")
                .param(Timestamp.from(minute))
                .update();
        service.bean(MeterRegistry.class).counter("meanwhile.rules.failures").increment(3);
        Accounts.newGuest();
        await().atMost(Duration.ofSeconds(30))
                .until(() -> service.bean(JdbcClient.class)
                        .sql("select count(*) = 2 from vitals where minute = ? and errors >= 3 and calls > 0")
                        .param(Timestamp.from(minute))
                        .query(Boolean.class)
                        .single());
        service.clock().advance(Duration.between(service.clock().instant(), minute.plusSeconds(70)));

        JsonNode overview = service.admin().get("/admin/v1/overview?minutes=3").ok();
        assertThat(overview.at("/minutes/1").asString()).isEqualTo(minute.toString());
        JsonNode accounts = overview.at("/services/0");
        assertThat(accounts.path("sockets").toString()).isEqualTo("[0,7,0]");
        assertThat(accounts.at("/calls/1").asLong()).isGreaterThan(1000);
        // Earlier tests' failures may have been noted in the same minute.
        assertThat(accounts.at("/errors/1").asLong()).isGreaterThanOrEqualTo(8);
        assertThat(overview.findValuesAsString("answers")).containsExactly("true", "false", "false", "false");
    }

    @Test
    void itReachesBackADayAndNoFurther() {
        assertThat(service.admin().get("/admin/v1/overview?minutes=1440").ok().path("minutes"))
                .hasSize(1440);
        for (String minutes : List.of("0", "1441", "many")) {
            service.admin().get("/admin/v1/overview?minutes=" + minutes).is(400);
        }
    }
}
