package dev.meanwhile.internal.city.support;

import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.internal.city.cities.Cities;
import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.store.Snapshots;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.audit.AuditInterceptor;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.web.Page;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping(path = "/admin/v1/cities", produces = MediaType.APPLICATION_JSON_VALUE)
class SupportController {
    record Skip(long seconds, @Nullable String reason) implements Audited {
        Skip {
            if (seconds < 0 || seconds > Time.MAX_AGE) {
                throw new IllegalArgumentException("seconds must be from 0 to " + Time.MAX_AGE);
            }
        }
    }

    record Restore(long snapshot, @Nullable String reason) implements Audited {}

    record Restored(Snapshots.Snapshot replaced) {}

    record Forecast(UUID id, JsonNode view) {}

    private final Cities cities;
    private final WorldRouter worlds;
    private final Forecasts forecasts;
    private final Snapshots snapshots;
    private final SnapshotRestorer restorer;
    private final CityInspector inspector;
    private final Idempotency idempotency;

    SupportController(
            Cities cities,
            WorldRouter worlds,
            Forecasts forecasts,
            Snapshots snapshots,
            SnapshotRestorer restorer,
            CityInspector inspector,
            Idempotency idempotency) {
        this.cities = cities;
        this.worlds = worlds;
        this.forecasts = forecasts;
        this.snapshots = snapshots;
        this.restorer = restorer;
        this.inspector = inspector;
        this.idempotency = idempotency;
    }

    @GetMapping
    Page<Cities.City> ofPlayer(@RequestParam UUID player) {
        return Page.all(cities.of(player));
    }

    @GetMapping("/{id}")
    byte[] inspect(Operator operator, @PathVariable UUID id) {
        return inspector.inspect(id, operator.role().includes(Role.SUPPORT));
    }

    @PostMapping("/{id}/skip")
    @Requires(Role.SUPPORT)
    byte[] skip(
            Operator operator,
            @PathVariable UUID id,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header,
            @RequestBody Skip skip) {
        IdempotencyKey key = IdempotencyKey.ifSent(operator.name(), header, "skip", id, skip);
        // The city stores the key in its own commit. This look only keeps a retry out of the audit log.
        if (key != null && idempotency.find(key).isPresent()) {
            AuditInterceptor.nothingChanged();
        }
        return worlds.ask(id, new Input.Skip(skip.seconds(), key));
    }

    @GetMapping("/{id}/forecast")
    Forecast forecast(@PathVariable UUID id, @RequestParam long age) {
        return new Forecast(id, forecasts.viewAt(id, cities.typeOf(cities.get(id)), age));
    }

    @GetMapping("/{id}/snapshots")
    Page<Snapshots.Snapshot> snapshots(@PathVariable UUID id) {
        return Page.all(snapshots.of(cities.get(id).id()));
    }

    @PostMapping("/{id}/snapshots")
    @Requires(Role.SUPPORT)
    @ResponseStatus(HttpStatus.CREATED)
    Snapshots.Snapshot takeSnapshot(
            Operator operator, @PathVariable UUID id, @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        IdempotencyKey key = IdempotencyKey.ifSent(operator.name(), header, "snapshot", id);
        return idempotency.once(key, Snapshots.Snapshot.class, () -> snapshots.take(id));
    }

    @PostMapping("/{id}/restore")
    @Requires(Role.SUPPORT)
    Restored restore(
            Operator operator,
            @PathVariable UUID id,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header,
            @RequestBody Restore restore) {
        IdempotencyKey key = IdempotencyKey.ifSent(operator.name(), header, "restore city", id, restore);
        return new Restored(restorer.restore(id, cities.typeOf(cities.get(id)), restore.snapshot(), key));
    }
}
