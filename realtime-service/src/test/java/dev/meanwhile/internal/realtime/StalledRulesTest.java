package dev.meanwhile.internal.realtime;

import static dev.meanwhile.internal.realtime.Guest.ADD_ONE;
import static dev.meanwhile.internal.realtime.Guest.SERVICE;
import static dev.meanwhile.internal.realtime.Guest.roomOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.read.ListAppender;
import dev.meanwhile.internal.testing.Gate;
import dev.meanwhile.internal.testing.TestSocket;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

class StalledRulesTest {
    private final Logger watchdog = (Logger) LoggerFactory.getLogger("dev.meanwhile.internal.host.world.Watchdog");
    private final ListAppender<ILoggingEvent> log = new ListAppender<>();

    @BeforeEach
    void listen() {
        log.list = new CopyOnWriteArrayList<>();
        log.start();
        watchdog.addAppender(log);
    }

    @AfterEach
    void stopListening() {
        watchdog.detachAppender(log);
    }

    @Test
    void areLoggedAndAvoidedAndFailLivenessUntilTheyReturn() {
        int loops = Runtime.getRuntime().availableProcessors();
        assumeTrue(loops > 1, "There is no other loop to go to");
        Map<String, Object> pool = Guest.newPool();
        JsonNode room = new Guest().join("gated", pool).ok();
        try (TestSocket stuck = TestSocket.open(room)) {
            try (var rules = new Gate()) {
                TallyRooms.beforeNextCommand.set(rules);
                stuck.send(ADD_ONE);
                rules.awaitReached();

                turnClockUntil(Duration.ofSeconds(1), () -> !log.list.isEmpty());
                ILoggingEvent line = log.list.get(0);
                assertThat(line.getFormattedMessage()).contains("The rules of gated have not returned", roomOf(room));
                assertThat(ThrowableProxyUtil.asString(line.getThrowableProxy()))
                        .contains("TallyRooms", "Gate.run");
                assertThat(liveness()).isEqualTo(200);

                Guest.awaitMatchable(room, false);
                new Guest().enter("gated", room).isProblem(503, "busy");
                for (int i = 0; i < loops; i++) {
                    play(new Guest().open("duo"));
                    play(new Guest().open("kept"));
                }
                play(new Guest().join("gated", pool).ok());

                turnClockUntil(Duration.ofSeconds(20), () -> liveness() == 503);
            }

            assertThat(stuck.answerTo(1)).isEqualTo("ok");
            await().until(() -> liveness() == 200);
            Guest.awaitMatchable(room, true);
        }
    }

    private static void turnClockUntil(Duration step, BooleanSupplier done) {
        await().until(() -> {
            SERVICE.clock().advance(step);
            return done.getAsBoolean();
        });
    }

    private static void play(JsonNode joined) {
        try (TestSocket socket = TestSocket.open(joined)) {
            assertThat(socket.ask(ADD_ONE)).isEqualTo("ok");
        }
    }

    private static int liveness() {
        return SERVICE.management().get("/actuator/health/liveness").status();
    }
}
