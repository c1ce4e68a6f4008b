package dev.meanwhile.internal.testing.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.outbox.DeadLetter;
import dev.meanwhile.internal.platform.outbox.DeadLetterClient;
import dev.meanwhile.internal.platform.outbox.Message;
import dev.meanwhile.internal.platform.outbox.Outbox;
import dev.meanwhile.internal.platform.players.Erasure;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

class OutboxTest {
    record Note(String path, UUID playerId, String text, boolean barrier) implements Message {
        @Override
        public Service to() {
            return Service.ACCOUNT;
        }
    }

    private final RunningService service = RunningService.shared(Service.CITY, SampleService.class);
    private final Outbox outbox = service.bean(Outbox.class);
    private final JdbcClient jdbc = service.bean(JdbcClient.class);
    private final String path = "/internal/" + UUID.randomUUID();
    private final UUID ann = UUID.randomUUID();
    private final Map<String, Problem> refusals = new ConcurrentHashMap<>();

    @BeforeEach
    void refuseAsTold() {
        service.neighbours().on(path, call -> {
            Problem refusal = refusals.get(call.body().path("text").asString());
            if (refusal != null) {
                throw refusal;
            }
            return null;
        });
    }

    @AfterEach
    void leaveNothing() {
        jdbc.sql("delete from outbox where path = ?").param(path).update();
        jdbc.sql("delete from dead_letter").update();
    }

    @Test
    void aBacklogKeepsItsOrderAndLetsAnotherSenderIntoTheFirstBatch() {
        List<String> backlog = numbered(3000);

        together(() -> {
            send("busy", backlog);
            send("quiet", List.of("bystander"));
        });

        await().until(() -> arrived().size() == 3001);
        assertThat(arrived().indexOf("bystander")).isLessThan(500);
        assertThat(arrived()).filteredOn(text -> !text.equals("bystander")).isEqualTo(backlog);
    }

    @Test
    void moreSendersThanABatchHoldsEachHaveATurnBeforeAnyHasMany() {
        together(() -> numbered(600).forEach(sender -> send(sender, List.of("first", "second", "third"))));

        await().until(() -> arrived().size() == 1800);
        assertThat(arrived().lastIndexOf("first")).isLessThan(1000);
    }

    @Test
    void twoReplicasKeepASendersOrder() {
        List<String> backlog = numbered(4000);
        try (RunningService other = service.replica()) {
            for (int i = 0; i < 40; i++) {
                (i % 2 == 0 ? outbox : other.bean(Outbox.class))
                        .send("busy", notes(backlog.subList(i * 100, i * 100 + 100)));
            }

            await().untilAsserted(() ->
                    assertThat(arrived().stream().distinct().toList()).isEqualTo(backlog));
        }
    }

    @Test
    void aFailureHoldsBackItsSenderAndNoOther() {
        refusals.put("b", new Problem(500, "internal_error", "Failed."));
        together(() -> {
            send("one", List.of("a", "b", "c"));
            send("two", List.of("x", "y"));
            age();
        });
        await().untilAsserted(() -> assertThat(arrived()).containsExactly("a", "x", "y"));

        refusals.clear();

        await().untilAsserted(() -> assertThat(retriedNow()).containsExactly("a", "x", "y", "b", "c"));
    }

    @Test
    void aHeldMessageDoesNotLeaveWithTheOthersAboutItsPlayer() {
        long held = outbox.hold(new Note(path, ann, "held", false), Duration.ofHours(1));

        outbox.send(new Note(path, ann, "sent", false));

        await().untilAsserted(() -> assertThat(arrived()).containsExactly("sent"));
        assertThat(outbox.cancel(held)).isTrue();
    }

    @Test
    void aBarrierWaitsForEarlierMessagesAboutItsPlayerOnOtherRoutes() {
        String erasures = path + "/erase";
        refusals.put("event", new Problem(500, "internal_error", "Failed."));
        together(() -> {
            send("one", List.of("event"));
            outbox.send(new Note(erasures, ann, "ann", true));
            outbox.send(new Note(erasures, UUID.randomUUID(), "bob", true));
        });
        await().untilAsserted(() -> assertThat(arrived(erasures)).containsExactly("bob"));

        refusals.clear();

        await().until(() -> retriedNow().contains("event"));
        await().untilAsserted(() -> assertThat(arrived(erasures)).containsExactly("bob", "ann"));
    }

