package dev.meanwhile.internal.account.me;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.internal.account.credentials.AttemptLimiter;
import dev.meanwhile.internal.account.devices.Devices;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.account.players.TokenRevoker;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Revocation;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.calls.ServiceClients;
import dev.meanwhile.internal.platform.outbox.Outbox;
import dev.meanwhile.internal.platform.players.Erasure;
import dev.meanwhile.internal.platform.tokens.Session;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.service.annotation.GetExchange;
import tools.jackson.databind.util.RawValue;

/** Export and deletion. Both go to every {@link Service}, and there to every {@link PlayerData}. */
@RestController
class PrivacyController {
    record Export(int format, UUID playerId, Instant exportedAt, Map<String, RawValue> services) {}

    interface ExportClient {
        @GetExchange("/internal/players/{id}/export")
        byte[] sections(@PathVariable UUID id);
    }

    private static final int EXPORT_FORMAT = 1;

    /** A service learns of a deletion by polling, and may store more until then. So it is told to erase twice. */
    private static final Duration SECOND_ERASURE = Duration.ofMinutes(2);

    private final Players players;
    private final Devices devices;
    private final TokenRevoker revoker;
    private final AttemptLimiter attempts;
    private final Map<Service, ExportClient> exports;
    private final Outbox outbox;
    private final Clock clock;

    PrivacyController(
            Players players,
            Devices devices,
            TokenRevoker revoker,
            AttemptLimiter attempts,
            ServiceClients serviceClients,
            Outbox outbox,
            Clock clock) {
        this.players = players;
        this.devices = devices;
        this.revoker = revoker;
        this.attempts = attempts;
        this.exports = serviceClients.clientOfEach(ExportClient.class);
        this.outbox = outbox;
        this.clock = clock;
    }

    @GetMapping("/v1/me/export")
    Export exportMe(Session session) {
        attempts.count(AttemptLimiter.Kind.EXPORT, session.playerId());
        return export(session.playerId());
    }

    /** Whole or not at all: a service that does not answer makes it a 503. */
    @Requires(Role.SUPPORT)
    @GetMapping("/admin/v1/players/{id}/export")
    Export export(@PathVariable UUID id) {
        players.require(id);
        var services = new LinkedHashMap<String, RawValue>();
        exports.forEach(
                (service, client) -> services.put(service.id(), new RawValue(new String(client.sections(id), UTF_8))));
        return new Export(EXPORT_FORMAT, id, clock.instant(), services);
    }

    @Transactional
    @DeleteMapping("/v1/me")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteMe(Session session) {
        devices.lockSignedIn(session);
        delete(session.playerId());
    }

    @Transactional
    @DeleteMapping("/admin/v1/players/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable UUID id) {
        players.delete(id);
        revoker.revoke(id, Revocation.Reason.DELETED);
        for (Service service : Service.values()) {
            outbox.send(new Erasure(service, id));
            outbox.hold(new Erasure(service, id), SECOND_ERASURE);
        }
    }
}
