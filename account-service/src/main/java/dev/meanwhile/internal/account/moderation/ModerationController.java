package dev.meanwhile.internal.account.moderation;

import dev.meanwhile.internal.account.audit.ReasonBody;
import dev.meanwhile.internal.account.devices.Devices;
import dev.meanwhile.internal.account.moderation.AccountViews.AccountView;
import dev.meanwhile.internal.account.players.DisplayNames;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.web.Page;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/players")
class ModerationController {
    record Sanction(@Override String reason, @Nullable Instant until) implements Audited {
        Sanction {
            reason = ReasonBody.check(reason);
        }
    }

    record Rename(String name, @Override @Nullable String reason) implements Audited {
        Rename {
            name = DisplayNames.clean(name);
        }
    }

    record SignOut(
            @Nullable Boolean endGuestSecrets,
            @Override @Nullable String reason) implements Audited {
        SignOut {
            reason = ReasonBody.checkIfGiven(reason);
        }
    }

    private final Players players;
    private final PlayerSearch search;
    private final AccountViews views;
    private final Sanctions sanctions;
    private final Devices devices;
    private final Idempotency idempotency;

    ModerationController(
            Players players,
            PlayerSearch search,
            AccountViews views,
            Sanctions sanctions,
            Devices devices,
            Idempotency idempotency) {
        this.players = players;
        this.search = search;
        this.views = views;
        this.sanctions = sanctions;
        this.devices = devices;
        this.idempotency = idempotency;
    }

    @GetMapping
    Page<PlayerSearch.Found> search(
            @RequestParam(defaultValue = "") String q,
            @RequestParam @Nullable String cursor,
            @RequestParam @Nullable Integer limit) {
        return search.find(q, cursor, Page.limit(limit));
    }

    @GetMapping("/{id}")
    AccountView show(@PathVariable UUID id) {
        return views.of(id);
    }

    @Requires(Role.SUPPORT)
    @PatchMapping("/{id}")
    AccountView rename(
            Operator operator,
            @PathVariable UUID id,
            @RequestBody Rename rename,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        var key = IdempotencyKey.ifSent(operator.name(), header, "rename", id, rename);
        return change(id, key, () -> players.rename(id, rename.name()));
    }

    @Requires(Role.SUPPORT)
    @PostMapping("/{id}/ban")
    AccountView ban(
            Operator operator,
            @PathVariable UUID id,
            @RequestBody Sanction ban,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        var key = IdempotencyKey.ifSent(operator.name(), header, "ban", id, ban);
        return change(id, key, () -> sanctions.ban(id, ban.reason(), ban.until()));
    }

    @Requires(Role.SUPPORT)
    @DeleteMapping("/{id}/ban")
    AccountView unban(
            Operator operator,
            @PathVariable UUID id,
            @RequestBody(required = false) @Nullable ReasonBody why,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        var key = IdempotencyKey.ifSent(operator.name(), header, "unban", id);
        return change(id, key, () -> sanctions.unban(id));
    }

    @Requires(Role.SUPPORT)
    @PostMapping("/{id}/mute")
    AccountView mute(
            Operator operator,
            @PathVariable UUID id,
            @RequestBody Sanction mute,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        var key = IdempotencyKey.ifSent(operator.name(), header, "mute", id, mute);
        return change(id, key, () -> sanctions.setMute(id, true, mute.until()));
    }

    @Requires(Role.SUPPORT)
    @DeleteMapping("/{id}/mute")
    AccountView unmute(
            Operator operator,
            @PathVariable UUID id,
            @RequestBody(required = false) @Nullable ReasonBody why,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        var key = IdempotencyKey.ifSent(operator.name(), header, "unmute", id);
        return change(id, key, () -> sanctions.setMute(id, false, null));
    }

    @Requires(Role.SUPPORT)
    @PostMapping("/{id}/sign-out")
    AccountView signOut(
            Operator operator,
            @PathVariable UUID id,
            @RequestBody SignOut signOut,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        var key = IdempotencyKey.ifSent(operator.name(), header, "sign out", id, signOut);
        return change(id, key, () -> {
            if (Boolean.TRUE.equals(signOut.endGuestSecrets())) {
                devices.expelAll(id, null);
            } else {
                devices.signOutAll(id);
            }
        });
    }

    /** The answer is read afresh, so that no copy of a player's data is kept with an operator's key. */
    private AccountView change(UUID id, @Nullable IdempotencyKey key, Runnable change) {
        idempotency.once(key, change);
        return views.of(id);
    }
}
