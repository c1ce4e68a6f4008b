package dev.meanwhile.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.sdk.internal.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventsTest {
    @AutoClose
    final FakeServer server = new FakeServer();

    final List<String> received = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    @BeforeEach
    void acceptAllButBad() {
        server.on("/v1/events", call -> {
            List<String> names = Json.objects(call.json(), "events").stream()
                    .map(event -> event.get("name").getAsString())
                    .toList();
            if (names.contains("bad")) {
                call.problem(422, "invalid_event");
            } else {
                received.addAll(names);
                call.answer(200, "{}");
            }
        });
    }

    @Test
    void eventsOutlastTheRunAndALineTornByAKill() throws IOException {
        server.client(folder).open().events().track("beforeSignIn");
        Files.writeString(folder.resolve("events.jsonl"), "\n{\"format\":1,\"id\":\"to", StandardOpenOption.APPEND);
        launch().track("after");

        launch().flush();
        assertThat(received).containsExactly("beforeSignIn", "after");
        assertThat(launch().waiting()).isZero();
    }

    @Test
    void aBatchWithNoProperAnswerIsSentAgainWithTheSameIds() {
        server.on("/v1/events", call -> call.answer(200, "<html>Sign in to the hotel's network</html>"));
        Events events = launch();
        events.track("won", 3);
        assertThatThrownBy(events::flush).hasFieldOrPropertyWithValue("code", "offline");

        acceptAllButBad();
        launch().flush();
        List<FakeServer.Call> calls = server.calls("/v1/events");
        assertThat(calls.get(1).json()).isEqualTo(calls.get(0).json());
    }

    @Test
    void aFullQueueRefusesAndAnInvalidEventHoldsUpNoOther() {
        Events events = launch();
        for (int i = 0; i < 250; i++) {
            assertThat(events.track(i == 120 ? "bad" : "good")).isTrue();
        }
        assertThat(events.track("oneTooMany")).isFalse();

        events.flush();
        assertThat(received).hasSize(249).containsOnly("good");
        assertThat(events.waiting()).isZero();
    }

    @Test
    void onePlayersEventsAreNotSentAsAnothers() {
        launch().track("anns");
        server.on("/v1/auth/guest", call -> call.answer(201, FakeServer.tokens("bob", "bobs", "secret")));
        Meanwhile client = server.client(folder).open();
        client.account().signInAsNewGuest(null);
        client.events().track("bobs");

        client.events().flush();
        assertThat(received).containsExactly("bobs");
    }

    @Test
    void aMistakeIsRefusedWhereItIsMade() {
        assertThatThrownBy(() -> launch().track("server.purchase")).hasMessageContaining("server.purchase");
        assertThatThrownBy(() -> launch().track("won", Double.NaN)).hasMessageContaining("NaN");
    }

    private Events launch() {
        Meanwhile client = server.client(folder).eventLimit(250).open();
        client.account().signInAsGuest(null);
        return client.events();
    }
}
