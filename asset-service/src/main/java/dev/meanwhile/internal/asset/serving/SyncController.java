package dev.meanwhile.internal.asset.serving;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.asset.experiments.Enrolments;
import dev.meanwhile.internal.asset.patches.Patches;
import dev.meanwhile.internal.asset.releases.Device;
import dev.meanwhile.internal.asset.releases.Layers;
import dev.meanwhile.internal.asset.releases.Release;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.access.Anonymous;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.platform.web.FileList;
import dev.meanwhile.internal.platform.web.PublicOrigin;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

@RestController
class SyncController {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Answer(
            List<String> releases,
            String digest,
            Map<String, String> groups,
            List<SyncPlan.Download> download,
            List<String> remove,
            @Nullable String nonce,
            @Nullable String requestSha256) {}

    record PublicKey(String algorithm, String publicKey) {}

    private final ReleaseCatalogCache catalogs;
    private final Enrolments enrolments;
    private final LastSyncs lastSyncs;
    private final Layers layers;
    private final Patches patches;
    private final SigningKey key;
    private final SyncSettings settings;
    private final Clock clock;
    private final MeterRegistry meters;
    private final Counter savedByPatches;

    SyncController(
            ReleaseCatalogCache catalogs,
            Enrolments enrolments,
            LastSyncs lastSyncs,
            Layers layers,
            Patches patches,
            SigningKey key,
            SyncSettings settings,
            Clock clock,
            MeterRegistry meters) {
        this.catalogs = catalogs;
        this.enrolments = enrolments;
        this.lastSyncs = lastSyncs;
        this.layers = layers;
        this.patches = patches;
        this.key = key;
        this.settings = settings;
        this.clock = clock;
        this.meters = meters;
        savedByPatches =
                Counter.builder("meanwhile.patches.saved").baseUnit("bytes").register(meters);
    }

    @GetMapping("/v1/assets/key")
    @Anonymous
    PublicKey key() {
        return new PublicKey(SigningKey.ALGORITHM, key.publicKey());
    }

    @PostMapping("/v1/assets/sync")
    ResponseEntity<byte[]> sync(Session session, @RequestBody @FileList SyncRequest sent, HttpServletRequest request) {
        var device = new Device(sent.platform(), sent.build());
        SyncPlan.Holdings holdings = holdings(sent);
        ReleaseCatalog catalog = catalogs.current();
        lastSyncs.note(session.playerId(), device);
        List<Enrolments.Membership> memberships =
                enrolments.enrol(session.playerId(), session.accountCreatedAt(), catalog.openExperiments());
        List<Release> served =
                ReleaseCatalog.served(catalog.decide(session.playerId(), device, memberships, clock.instant()));
        String digest = digest(device, served);
        if (holdings == null && !digest.equals(sent.digest())) {
            count("files_needed");
            throw Problem.conflict("files_needed", "That digest is out of date. Send shipped and downloaded.");
        }
        SyncPlan plan = holdings == null
                ? SyncPlan.NOTHING
                : SyncPlan.of(holdings, layers.stack(served), patches, blobUrl(request));
        count(plan.equals(SyncPlan.NOTHING) ? "current" : "changed");
        savedByPatches.increment((double) plan.bytesSaved());
        byte[] body = Json.STRICT.writeValueAsBytes(new Answer(
                served.stream().map(Release::name).toList(),
                digest,
                ReleaseCatalog.groups(memberships),
                plan.download(),
                plan.remove(),
                sent.nonce(),
                sent.nonce() == null ? null : RequestHash.of(request)));
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_JSON)
                .cacheControl(CacheControl.noStore())
                .header("Meanwhile-Signature", key.sign(body))
                .body(body);
    }

    /** Null if the device sent a digest alone. Otherwise a map that it left out is empty. */
    private static SyncPlan.@Nullable Holdings holdings(SyncRequest sent) {
        if (sent.digest() != null && sent.shipped() == null && sent.downloaded() == null) {
            return null;
        }
        return new SyncPlan.Holdings(
                requireNonNullElse(sent.shipped(), Map.of()), requireNonNullElse(sent.downloaded(), Map.of()));
    }

    /** Stands for all that an answer depends on, with the build for its shipped files. No file list is read. */
    private static String digest(Device device, List<Release> served) {
        var text = new StringJoiner("\n").add(device.platform()).add(device.build());
        served.forEach(release -> text.add(release.fingerprint()));
        return Sha256.of(text.toString());
    }

    private String blobUrl(HttpServletRequest request) {
        if (settings.blobUrl() != null) {
            return settings.blobUrl().toString().replaceFirst("/*$", "/");
        }
        String origin = PublicOrigin.of(request);
        return (origin == null
                        ? ServletUriComponentsBuilder.fromContextPath(request).toUriString()
                        : origin) + "/v1/blobs/";
    }

    private void count(String outcome) {
        meters.counter("meanwhile.assets.syncs", "outcome", outcome).increment();
    }
}
