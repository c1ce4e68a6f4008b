package dev.meanwhile.internal.account.identities;

import dev.meanwhile.internal.account.credentials.Attempts;
import dev.meanwhile.internal.account.credentials.OneUseCodes;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Attempt;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Purpose;
import dev.meanwhile.internal.platform.access.Anonymous;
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
    private final Attempts attempts;

    EmailController(EmailLogins logins, Identities identities, OneUseCodes codes, CodeMails mails, Attempts attempts) {
        this.logins = logins;
        this.identities = identities;
        this.codes = codes;
        this.mails = mails;
        this.attempts = attempts;
    }

    @PostMapping("/v1/me/verification-mail")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void mailVerificationAgain(Session session) {
        Identities.Login login = logins.require(session.playerId());
        if (login.verified()) {
            throw Problem.conflict("already_verified", "Your email address is already verified.");
        }
        mail(login.email(), Purpose.VERIFY_EMAIL);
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
    void forgotPassword(@RequestBody Forgotten forgotten) {
        mail(EmailAddresses.valid(forgotten.email()), Purpose.RESET_PASSWORD);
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

    private void mail(String email, Purpose purpose) {
        mails.requireEnabled();
        attempts.count(Attempts.Kind.MAIL, List.of(purpose, email));
        mails.queue(email, purpose);
    }
}
