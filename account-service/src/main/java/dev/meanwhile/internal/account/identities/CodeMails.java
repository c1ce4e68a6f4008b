package dev.meanwhile.internal.account.identities;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.account.credentials.OneUseCodes;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Code;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Purpose;
import dev.meanwhile.internal.account.mail.MailSettings;
import dev.meanwhile.internal.account.mail.Mailer;
import dev.meanwhile.internal.account.mail.UndeliverableException;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.Chores;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Mails codes from a queue in the database, so that no request waits for the mail server or fails with it. */
@Component
class CodeMails {
    private record Unsent(long id, UUID playerId, Purpose purpose, int attempts) {}

    private record Letter(String to, String subject, String text) {}

    private static final Logger log = LoggerFactory.getLogger(CodeMails.class);

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final Clock clock;
    private final Players players;
    private final Identities identities;
    private final OneUseCodes codes;
    private final Mailer mailer;
    private final MailSettings settings;
    private final Counter sent;
    private final Counter failed;

    CodeMails(
            JdbcClient jdbc,
            TransactionTemplate transactions,
            Clock clock,
            Players players,
            Identities identities,
            OneUseCodes codes,
            Mailer mailer,
            MailSettings settings,
            MeterRegistry meters,
            Chores chores) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
        this.players = players;
        this.identities = identities;
        this.codes = codes;
        this.mailer = mailer;
        this.settings = settings;
        sent = meters.counter("meanwhile.mails", "outcome", "sent");
        failed = meters.counter("meanwhile.mails", "outcome", "failed");
        if (settings.enabled()) {
            chores.every(Duration.ofSeconds(1), "send mail", this::sendAllDue);
        }
    }

    void requireEnabled() {
        if (!settings.enabled()) {
            throw Problem.conflict("mail_not_set_up", "This platform has no mail server, so it cannot send a code.");
        }
    }

    /** Does nothing if the address is nobody's. It is one statement either way, so the time does not tell. */
    void queue(String email, Purpose purpose) {
        jdbc.sql("""
                        insert into unsent_mail (player_id, purpose, due_at)
                        select player_id, ?, ? from identity where provider = 'email' and subject = ? and ?
                        on conflict (player_id, purpose) do update set id = default, attempts = 0, due_at = excluded.due_at""")
                .params(purpose.name(), Timestamp.from(clock.instant()), email, settings.enabled())
                .update();
    }

    /** For a player who gives up an address: whatever was sent to it no longer counts. Lock the player first. */
    void withdraw(UUID playerId) {
        jdbc.sql("delete from unsent_mail where player_id = ?").param(playerId).update();
        codes.cancel(playerId, Purpose.VERIFY_EMAIL, Purpose.RESET_PASSWORD);
    }

    private void sendAllDue() {
        for (Optional<Unsent> next = claim(); next.isPresent(); next = claim()) {
            send(next.get());
        }
    }

    /** Claiming sets the next attempt, so a crash needs no clean-up. */
    private Optional<Unsent> claim() {
        return jdbc.sql("""
                        update unsent_mail
                        set attempts = attempts + 1, due_at = cast(:now as timestamptz) + (attempts + 1) * interval '1 minute'
                        where id = (select id from unsent_mail where due_at <= :now
                                    order by due_at limit 1 for update skip locked)
                        returning *""")
                .param("now", Timestamp.from(clock.instant()))
                .query(Unsent.class)
                .optional();
    }

    private void send(Unsent mail) {
        Optional<Letter> letter = requireNonNull(transactions.execute(transaction -> compose(mail)));
        if (letter.isEmpty() || deliver(letter.get(), mail) || mail.attempts() >= settings.attempts()) {
            jdbc.sql("delete from unsent_mail where id = ?").param(mail.id()).update();
        }
    }

    /** False if it is worth another attempt. */
    private boolean deliver(Letter letter, Unsent mail) {
        try {
            mailer.send(letter.to(), letter.subject(), letter.text());
            sent.increment();
            return true;
        } catch (IOException e) {
            failed.increment();
            String cause = String.valueOf(e.getMessage())
                    .replaceAll("\\S+@\\S+", "(an address)")
                    .replaceAll("\\s+", " ");
            log.warn("Attempt {} to mail player {} failed: {}", mail.attempts(), mail.playerId(), cause);
            return e instanceof UndeliverableException;
        }
    }

    /** Under the player's lock, so that a code only ever goes to the address that it vouches for. */
    private Optional<Letter> compose(Unsent mail) {
        players.lock(mail.playerId());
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
                to, settings.game() + ": " + aim, """
                To %s, enter this code in %s:

                    %s

                %sIt works once, until %s.
                If you did not ask for it, ignore this mail.
                """.formatted(aim, settings.game(), code.code(), link, until));
    }
}
