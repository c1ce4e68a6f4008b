package dev.meanwhile.internal.account.moderation;

import dev.meanwhile.internal.account.audit.Why;
import dev.meanwhile.internal.account.devices.Devices;
import dev.meanwhile.internal.account.moderation.Dossiers.Dossier;
import dev.meanwhile.internal.account.players.Names;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.web.Page;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/players")
class ModerationController {
    record Sanction(@Override String reason, @Nullable Instant until) implements Audited {
        Sanction {
            reason = Why.check(reason);
        }
    }

    record Rename(String name, @Override @Nullable String reason) implements Audited {
        Rename {
            name = Names.clean(name);
        }
    }

    record SignOut(
            @Nullable Boolean endGuestSecrets,
            @Override @Nullable String reason) implements Audited {
        SignOut {
            reason = reason == null ? null : Why.check(reason);
        }
    }

    private final Players players;
    private final PlayerSearch search;
    private final Dossiers dossiers;
    private final Sanctions sanctions;
    private final Devices devices;

    ModerationController(
            Players players, PlayerSearch search, Dossiers dossiers, Sanctions sanctions, Devices devices) {
        this.players = players;
        this.search = search;
        this.dossiers = dossiers;
        this.sanctions = sanctions;
        this.devices = devices;
    }

    @GetMapping
    Page<PlayerSearch.Found> search(
            @RequestParam(defaultValue = "") String q,
            @RequestParam @Nullable String cursor,
            @RequestParam @Nullable Integer limit) {
        return search.find(q, cursor, Page.limit(limit));
    }

    @GetMapping("/{id}")
    Dossier show(@PathVariable UUID id) {
        return dossiers.of(id);
    }

    @Transactional
    @Requires(Role.SUPPORT)
    @PatchMapping("/{id}")
    Dossier rename(@PathVariable UUID id, @RequestBody Rename rename) {
        players.rename(id, rename.name());
        return dossiers.of(id);
    }

    @Requires(Role.SUPPORT)
    @PostMapping("/{id}/ban")
    Dossier ban(@PathVariable UUID id, @RequestBody Sanction ban) {
        sanctions.ban(id, ban.reason(), ban.until());
        return dossiers.of(id);
    }

    @Requires(Role.SUPPORT)
    @DeleteMapping("/{id}/ban")
    Dossier unban(@PathVariable UUID id, @RequestBody(required = false) @Nullable Why why) {
        sanctions.unban(id);
        return dossiers.of(id);
    }

    @Requires(Role.SUPPORT)
    @PostMapping("/{id}/mute")
    Dossier mute(@PathVariable UUID id, @RequestBody Sanction mute) {
        sanctions.setMute(id, true, mute.until());
        return dossiers.of(id);
    }

    @Requires(Role.SUPPORT)
    @DeleteMapping("/{id}/mute")
    Dossier unmute(@PathVariable UUID id, @RequestBody(required = false) @Nullable Why why) {
        sanctions.setMute(id, false, null);
        return dossiers.of(id);
    }

    @Requires(Role.SUPPORT)
    @PostMapping("/{id}/sign-out")
    Dossier signOut(@PathVariable UUID id, @RequestBody SignOut signOut) {
        if (Boolean.TRUE.equals(signOut.endGuestSecrets())) {
            devices.expelAll(id, null);
        } else {
            devices.signOutAll(id);
        }
        return dossiers.of(id);
    }
}
