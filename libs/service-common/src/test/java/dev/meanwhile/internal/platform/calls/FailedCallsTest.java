package dev.meanwhile.internal.platform.calls;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.net.ConnectException;
import java.net.URI;
import java.nio.channels.UnresolvedAddressException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class FailedCallsTest {
    @Test
    void anOutageIsOneLineEachHalfMinuteWithItsRootCauseAndACount() {
        var logger = (Logger) LoggerFactory.getLogger(FailedCalls.class);
        var log = new ListAppender<ILoggingEvent>();
        log.start();
        logger.addAppender(log);
        var now = new AtomicLong();
        var failures = new FailedCalls("account-service", now::get);
        Throwable unknownHost = new ConnectException().initCause(new UnresolvedAddressException());
        try {
            for (int second = 0; second < 60; second++) {
                now.set(TimeUnit.SECONDS.toNanos(second));
                failures.report(URI.create("http://account:8081/ready?token=x"), "does not answer", unknownHost);
            }
        } finally {
            logger.detachAppender(log);
        }

        String line = "account-service does not answer at account:8081/ready: java.net.ConnectException, "
                + "from java.nio.channels.UnresolvedAddressException";
        assertThat(log.list)
                .extracting(ILoggingEvent::getFormattedMessage)
                .containsExactly(line, line + " (29 more failed since the last such line)");
    }
}
