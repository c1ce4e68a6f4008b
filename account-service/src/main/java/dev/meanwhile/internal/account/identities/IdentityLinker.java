package dev.meanwhile.internal.account.identities;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.account.credentials.AttemptLimiter;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Purpose;
import dev.meanwhile.internal.account.credentials.Passwords;
import dev.meanwhile.internal.account.devices.Devices;
import dev.meanwhile.internal.account.identities.Identities.Login;
import dev.meanwhile.internal.account.players.Account;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

/** Links and unlinks identities. One that is another player's stays theirs: nothing is ever merged. */
@Component
class IdentityLinker {
    /** Enough for a person to tell two accounts apart. */
    record Side(UUID playerId, String name, Instant createdAt, Instant lastSeenAt) {}

    private final TransactionTemplate transactions;
    private final Players players;
    private final Devices devices;
    private final Identities identities;
    private final EmailLogins logins;
    private final Passwords passwords;
    private final AttemptLimiter attempts;
    private final CodeMails mails;

    IdentityLinker(
            TransactionTemplate transactions,
            Players players,
            Devices devices,
            Identities identities,
            EmailLogins logins,
            Passwords passwords,
            AttemptLimiter attempts,
            CodeMails mails) {
        this.transactions = transactions;
        this.players = players;
        this.devices = devices;
        this.identities = identities;
        this.logins = logins;
        this.passwords = passwords;
        this.attempts = attempts;
        this.mails = mails;
    }

    @Transactional
    void linkProvider(Session session, String provider, String subject) {
        devices.lockSignedIn(session);
        UUID playerId = session.playerId();
        if (identities.add(playerId, provider, subject, null)) {
            return;
        }
        UUID owner = identities.owner(provider, subject).orElseThrow(() -> alreadyLinked("Unlink it first.", provider));
        if (!owner.equals(playerId)) {
            throw taken(playerId).with("other", side(owner));
        }
    }

    /** A player who has an address moves to the new one by giving their present password. */
    void linkEmail(Session session, String email, String password) {
        // First, so that learning whether an address is taken always costs a hash.
        passwords.checkLength(password);
        UUID playerId = session.playerId();
        attempts.count(AttemptLimiter.Kind.LINK, playerId);
        Optional<Login> present = identities.loginOf(playerId);
        if (identities
                .login(email)
                .filter(login -> !login.playerId().equals(playerId))
                .isPresent()) {
            throw emailTaken(playerId, email, password);
        }
        if (present.isPresent()) {
            moveEmail(session, present.get(), email, password);
            return;
        }
        countMail(email);
        String hash = passwords.hash(password);
        boolean added = requireNonNull(transactions.execute(transaction -> {
            devices.lockSignedIn(session);
            return addEmail(playerId, email, hash);
        }));
        if (!added) {
            // Another request won during the hash, and it decides what this one is: a repeat or a conflict.
            linkEmail(session, email, password);
        }
    }

    @Transactional
    void unlinkProvider(Session session, String provider) {
        devices.lockSignedIn(session);
        if (provider.equals(Identity.EMAIL)
                && identities.loginOf(session.playerId()).isPresent()) {
            throw Problem.forbidden("password_required", "Unlinking an email address takes its password.");
        }
        unlink(session, provider);
    }

    /** The address is the owner's way back from a stolen token, so a token alone cannot remove it. */
    void unlinkEmail(Session session, String password) {
        Login login = logins.confirm(session, password);
        transactions.executeWithoutResult(transaction -> {
            devices.lockSignedIn(session);
            if (!logins.lockIfCurrent(login)) {
                throw Passwords.wrong();
            }
            unlink(session, Identity.EMAIL);
        });
    }

    private void unlink(Session session, String provider) {
        UUID playerId = session.playerId();
        if (identities.find(playerId, provider).isEmpty()) {
            throw Problem.notFound("identity_not_found", "You have linked nothing from that provider.");
        }
        if (identities.of(playerId).size() == 1 && !devices.holdsGuestSecret(session.deviceId())) {
            throw Problem.conflict("last_identity", "This device would have no way to sign in. Link another first.");
        }
        remove(playerId, provider);
    }

    private void moveEmail(Session session, Login present, String email, String password) {
        Supplier<Problem> refusal = () -> alreadyLinked("To change it, give its password.", Identity.EMAIL);
        Login proved = logins.prove(present.email(), password)
                .filter(login -> login.playerId().equals(present.playerId()))
                .orElseThrow(refusal);
        if (email.equals(proved.email())) {
            return;
        }
        countMail(email);
        transactions.executeWithoutResult(transaction -> {
            devices.lockSignedIn(session);
            if (!logins.lockIfCurrent(proved)) {
                throw refusal.get();
            }
            remove(proved.playerId(), Identity.EMAIL);
            if (!addEmail(proved.playerId(), email, proved.passwordHash())) {
                throw taken(proved.playerId());
            }
        });
    }

    private void countMail(String email) {
        attempts.count(AttemptLimiter.Kind.MAIL, List.of(Purpose.VERIFY_EMAIL, email));
    }

    private boolean addEmail(UUID playerId, String email, String passwordHash) {
        boolean added = identities.add(playerId, Identity.EMAIL, email, passwordHash);
        if (added) {
            mails.queue(email, Purpose.VERIFY_EMAIL);
        }
        return added;
    }

    private void remove(UUID playerId, String provider) {
        identities.remove(playerId, provider);
        if (provider.equals(Identity.EMAIL)) {
            mails.withdraw(playerId);
        }
    }

    /** The other player is shown only to someone who could sign in as them. */
    private Problem emailTaken(UUID playerId, String email, String password) {
        return logins.prove(email, password)
                .map(other -> taken(playerId).with("other", side(other.playerId())))
                .orElseGet(() -> taken(playerId));
    }

    private Problem taken(UUID playerId) {
        return Problem.conflict(
                        "identity_taken",
                        "That identity belongs to another player. Nothing has changed. Sign in with it to play as them.")
                .with("current", side(playerId));
    }

    private static Problem alreadyLinked(String advice, String provider) {
        return Problem.conflict("already_linked", "You already have an identity from " + provider + ". " + advice);
    }

    private Side side(UUID playerId) {
        Account account = players.require(playerId);
        return new Side(playerId, account.name(), account.createdAt(), devices.lastSeenAt(playerId));
    }
}
