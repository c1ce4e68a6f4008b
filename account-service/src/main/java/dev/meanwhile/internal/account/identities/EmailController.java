package dev.meanwhile.internal.account.identities;

import dev.meanwhile.internal.account.credentials.AttemptLimiter;
import dev.meanwhile.internal.account.credentials.OneUseCodes;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Attempt;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Purpose;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.access.Anonymous;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class EmailController {
    record Verification(String code) {}

    record Forgotten(String email) {}

    record Reset(String code, String password) {}

    record Change(String currentPassword, String password) {}

    private final EmailLogins logins;
    private final Identities identities;
    private final OneUseCodes codes;
    private final CodeMails mails;
    private final AttemptLimiter attempts;
    private final Idempotency idempotency;

    EmailController(
            EmailLogins logins,
            Identities identities,
            OneUseCodes codes,
            CodeMails mails,
            AttemptLimiter attempts,
            Idempotency idempotency) {
        this.logins = logins;
        this.identities = identities;
        this.codes = codes;
        this.mails = mails;
        this.attempts = attempts;
        this.idempotency = idempotency;
    }

    @PostMapping("/v1/me/verification-mail")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void mailVerificationAgain(Session session, @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        Identities.Login login = logins.require(session.playerId());
        if (login.verified()) {
            throw Problem.conflict("already_verified", "Your email address is already verified.");
        }
        mail(login.email(), Purpose.VERIFY_EMAIL, header);
    }

    @Anonymous
    @Transactional
    @PostMapping("/v1/auth/verify-email")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void verify(@RequestBody Verification verification, @RequestHeader(IdempotencyKey.HEADER) @Nullable String key) {
        identities.markEmailVerified(codes.redeem(new Attempt(verification.code(), key), Purpose.VERIFY_EMAIL));
    }

    @Anonymous
    @PostMapping("/v1/auth/forgot-password")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void forgotPassword(
            @RequestBody Forgotten forgotten, @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        mail(EmailAddresses.valid(forgotten.email()), Purpose.RESET_PASSWORD, header);
    }

    @Anonymous
    @PostMapping("/v1/auth/reset-password")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void resetPassword(@RequestBody Reset reset, @RequestHeader(IdempotencyKey.HEADER) @Nullable String key) {
        logins.resetPassword(new Attempt(reset.code(), key), reset.password());
    }

    @PutMapping("/v1/me/password")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void changePassword(Session session, @RequestBody Change change) {
        logins.changePassword(session, change.currentPassword(), change.password());
    }

    /** A second mail would cancel the code in the first. */
    private void mail(String email, Purpose purpose, @Nullable String header) {
        mails.requireEnabled();
        var key = IdempotencyKey.ifSent("mail:" + Sha256.of(email), header, purpose);
        if (idempotency.earlier(key, Boolean.class).isEmpty()) {
            attempts.count(AttemptLimiter.Kind.MAIL, List.of(purpose, email));
            idempotency.once(key, () -> mails.queue(email, purpose));
        }
    }
}
