package dev.meanwhile.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The runs that docs/operations/faults.md describes. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class FaultsTest {
    private static final Duration DEFAULT_LEASE = Duration.ofSeconds(15);
    private static final Duration SHORT_LEASE = Duration.ofSeconds(6);
    private static final Duration AS_PROMISED = Duration.ofSeconds(20);
    /** A run with a short lease says nothing about the promise, and shares its cores with other tests. */
    private static final Duration ON_A_BUSY_MACHINE = Duration.ofSeconds(45);

    @Test
    @Tag("faults")
    void twoLaunchers() throws IOException {
        try (var cluster = new Cluster("two-launchers", SHORT_LEASE)) {
            cluster.startTwoLaunchers(Yard.FIRST);
            try (var ordeal = new Ordeal(cluster, ON_A_BUSY_MACHINE)) {
                // A launcher's services call only one another, so it has no second ledger to turn to.
                Supplier<Part> any = () -> Part.WITH_WORLDS.get(ordeal.random.nextInt(2));
                ordeal.strikeInAnyOrder(List.of(
                        ordeal.kill(any.get()),
                        ordeal.freeze(Part.REALTIME),
                        ordeal.cutOff(any.get()),
                        ordeal.restartPostgres()));
                ordeal.rollTo(Yard.NEW_FORMAT);
                assertThat(ordeal.findings()).isEmpty();
            }
        }
    }

    @Test
    @Tag("long")
    void tenProcesses() throws IOException {
        try (var cluster = new Cluster("ten-processes", DEFAULT_LEASE)) {
            cluster.startTenProcesses(Yard.FIRST);
            try (var ordeal = new Ordeal(cluster, AS_PROMISED)) {
                var faults = new ArrayList<>(List.of(ordeal.restartPostgres()));
                for (Part part : Part.values()) {
                    faults.addAll(List.of(ordeal.kill(part), ordeal.freeze(part)));
                }
                Part.WITH_DATABASE.forEach(part -> faults.add(ordeal.cutOff(part)));
                ordeal.strikeInAnyOrder(faults);
                ordeal.rollTo(Yard.NEW_FORMAT);
                assertThat(ordeal.findings()).isEmpty();
            }
        }
    }

    @Test
    @Tag("long")
    void theWayBack() throws IOException {
        try (var cluster = new Cluster("the-way-back", SHORT_LEASE)) {
            cluster.startTwoLaunchers(Yard.NEW_RULES);
            try (var ordeal = new Ordeal(cluster, ON_A_BUSY_MACHINE)) {
                ordeal.rollTo(Yard.NEW_FORMAT);
                ordeal.rollTo(Yard.UNDONE);
                assertThat(ordeal.findings()).isEmpty();
            }
        }
    }

    @Test
    @Tag("long")
    void withoutFencing() throws IOException {
        try (var cluster = new Cluster("without-fencing", SHORT_LEASE)) {
            cluster.patchWith(Unfenced.classes(cluster.folder));
            cluster.startTwoLaunchers(Yard.FIRST);
            try (var ordeal = new Ordeal(cluster, ON_A_BUSY_MACHINE)) {
                // A freeze may fall between two commands, and then no write is late.
                ordeal.strikeInAnyOrder(Collections.nCopies(4, ordeal.freeze(Part.REALTIME)));
                assertThat(ordeal.findings())
                        .anyMatch(finding -> finding.startsWith("two writers"))
                        .anyMatch(finding -> finding.startsWith("wrong balances"));
            }
        }
    }
}
