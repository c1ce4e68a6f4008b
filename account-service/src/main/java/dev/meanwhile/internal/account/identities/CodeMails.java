package dev.meanwhile.internal.account.identities;

import dev.meanwhile.internal.account.credentials.OneUseCodes;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Purpose;
import dev.meanwhile.internal.account.mail.MailSettings;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.outbox.DeadLetters;
import dev.meanwhile.internal.platform.outbox.Outbox;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Queues mail in the outbox, so that no request waits for the mail server or fails with it. */
@Component
class CodeMails {
    /** Every mistyped address leaves a dead letter, and its player has long since asked again or given up. */
    private static final Duration DEAD_LETTERS_KEPT = Duration.ofDays(30);

    private final JdbcClient jdbc;
    private final Outbox outbox;
    private final OneUseCodes codes;
    private final MailSettings settings;

    CodeMails(
            JdbcClient jdbc,
            Outbox outbox,
            DeadLetters deadLetters,
            OneUseCodes codes,
            MailSettings settings,
            PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.outbox = outbox;
        this.codes = codes;
        this.settings = settings;
        periodicTasks.every(
                Duration.ofHours(1),
                "discard old undeliverable mail",
                () -> deadLetters.discardOlder(CodeMail.ROUTE, DEAD_LETTERS_KEPT));
    }

    void requireEnabled() {
        if (!settings.enabled()) {
            throw Problem.conflict("mail_not_set_up", "This platform has no mail server, so it cannot send a code.");
        }
    }

    /**
     * Replaces a mail for the same purpose that still waits. For an address that is nobody's, it queues a mail to a
     * player who does not exist, so the time does not tell.
     */
    void queue(String email, Purpose purpose) {
        if (settings.enabled()) {
            UUID playerId = jdbc.sql("""
                            select coalesce((select player_id from identity where provider = 'email' and subject = ?),
                                            gen_random_uuid())""").param(email).query(UUID.class).single();
            var mail = new CodeMail(playerId, purpose);
            outbox.withdraw(CodeMail.ROUTE, mail.sender());
            outbox.send(mail.sender(), List.of(mail));
        }
    }

    /** For a player who gives up an address: whatever was sent to it no longer counts. Lock the player first. */
    void withdraw(UUID playerId) {
        for (Purpose purpose : List.of(Purpose.VERIFY_EMAIL, Purpose.RESET_PASSWORD)) {
            outbox.withdraw(CodeMail.ROUTE, new CodeMail(playerId, purpose).sender());
            codes.cancel(playerId, purpose);
        }
    }
}
