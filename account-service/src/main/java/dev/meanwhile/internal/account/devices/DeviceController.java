package dev.meanwhile.internal.account.devices;

import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.platform.web.Page;
import java.time.Instant;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class DeviceController {
    record Listed(UUID id, String name, Instant signedInAt, Instant lastSeenAt, boolean current) {}

    private final Devices devices;

    DeviceController(Devices devices) {
        this.devices = devices;
    }

    @GetMapping("/v1/me/devices")
    Page<Listed> list(Session session) {
        return Page.all(devices.of(session.playerId()).stream()
                .map(device -> new Listed(
                        device.id(),
                        device.name(),
                        device.signedInAt(),
                        device.lastSeenAt(),
                        device.id().equals(session.deviceId())))
                .toList());
    }

    @Transactional
    @DeleteMapping("/v1/me/devices")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signOutOthers(Session session) {
        devices.lockSignedIn(session);
        devices.expelAll(session.playerId(), session.deviceId());
    }

    @DeleteMapping("/v1/me/devices/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signOut(Session session, @PathVariable UUID id) {
        devices.expel(session, id);
    }
}
