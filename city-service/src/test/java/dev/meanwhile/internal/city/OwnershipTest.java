package dev.meanwhile.internal.city;

import static dev.meanwhile.internal.city.Mayor.ADD_ONE;
import static dev.meanwhile.internal.city.Mayor.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.TestSocket;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class OwnershipTest {
    private final Mayor ann = Mayor.ofTally();
    private final JdbcClient jdbc = SERVICE.bean(JdbcClient.class);

    @Test
    void aSecondReplicaForwardsToTheOwnerAndHandsOverWhenItStops() {
        TestSocket socket;
        try (RunningService second = SERVICE.replica()) {
            ann.stayAway(Duration.ofMinutes(1));
            Caller there = second.as(ann.session());
            there.get(ann.path()).ok();
            String owner = ann.stored("owner::text", String.class);

            Concurrently.run(
                    20,
                    n -> (n % 2 == 0 ? there : ann.caller())
                            .keyed()
                            .post(ann.path() + "/commands", ADD_ONE)
                            .ok());
            ann.command("{\"type\": \"add\", \"amount\": 0}").isProblem(409, "not_positive");
            assertThat(ann.stored("owner::text", String.class)).isEqualTo(owner);
            socket = ann.connect();
        }

        assertThat(socket.awaitClose()).isEqualTo(1012);
        assertThat(ann.number("/count")).isEqualTo(20);
    }

    @Test
    void aWriterWhoseClaimIsStaleChangesNothingAndClosesItsSockets() {
        try (TestSocket socket = ann.connect()) {
            jdbc.sql("update world set epoch = epoch + 1 where id = ?")
                    .param(ann.cityId())
                    .update();
            socket.send(ADD_ONE);

            assertThat(socket.awaitClose()).isEqualTo(1012);
            assertThat(socket.frames()).noneMatch(frame -> frame.has("answers"));
        }
        assertThat(ann.number("/count")).isZero();
    }

    @Test
    void citiesThatShareACommitAreEachFencedAndEachRememberTheirKeys() {
        List<Mayor> mayors = Stream.generate(Mayor::ofTally).limit(12).toList();
        Concurrently.run(mayors.size(), n -> {
            Mayor mayor = mayors.get(n);
            for (int round = 0; round < 5; round++) {
                Caller keyed = mayor.caller().keyed();
                if (n % 3 == 0) {
                    mayor.look();
                    jdbc.sql("update world set epoch = epoch + 1 where id = ?")
                            .param(mayor.cityId())
                            .update();
                    keyed.post(mayor.path() + "/commands", ADD_ONE).is(503);
                }
                JsonNode first = keyed.post(mayor.path() + "/commands", ADD_ONE).ok();
                assertThat(keyed.post(mayor.path() + "/commands", ADD_ONE).ok()).isEqualTo(first);
            }
            return n;
        });

        assertThat(mayors)
                .extracting(
                        mayor -> mayor.stored("convert_from(state, 'UTF8')::json #>> '{state,count}'", String.class))
                .containsOnly("5");
    }

    @Test
    void aReplicaThatWasTakenForDeadDropsItsCitiesAndRegistersAgain() {
        String before = ann.stored("owner::text", String.class);
        try (TestSocket socket = ann.connect()) {
            jdbc.sql("delete from replica").update();
            assertThat(socket.awaitClose()).isEqualTo(1012);
        }
        ann.command(ADD_ONE).ok();
        assertThat(ann.stored("owner::text", String.class)).isNotNull().isNotEqualTo(before);
    }

    @Test
    void aDeadReplicasCitiesAreServedAgain() {
        ann.stayAway(Duration.ofMinutes(1));
        UUID dead = UUID.randomUUID();
        jdbc.sql("insert into replica (id, url, reads) values (?, ?, '{}')")
                .params(dead, "http://127.0.0.1:" + RunningService.freePort())
                .update();
        jdbc.sql("update world set owner = ? where id = ?")
                .params(dead, ann.cityId())
                .update();
        ann.caller().get(ann.path()).isProblem(503, "service_unavailable");

        jdbc.sql("update replica set renewed_at = now() - interval '15 seconds' where id = ?")
                .param(dead)
                .update();
        await().until(() -> ann.caller().get(ann.path()).status() == 200);
    }

    @Test
    void aFrozenOwnerIsWaitedForNoLongerThanItsLease() throws IOException {
        ann.stayAway(Duration.ofMinutes(1));
        try (var frozen = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            jdbc.sql("""
                    with frozen as (insert into replica (id, url, reads, renewed_at)
                                    values (gen_random_uuid(), ?, '{}', now() - interval '13 seconds') returning id)
                    update world set owner = (select id from frozen) where id = ?""")
                    .params("http://127.0.0.1:" + frozen.getLocalPort(), ann.cityId())
                    .update();

            // Any other neighbour is given 10 s.
            await().atMost(Duration.ofSeconds(9))
                    .until(() -> ann.caller().get(ann.path()).status() == 200);
        }
    }

    @Test
    void aLostLeaseClosesSocketsEvenIfTheWriterIsStuck() {
        var stuck = new CompletableFuture<Void>();
        var released = new CompletableFuture<Void>();
        TallyCity.beforeNextCommand.set(() -> {
            stuck.complete(null);
            released.join();
        });
        try (TestSocket socket = ann.connect()) {
            socket.send(ADD_ONE);
            stuck.join();

            jdbc.sql("delete from replica").update();

            assertThat(socket.awaitClose()).isEqualTo(1012);
        } finally {
            released.complete(null);
        }
    }

    @Test
    void stateFromNewerCodeIsNeitherClaimedNorOverwritten() {
        ann.stayAway(Duration.ofMinutes(1));
        jdbc.sql("update world set state_version = 2 where id = ?")
                .param(ann.cityId())
                .update();

        assertThat(ann.command(ADD_ONE).isProblem(503, "version_not_served")).contains("tally", "version 2");
        assertThat(ann.stored("owner::text", String.class)).isNull();
    }
}
