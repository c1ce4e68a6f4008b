package dev.meanwhile.internal.city;

import static dev.meanwhile.internal.city.Mayor.ASSETS;
import static dev.meanwhile.internal.city.Mayor.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.assets.FilesInForce;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Files that an earlier version of the game accepted. */
class UnreadableFilesTest {
    private static final String PATH = "town/rules.json";
    private static final String OLD = Mayor.rules(1000).replace("\"cap\": 100000}, ", "\"limit\": 100000}, ");

    private static void serve(UUID playerId, String rules) {
        ASSETS.serve(playerId, SERVICE.clock().instant(), PATH, rules);
    }

    @Test
    void aPastFileGivesWayToTheNextThatParses() {
        Mayor ann = Mayor.ofTown(10);
        ann.stayAway(Duration.ofHours(1));
        serve(ann.id(), OLD);
        SERVICE.clock().advance(Duration.ofHours(2));
        assertThat(ann.caller().get(ann.path()).isProblem(503, "unreadable_asset"))
                .contains(PATH, "stocks.coins");

        serve(ann.id(), Mayor.rules(20));
        SERVICE.clock().advance(Duration.ofHours(1));
        serve(ann.id(), Mayor.rules(300));
        SERVICE.clock().advance(Duration.ofHours(1));

        assertThat(ann.number("/stocks/wheat")).isEqualTo(10 + 2 * 20 + 20 + 300);
    }

    @Test
    void aReplicaThatCannotParseAFileInForceDoesNotStart() {
        serve(UUID.randomUUID(), OLD);
        var file = new FilesInForce.File("spring", null, PATH, Sha256.of(OLD));
        SERVICE.neighbours().on(FilesInForce.PATH, call -> new FilesInForce(List.of(file)));
        try {
            assertThatThrownBy(SERVICE::replica)
                    .hasMessageContainingAll("spring", PATH, "stocks.coins", "assets rollout spring --percent 0");
        } finally {
            SERVICE.neighbours().on(FilesInForce.PATH, call -> new FilesInForce(List.of()));
        }
    }
}
