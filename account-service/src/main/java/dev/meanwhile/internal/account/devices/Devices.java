package dev.meanwhile.internal.account.devices;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.account.credentials.OneUseCodes;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Purpose;
import dev.meanwhile.internal.account.credentials.Secrets;
import dev.meanwhile.internal.account.players.Account;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.account.players.TokenRevoker;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.access.Revocation;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import dev.meanwhile.internal.platform.tokens.Session;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

/** Signs devices in and out. Every change to a player's devices first locks that player. */
@Component
public class Devices {

    /** @param lastSeenAt when it last signed in or refreshed */
    public record Device(UUID id, String name, Instant signedInAt, Instant lastSeenAt) {}

    private record Holder(UUID id, UUID playerId) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final Clock clock;
    private final Players players;
    private final TokenRevoker revoker;
    private final AccessTokens accessTokens;
    private final RefreshTokens refreshTokens;
    private final OneUseCodes codes;
    private final DeviceSettings settings;
    private final Counter reuses;

    Devices(
            JdbcClient jdbc,
            TransactionTemplate transactions,
            Clock clock,
            Players players,
            TokenRevoker revoker,
            AccessTokens accessTokens,
            RefreshTokens refreshTokens,
            OneUseCodes codes,
            DeviceSettings settings,
            MeterRegistry meters) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
        this.players = players;
        this.revoker = revoker;
        this.accessTokens = accessTokens;
        this.refreshTokens = refreshTokens;
        this.codes = codes;
        this.settings = settings;
        this.reuses = meters.counter("meanwhile.refresh.reuses");
    }

    /** For a player who has proved who they are. */
    @Transactional
    public SignedIn signIn(UUID playerId, String deviceName) {
        return add(admit(playerId), deviceName, null, null);
    }

    /** Also gives the device a guest secret of its own, so that it can come back without a password. */
    @Transactional
    public SignedIn signInWithNewSecret(UUID playerId, String deviceName) {
        Account account = admit(playerId);
        String secret = Secrets.next();
        jdbc.sql("insert into guest_secret values (?, ?, ?)")
                .params(Sha256.of(secret), playerId, Timestamp.from(clock.instant()))
                .update();
        SignedIn signedIn = add(account, deviceName, Sha256.of(secret), secret);
        // There is room for one per device, so only those of signed-out devices go.
        jdbc.sql("""
                        delete from guest_secret where hash in (
                            select hash from guest_secret s where player_id = ?
                            order by exists (select from device where player_id = s.player_id and guest_secret_hash = s.hash) desc,
                                     used_at desc
                            offset ?)""").params(playerId, settings.perPlayer()).update();
        return signedIn;
    }

    /** Empty if the secret is not this player's. */
    @Transactional
    public Optional<SignedIn> signInWithSecret(UUID playerId, String secret, String deviceName) {
        if (!players.lockIfPresent(playerId)) {
            return Optional.empty();
        }
        return jdbc.sql("update guest_secret set used_at = ? where hash = ? and player_id = ? returning hash")
                .params(Timestamp.from(clock.instant()), Sha256.of(secret), playerId)
                .query(String.class)
                .optional()
                .map(hash -> add(admit(playerId), deviceName, hash, null));
    }

    /**
     * Locks the caller's player, and throws a 401 if their device was signed out after its token was checked. Begin with
     * it any transaction in which a device adds or removes a way into the account.
     */
    public void lockSignedIn(Session session) {
        players.lock(session.playerId());
        if (!isSignedIn(session.playerId(), session.deviceId())) {
            throw Problem.unauthorized("signed_out", "This device has been signed out. Sign in again.");
        }
    }

    /** @param deviceName for a device that has none yet */
    public SignedIn refresh(String token, @Nullable String callKey, String deviceName) {
        Holder device = jdbc.sql(
                        "select d.id, player_id from refresh_token join device d on d.id = device_id where hash = ?")
                .param(Sha256.of(token))
                .query(Holder.class)
                .optional()
                .orElseThrow(RefreshTokens::unknown);
        // Thrown outside the transaction, because the sign-out must commit.
        return requireNonNull(transactions.execute(transaction -> rotate(device, token, callKey, deviceName)))
                .orElseThrow(() -> Problem.unauthorized(
                        "refresh_token_reused",
                        "The refresh token was already used, so this device is signed out. Sign in again."));
    }

    /** Most recently seen first. */
    public List<Device> of(UUID playerId) {
        return jdbc.sql("select * from device where player_id = ? order by last_seen_at desc, id")
                .param(playerId)
                .query(Device.class)
                .list();
    }

    /** When the player last signed in or refreshed, on any device, whether or not it is still signed in. */
    public Instant lastSeenAt(UUID playerId) {
        return jdbc.sql("""
                        select greatest(created_at, last_seen_at,
                                        (select max(last_seen_at) from device where player_id = player.id))
                        from player where id = ?""").param(playerId).query(Timestamp.class).single().toInstant();
    }

    /** The device's guest secret stays good, since it may be the only way back in. */
    @Transactional
    public void signOut(Session session) {
        players.lock(session.playerId());
        remove(session.deviceId());
    }

    /** Guest secrets stay good, as for one device. */
    @Transactional
    public void signOutAll(UUID playerId) {
        players.lock(playerId);
        of(playerId).forEach(device -> remove(device.id()));
        codes.cancel(playerId, Purpose.TRANSFER);
    }

    public boolean holdsGuestSecret(UUID deviceId) {
        return jdbc.sql("select exists (select from device join guest_secret on hash = guest_secret_hash where id = ?)")
                .param(deviceId)
                .query(Boolean.class)
                .single();
    }

    /** Signs a device out from another. Its guest secret ends too, unless a device that stays has the same one. */
    @Transactional
    public void expel(Session by, UUID deviceId) {
        lockSignedIn(by);
        if (!isSignedIn(by.playerId(), deviceId)) {
            throw Problem.notFound("device_not_found", "You have no signed-in device " + deviceId + ".");
        }
        if (!deviceId.equals(by.deviceId())) {
            jdbc.sql("""
                            delete from guest_secret s
                            where hash = (select guest_secret_hash from device where id = :device)
                              and not exists (select from device
                                              where player_id = s.player_id and guest_secret_hash = s.hash and id <> :device)""").param("device", deviceId).update();
        }
        remove(deviceId);
        // The device may have made one, to come back with.
        codes.cancel(by.playerId(), Purpose.TRANSFER);
    }

    /** Ends any transfer code, and every sign-in and guest secret but those of the device to keep. */
    @Transactional
    public void expelAll(UUID playerId, @Nullable UUID keep) {
        players.lock(playerId);
        of(playerId).stream().map(Device::id).filter(id -> !id.equals(keep)).forEach(this::remove);
        jdbc.sql("""
                        delete from guest_secret s where player_id = ?
                        and not exists (select from device where player_id = s.player_id and guest_secret_hash = s.hash)""").param(playerId).update();
        codes.cancel(playerId, Purpose.TRANSFER);
    }

    private boolean isSignedIn(UUID playerId, UUID deviceId) {
        return of(playerId).stream().anyMatch(device -> device.id().equals(deviceId));
    }

    private Optional<SignedIn> rotate(Holder device, String token, @Nullable String callKey, String deviceName) {
        Account account = admit(device.playerId());
        Optional<String> next = refreshTokens.rotate(device.id(), token, callKey);
        if (next.isEmpty()) {
            reuses.increment();
            remove(device.id());
            return Optional.empty();
        }
        jdbc.sql("update device set last_seen_at = ?, name = coalesce(nullif(name, ''), ?) where id = ?")
                .params(Timestamp.from(clock.instant()), deviceName, device.id())
                .update();
        return Optional.of(tokens(account, device.id(), next.get(), null));
    }

    private Account admit(UUID playerId) {
        Account account = players.lock(playerId);
        Account.Ban ban = account.banAt(clock.instant());
        if (ban != null) {
            throw Revocation.banned(ban.reason(), ban.until());
        }
        return account;
    }

    private SignedIn add(Account account, String name, @Nullable String secretHash, @Nullable String newSecret) {
        of(account.id()).stream().skip(settings.perPlayer() - 1L).forEach(oldest -> remove(oldest.id()));
        UUID id = UUID.randomUUID();
        Timestamp now = Timestamp.from(clock.instant());
        jdbc.sql("insert into device values (?, ?, ?, ?, ?, ?)")
                .params(id, account.id(), name)
                .param(secretHash)
                .params(now, now)
                .update();
        return tokens(account, id, refreshTokens.first(id), newSecret);
    }

    private void remove(UUID deviceId) {
        jdbc.sql("""
                        with gone as (delete from device where id = ? returning player_id, last_seen_at)
                        update player set last_seen_at = greatest(player.last_seen_at, gone.last_seen_at)
                        from gone where player.id = gone.player_id""").param(deviceId).update();
        revoker.revoke(deviceId, Revocation.Reason.SIGNED_OUT);
    }

    private SignedIn tokens(Account account, UUID deviceId, String refreshToken, @Nullable String newSecret) {
        String accessToken = accessTokens.issue(new Session(account.id(), deviceId, account.createdAt()));
        return new SignedIn(account.id(), newSecret, accessToken, refreshToken, AccessTokens.LIFETIME.toSeconds());
    }
}
