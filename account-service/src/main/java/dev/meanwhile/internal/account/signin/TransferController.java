package dev.meanwhile.internal.account.signin;

import dev.meanwhile.internal.account.audit.ReasonBody;
import dev.meanwhile.internal.account.credentials.OneUseCodes;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Attempt;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Code;
import dev.meanwhile.internal.account.credentials.OneUseCodes.Purpose;
import dev.meanwhile.internal.account.devices.Devices;
import dev.meanwhile.internal.account.devices.SignedIn;
import dev.meanwhile.internal.platform.access.Anonymous;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.tokens.Session;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Brings an account to a new device with a short code. */
@RestController
class TransferController {
    record Transfer(String code, @Nullable String device) {}

    private final OneUseCodes codes;
    private final Devices devices;
    private final SignInMeter meter;

    TransferController(OneUseCodes codes, Devices devices, SignInMeter meter) {
        this.codes = codes;
        this.devices = devices;
        this.meter = meter;
    }

    @Transactional
    @PostMapping("/v1/me/transfer-code")
    @ResponseStatus(HttpStatus.CREATED)
    Code issue(Session session, @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        devices.lockSignedIn(session);
        var key = IdempotencyKey.ifSent(session.playerId(), header, "transfer code", session.deviceId());
        return codes.issue(session.playerId(), Purpose.TRANSFER, key);
    }

    @Requires(Role.SUPPORT)
    @PostMapping("/admin/v1/players/{id}/transfer-code")
    @ResponseStatus(HttpStatus.CREATED)
    Code issueForLostDevice(
            Operator operator,
            @PathVariable UUID id,
            @RequestBody ReasonBody why,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        return codes.issue(id, Purpose.TRANSFER, IdempotencyKey.ifSent(operator.name(), header, "transfer code", id));
    }

    @Anonymous
    @Transactional
    @PostMapping("/v1/auth/transfer")
    SignedIn redeem(
            @RequestBody Transfer transfer,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String key,
            @RequestHeader(HttpHeaders.USER_AGENT) @Nullable String userAgent) {
        String device = DeviceNames.of(transfer.device(), userAgent);
        return meter.count(
                "transfer_code",
                () -> devices.signInWithNewSecret(
                        codes.redeem(new Attempt(transfer.code(), key), Purpose.TRANSFER), device));
    }
}