    @Test
    void wrongContentIsSetAsideAtOnceAndArrivesWhenItIsRetried() {
        refusals.put("b", Problem.invalid("invalid_content", "No b."));

        send("one", List.of("a", "b", "c"));

        await().untilAsserted(() -> assertThat(
                        service.management().get("/actuator/prometheus").text())
                .containsPattern("meanwhile_outbox_dead_letters\\{.*transport=\"http\"} 1"));
        assertThat(arrived()).containsExactly("a", "c");
        JsonNode letter = deadLetters().path("items").path(0);
        assertThat(letter.path("detail").asString()).isEqualTo("No b.");

        refusals.clear();
        long id = letter.path("id").asLong();
        service.neighbour()
                .post(DeadLetterClient.PATH + "/retry", new DeadLetter.Range(id, id))
                .is(200);

        await().untilAsserted(() -> assertThat(arrived()).containsExactly("a", "c", "b"));
        assertThat(deadLetters().path("total").asInt()).isZero();
    }

    @Test
    void aRefusalThatAnUpgradeMayMendIsSetAsideOnlyAfterTenMinutes() {
        refusals.put("a", Problem.notFound("leaderboard_not_found", "Not yet."));
        send("one", List.of("a", "b"));
        awaitAttempts(3);
        assertThat(deadLetters().path("total").asInt()).isZero();

        age();

        await().untilAsserted(() -> assertThat(retriedNow()).containsExactly("b"));
        await().until(() -> deadLetters().path("total").asInt() == 1);
    }

    @Test
    void pastTheLimitOfDeadLettersARefusedMessageStaysQueued() {
        jdbc.sql("""
                        insert into dead_letter (service, path, sender, barrier, body, request_id, created_at, code, detail)
                        select 'ACCOUNT', ?, '', false, '', '', now(), '', '' from generate_series(1, 99999)""").param(path).update();
        refusals.put("a", Problem.invalid("invalid_content", "No."));

        send("one", List.of("a", "a"));

        awaitAttempts(3);
        assertThat(deadLetters().path("total").asInt()).isEqualTo(100_000);
    }

    @Test
    void exportAndDeletionCoverAPlayersUndeliveredMessages() {
        refusals.put("dead", Problem.invalid("invalid_content", "No."));
        refusals.put("waiting", new Problem(500, "internal_error", "Failed."));
        outbox.send(new Note(path, UUID.randomUUID(), "dead", false));
        send("one", List.of("dead", "waiting"));
        await().until(() -> deadLetters().path("total").asInt() == 2);

        JsonNode export =
                service.neighbour().get("/internal/players/" + ann + "/export").ok();
        service.neighbour()
                .post("/internal/players/erase", new Erasure(Service.CITY, ann))
                .is(204);

        assertThat(export.path("deadLetters")).singleElement().asString().contains("dead", ann.toString());
        assertThat(deadLetters().path("items")).singleElement().asString().doesNotContain(ann.toString());
        assertThat(jdbc.sql("select id from outbox where path = ?")
                        .param(path)
                        .query()
                        .listOfRows())
                .isEmpty();
    }

    private static List<String> numbered(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }

    private List<Note> notes(List<String> texts) {
        return texts.stream().map(text -> new Note(path, ann, text, false)).toList();
    }

    private void send(String sender, List<String> texts) {
        outbox.send(sender, notes(texts));
    }

    private void together(Runnable sends) {
        service.bean(TransactionTemplate.class).executeWithoutResult(transaction -> sends.run());
    }

    private void age() {
        jdbc.sql("update outbox set created_at = now() - interval '10 minutes' where path = ?")
                .param(path)
                .update();
    }

    /** Skips the backoff, and gives what has arrived. */
    private List<String> retriedNow() {
        jdbc.sql("update outbox set due_at = now() where path = ?").param(path).update();
        return arrived();
    }

    private void awaitAttempts(int attempts) {
        await().until(() -> {
            retriedNow();
            return jdbc.sql("select exists (select from outbox where path = ? and attempts >= ?)")
                    .params(path, attempts)
                    .query(Boolean.class)
                    .single();
        });
    }

    private List<String> arrived() {
        return arrived(path);
    }

    private List<String> arrived(String route) {
        return service.neighbours().posted(route).stream()
                .map(call -> call.body().path("text").asString())
                .toList();
    }

    private JsonNode deadLetters() {
        return service.neighbour()
                .get(DeadLetterClient.PATH + "?limit=9&before=" + Long.MAX_VALUE)
                .ok();
    }
}
