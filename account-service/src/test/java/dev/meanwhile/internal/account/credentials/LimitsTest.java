package dev.meanwhile.internal.account.credentials;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Clock;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.convert.ApplicationConversionService;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.jdbc.core.simple.JdbcClient;

class LimitsTest {
    @Test
    void theEnvironmentCanLiftRateLimits() {
        RunningService service = Accounts.service();
        try (var context = new AnnotationConfigApplicationContext()) {
            context.getEnvironment()
                    .getPropertySources()
                    .addFirst(new SystemEnvironmentPropertySource("test", Map.of("MEANWHILE_RATE_LIMITS", "off")));
            context.getBeanFactory().setConversionService(new ApplicationConversionService());
            context.registerBean(JdbcClient.class, () -> service.bean(JdbcClient.class));
            context.registerBean(Clock.class, service::clock);
            context.registerBean(AttemptSettings.class, () -> service.bean(AttemptSettings.class));
            context.register(PeriodicTasks.class, AttemptLimiter.class);
            context.refresh();
            UUID target = UUID.randomUUID();
            Consumer<AttemptLimiter> manyMails =
                    attempts -> IntStream.range(0, 20).forEach(i -> attempts.count(AttemptLimiter.Kind.MAIL, target));

            assertThatThrownBy(() -> manyMails.accept(service.bean(AttemptLimiter.class)))
                    .hasMessageContaining("rate_limited");
            assertThat(catchThrowable(() -> manyMails.accept(context.getBean(AttemptLimiter.class))))
                    .isNull();
        }
    }

    @Test
    void hashesBeyondTheQueueAreRefused() throws InterruptedException {
        var passwords = new Passwords(new PasswordSettings(8, 256, 1, 0));
        ExecutorService threads = Executors.newCachedThreadPool();
        var together = new CyclicBarrier(8);
        Callable<String> hash = () -> {
            together.await();
            return passwords.hash("a password");
        };

        List<Future<String>> results = threads.invokeAll(Collections.nCopies(8, hash));
        threads.shutdown();

        assertThat(results.stream().map(result -> String.valueOf(catchThrowable(result::get))))
                .contains("null")
                .anyMatch(failure -> failure.contains("too_many_sign_ins"));
        assertThat(passwords.matches("a password", passwords.hash("a password")))
                .isTrue();
    }
}
