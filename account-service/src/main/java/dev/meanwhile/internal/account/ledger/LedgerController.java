package dev.meanwhile.internal.account.ledger;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.platform.web.Page;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class LedgerController {

    private final Ledger ledger;
    private final Entries entries;
    private final Players players;
    private final Grants grants;
    private final LedgerSettings settings;

    LedgerController(Ledger ledger, Entries entries, Players players, Grants grants, LedgerSettings settings) {
        this.ledger = ledger;
        this.entries = entries;
        this.players = players;
        this.grants = grants;
        this.settings = settings;
    }

    @GetMapping("/v1/inventory")
    Inventory mine(Session session) {
        return ledger.inventory(session.playerId());
    }

    @GetMapping("/admin/v1/players/{id}/inventory")
    Inventory inventory(@PathVariable UUID id) {
        players.require(id);
        return ledger.inventory(id);
    }

    @GetMapping("/admin/v1/players/{id}/ledger")
    Page<Entries.Entry> history(
            @PathVariable UUID id, @RequestParam @Nullable Long cursor, @RequestParam @Nullable Integer limit) {
        players.require(id);
        int size = Page.limit(limit);
        return Page.of(
                entries.before(id, requireNonNullElse(cursor, Long.MAX_VALUE), size + 1), size, Entries.Entry::id);
    }

    @PostMapping("/admin/v1/players/{id}/grants")
    @Requires(Role.SUPPORT)
    Inventory grant(
            Operator operator,
            @PathVariable UUID id,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String key,
            @RequestBody Grants.Grant grant) {
        if (grant.changes().isEmpty() || grant.changes().size() > settings.maxGrantItems()) {
            throw Problem.invalid("invalid_content", "A grant changes 1 to " + settings.maxGrantItems() + " items.");
        }
        if (grant.reason().length() > settings.maxReasonLength()) {
            throw Problem.invalid(
                    "invalid_content", "A reason may have " + settings.maxReasonLength() + " characters at most.");
        }
        return grants.pay(id, grant, operator, key);
    }
}
