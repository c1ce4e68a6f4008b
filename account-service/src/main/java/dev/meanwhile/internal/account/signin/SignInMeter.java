package dev.meanwhile.internal.account.signin;

import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Counts sign-ins by method and outcome, which shows both password guessing and a provider's outage. */
@Component
public class SignInMeter {
    private final MeterRegistry meters;

    SignInMeter(MeterRegistry meters) {
        this.meters = meters;
    }

    public <T> T count(String method, Supplier<T> signIn) {
        String outcome = "error";
        try {
            T signedIn = signIn.get();
            outcome = "ok";
            return signedIn;
        } catch (Problem refusal) {
            outcome = refusal.code();
            throw refusal;
        } finally {
            meters.counter("meanwhile.sign.ins", "method", method, "outcome", outcome)
                    .increment();
        }
    }
}
