package dev.meanwhile.internal.account.identities;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.account.credentials.OneUseCodes;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Code;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Purpose;
import dev.meanwhile.internal.account.mail.MailSettings;
import dev.meanwhile.internal.account.mail.Mailer;
import dev.meanwhile.internal.account.mail.UndeliverableException;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.outbox.Envelope;
import dev.meanwhile.internal.platform.outbox.Route;
import dev.meanwhile.internal.platform.outbox.Transport;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Makes the code of a queued {@link CodeMail}, and hands the mail to the mail server. */
@Component
class CodeMailTransport implements Transport {
    private record Letter(String to, String subject, String text, String code) {}

    private static final Logger log = LoggerFactory.getLogger(CodeMailTransport.class);

    private final TransactionTemplate transactions;
    private final Players players;
    private final Identities identities;
    private final OneUseCodes codes;
    private final Mailer mailer;
    private final MailSettings settings;
    private final Counter sent;
    private final Counter failed;

    CodeMailTransport(
            TransactionTemplate transactions,
            Players players,
            Identities identities,
            OneUseCodes codes,
            Mailer mailer,
            MailSettings settings,
            MeterRegistry meters) {
        this.transactions = transactions;
        this.players = players;
        this.identities = identities;
        this.codes = codes;
        this.mailer = mailer;
        this.settings = settings;
        sent = meters.counter("meanwhile.mails", "outcome", "sent");
        failed = meters.counter("meanwhile.mails", "outcome", "failed");
    }

    @Override
    public String name() {
        return CodeMail.ROUTE.path();
    }

    /** A mail server cannot tell a repeat, so no mail may be sent again for the sake of another. */
    @Override
    public int batchSize() {
        return 1;
    }

    @Override
    public Backoff backoff() {
        return new Backoff(Duration.ofMinutes(1), Duration.ofMinutes(1), Duration.ofDays(1));
    }

    @Override
    public void deliver(Route route, List<Envelope> batch) {
        if (!settings.enabled()) {
            throw Problem.conflict("mail_not_set_up", "This replica has no mail server.");
        }
        for (Envelope envelope : batch) {
            CodeMail mail = Json.parse(envelope.body(), CodeMail.class);
            requireNonNull(transactions.execute(transaction -> compose(mail)))
                    .ifPresent(letter -> send(letter, mail, envelope.attempts()));
        }
    }

    @Override
    public boolean isFinal(Problem refusal, Envelope message) {
        return refusal.status() == 422 || message.attempts() >= settings.attempts();
    }

    private void send(Letter letter, CodeMail mail, int attempt) {
        try {
            mailer.send(letter.to(), letter.subject(), letter.text());
            sent.increment();
        } catch (IOException e) {
            failed.increment();
            // A server may quote the mail that it refuses, and operators read its answer.
            String cause = String.valueOf(e.getMessage())
                    .replaceAll("(?i)" + letter.code().replace('-', '|'), "*****")
                    .replaceAll("\\S+@\\S+", "(an address)")
                    .replaceAll("\\s+", " ");
            log.warn("Attempt {} to mail player {} failed: {}", attempt, mail.playerId(), cause);
            throw e instanceof UndeliverableException
                    ? Problem.invalid("mail_refused", cause)
                    : new Problem(502, "mail_failed", cause);
        }
    }

    /** Under the player's lock, so that a code only ever goes to the address that it vouches for. */
    private Optional<Letter> compose(CodeMail mail) {
        if (!players.lockIfPresent(mail.playerId())) {
            return Optional.empty();
        }
        return identities.loginOf(mail.playerId()).map(login -> {
            Code code = codes.issue(mail.playerId(), mail.purpose());
            return mail.purpose() == Purpose.VERIFY_EMAIL
                    ? letter(login.email(), "verify your email address", "verify", code)
                    : letter(login.email(), "reset your password", "reset", code);
        });
    }

    private Letter letter(String to, String aim, String fragment, Code code) {
        String link = settings.page().isEmpty()
                ? ""
                : "Or open " + settings.page() + "#" + fragment + "=" + code.code() + "\n\n";
        String until =
                DateTimeFormatter.RFC_1123_DATE_TIME.format(code.expiresAt().atOffset(ZoneOffset.UTC));
        return new Letter(
                to,
                settings.game() + ": " + aim,
                """
                To %s, enter this code in %s:

                    %s

                %sIt works once, until %s.
                If you did not ask for it, ignore this mail.
                """.formatted(aim, settings.game(), code.code(), link, until),
                code.code());
    }
}
