package dev.meanwhile.internal.account.identities;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.account.credentials.AttemptLimiter;
import dev.meanwhile.internal.account.credentials.AttemptLimiter.Kind;
import dev.meanwhile.internal.account.credentials.OneUseCodes;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Attempt;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Purpose;
import dev.meanwhile.internal.account.credentials.Passwords;
import dev.meanwhile.internal.account.devices.Devices;
import dev.meanwhile.internal.account.devices.SignedIn;
import dev.meanwhile.internal.account.identities.Identities.Login;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Everything that checks or sets a player's password. */
@Component
public class EmailLogins {
    private final TransactionTemplate transactions;
    private final Players players;
    private final Identities identities;
    private final Devices devices;
    private final Passwords passwords;
    private final AttemptLimiter attempts;
    private final OneUseCodes codes;

    EmailLogins(
            TransactionTemplate transactions,
            Players players,
            Identities identities,
            Devices devices,
            Passwords passwords,
            AttemptLimiter attempts,
            OneUseCodes codes) {
        this.transactions = transactions;
        this.players = players;
        this.identities = identities;
        this.devices = devices;
        this.passwords = passwords;
        this.attempts = attempts;
        this.codes = codes;
    }

    /** Empty alike for an unknown address and a wrong password. */
    public Optional<SignedIn> signIn(String email, String password, String deviceName) {
        return prove(EmailAddresses.valid(email), password)
                .flatMap(login -> requireNonNull(transactions.execute(transaction -> lockIfCurrent(login)
                        ? Optional.of(devices.signIn(login.playerId(), deviceName))
                        : Optional.<SignedIn>empty())));
    }

    /** The only place where a password is compared, so that no route allows more guesses than sign-in does. */
    Optional<Login> prove(String email, String password) {
        attempts.count(Kind.PLAYER_PASSWORD, email);
        Optional<Login> login = identities.login(email);
        if (!passwords.matches(password, login.map(Login::passwordHash).orElse(null))) {
            return Optional.empty();
        }
        attempts.forgive(Kind.PLAYER_PASSWORD, email);
        return login;
    }

    /** Locks the player. False if the address or the password changed while the password was being checked. */
    boolean lockIfCurrent(Login proved) {
        players.lock(proved.playerId());
        return identities
                .loginOf(proved.playerId())
                .filter(now ->
                        now.email().equals(proved.email()) && now.passwordHash().equals(proved.passwordHash()))
                .isPresent();
    }

    Login require(UUID playerId) {
        return identities
                .loginOf(playerId)
                .orElseThrow(() -> Problem.conflict("no_email", "This player has no email address. Link one first."));
    }

    /** For a signed-in player who is asked for their password again. Throws a 403 if it is wrong. */
    Login confirm(Session session, String password) {
        return prove(require(session.playerId()).email(), password)
                .filter(login -> login.playerId().equals(session.playerId()))
                .orElseThrow(Passwords::wrong);
    }

    void changePassword(Session session, String current, String password) {
        Login login = confirm(session, current);
        String hash = passwords.hash(password);
        transactions.executeWithoutResult(transaction -> {
            devices.lockSignedIn(session);
            if (!lockIfCurrent(login)) {
                throw Passwords.wrong();
            }
            replacePassword(session.playerId(), hash, session.deviceId());
            codes.cancel(session.playerId(), Purpose.RESET_PASSWORD);
        });
    }

    void resetPassword(Attempt code, String password) {
        // A made-up code must not cost a hash.
        codes.owner(code, Purpose.RESET_PASSWORD);
        String hash = passwords.hash(password);
        transactions.executeWithoutResult(transaction -> {
            UUID playerId = codes.redeem(code, Purpose.RESET_PASSWORD);
            replacePassword(playerId, hash, null);
            // Whoever had the account before may have linked their own, whether or not the address was verified.
            identities.removeAllButEmail(playerId);
            identities.markEmailVerified(playerId);
            attempts.forgive(Kind.PLAYER_PASSWORD, require(playerId).email());
        });
    }

    private void replacePassword(UUID playerId, String hash, @Nullable UUID keptDevice) {
        identities.setPassword(playerId, hash);
        devices.expelAll(playerId, keptDevice);
    }
}
