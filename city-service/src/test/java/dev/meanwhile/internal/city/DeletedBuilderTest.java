package dev.meanwhile.internal.city;

import static dev.meanwhile.internal.city.Mayor.ADD_ONE;
import static dev.meanwhile.internal.city.Mayor.SERVICE;
import static dev.meanwhile.internal.testing.FakeLedger.nameOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.testing.Caller;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;

class DeletedBuilderTest {
    private final Mayor ann = Mayor.ofTally();
    private final Mayor bob = ann.visitor();
    private final JdbcClient jdbc = SERVICE.bean(JdbcClient.class);
    private final Caller oneCall = ann.caller().keyed();
    private long snapshot;

    @BeforeEach
    void buildTogether() {
        ann.seat(bob);
        oneCall.post(ann.path() + "/commands", ADD_ONE).ok();
        snapshot = SERVICE.admin()
                .post(ann.adminPath() + "/snapshots", null)
                .ok()
                .get("id")
                .asLong();
        ann.command(ADD_ONE).ok();
        assertThat(stored()).contains(nameOf(bob.id()));
    }

    @Test
    void isNamedNowhereAndTheSnapshotsStillRestore() {
        ann.stayAway(Duration.ofDays(1));

        bob.erase();

        assertThat(stored()).doesNotContain(nameOf(bob.id()), bob.id().toString());
        restore();
        assertThat(ann.number("/count")).isEqualTo(1);
    }

    @Test
    void isNotInTheAnswerToARetriedCommand() {
        bob.erase();

        assertThat(oneCall.post(ann.path() + "/commands", ADD_ONE).ok().toString())
                .doesNotContain(nameOf(bob.id()));
    }

    @Test
    void isFoundThoughTheyHadLeft() {
        bob.caller().delete(ann.path() + "/builders/" + bob.id()).is(204);

        bob.erase();

        assertThat(stored()).doesNotContain(nameOf(bob.id()));
    }

    @Test
    void isFoundThoughTheyLeftBeforePastSeatsWereKept() throws IOException {
        bob.caller().delete(ann.path() + "/builders/" + bob.id()).is(204);
        jdbc.sql("delete from seat where player_id = ?").param(bob.id()).update();
        SERVICE.bean(JdbcTemplate.class)
                .execute(new ClassPathResource("db/city/V2_18__former_builders.sql").getContentAsString(UTF_8));

        bob.erase();

        assertThat(stored()).doesNotContain(nameOf(bob.id()));
    }

    @Test
    void isTakenOutOfACityWhoseTimeThrows() {
        ann.command("{\"type\": \"doom\", \"age\": 3600}").ok();
        ann.stayAway(Duration.ofHours(2));

        bob.erase();

        assertThat(stored()).doesNotContain(nameOf(bob.id()));
    }

    @Test
    void losesTheirNameInASeatThatTheRulesCannotRead() {
        jdbc.sql("""
                        update snapshot set state = convert_to(
                            jsonb_set(convert_from(state, 'UTF8')::jsonb, '{state}', '{"unknown": 1}')::text, 'UTF8')
                        where id = ?""").param(snapshot).update();

        bob.erase();

        assertThat(stored()).contains("{\"unknown\":1}").doesNotContain(nameOf(bob.id()));
    }

    private void restore() {
        SERVICE.admin()
                .post(ann.adminPath() + "/restore", Map.of("snapshot", snapshot))
                .ok();
    }

    /** The city, its snapshots and its owner's kept answers. */
    private String stored() {
        return jdbc.sql("""
                        select string_agg(convert_from(state, 'UTF8'), '')
                        from (select state from world where id = :city
                              union all select state from snapshot where world_id = :city
                              union all select body from idempotency where scope = :owner::text) kept""")
                .param("city", ann.cityId())
                .param("owner", ann.id())
                .query(String.class)
                .single();
    }
}
