package dev.meanwhile.internal.account.repair;

import dev.meanwhile.internal.account.saves.Requester;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.text.TypedText;
import dev.meanwhile.internal.platform.web.Page;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
class RepairController {
    record Repair(String repairer, @Nullable String reason) implements Audited {}

    record Listed(String name, String kind, boolean operatorsOnly, LastFailures.@Nullable Last lastFailure) {}

    private final Repairers repairers;
    private final Repairs repairs;
    private final LastFailures failures;

    RepairController(Repairers repairers, Repairs repairs, LastFailures failures) {
        this.repairers = repairers;
        this.repairs = repairs;
        this.failures = failures;
    }

    @PostMapping({Requester.OWN_SAVES + "/{slot}/repair", Requester.PLAYERS_SAVES + "/{slot}/repair"})
    @Requires(Role.SUPPORT)
    Repairs.Repaired repair(
            Requester who,
            @PathVariable String slot,
            @RequestBody Repair repair,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        InstalledRepairer repairer = repairers.require(TypedText.clean(repair.repairer()));
        if (repairer.operatorsOnly() && !who.isOperator()) {
            throw Problem.forbidden("operators_only", "Only operators may run this repairer.");
        }
        return repairs.repair(who, who.slot(slot), repairer, who.key(header, "repair", slot, repairer.name()));
    }

    @GetMapping("/admin/v1/repairers")
    Page<Listed> repairers() {
        Map<String, LastFailures.Last> last =
                failures.all().stream().collect(Collectors.toMap(LastFailures.Last::repairer, failure -> failure));
        return Page.all(repairers.all().values().stream()
                .map(repairer -> new Listed(
                        repairer.name(),
                        repairer instanceof InstalledRepairer.Program ? "program" : "class",
                        repairer.operatorsOnly(),
                        last.get(repairer.name())))
                .toList());
    }
}
