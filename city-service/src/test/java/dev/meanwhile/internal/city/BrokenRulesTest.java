package dev.meanwhile.internal.city;

import static dev.meanwhile.internal.city.Mayor.ADD_ONE;
import static dev.meanwhile.internal.city.Mayor.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.meanwhile.internal.platform.access.Role;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

class BrokenRulesTest {
    @Test
    void aCityWhoseRulesThrowShowsItsStoredStateAndTheError() {
        Mayor ann = Mayor.ofTally();
        ann.command(ADD_ONE).ok();
        ann.command("{\"type\": \"doom\", \"age\": 3600}").ok();
        ann.stayAway(Duration.ofHours(2));
        ann.caller().get(ann.path()).isProblem(500, "rules_failed");

        JsonNode city = SERVICE.operator(Role.SUPPORT).get(ann.adminPath()).ok();

        assertThat(city.get("error").asString()).contains("a bug that a test asked for", "Tally.java:");
        assertThat(city.at("/state/count").asLong()).isEqualTo(1);
        assertThat(city.at("/players/0/id").asString()).isEqualTo(ann.id().toString());
        assertThat(SERVICE.operator(Role.VIEWER).get(ann.adminPath()).ok().propertyNames())
                .contains("error")
                .doesNotContain("state", "seed");
    }

    @Test
    void theLogNamesTheCityThePlayerAndTheCommand() {
        Mayor ann = Mayor.ofTally();
        var host = (Logger) LoggerFactory.getLogger("dev.meanwhile.internal.host");
        var log = new ListAppender<ILoggingEvent>();
        log.start();
        host.addAppender(log);
        try {
            ann.command("{\"type\": \"doom\", \"age\": 0}").isProblem(500, "rules_failed");
        } finally {
            host.detachAppender(log);
        }

        assertThat(log.list).anySatisfy(line -> {
            assertThat(line.getFormattedMessage()).contains(ann.cityId().toString());
            assertThat(line.getThrowableProxy().getMessage())
                    .endsWith("{\"type\":\"doom\",\"age\":0} from player " + ann.id());
        });
    }
}
