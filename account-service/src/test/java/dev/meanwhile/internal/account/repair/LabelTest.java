package dev.meanwhile.internal.account.repair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.saves.Saver;
import dev.meanwhile.internal.testing.Caller;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A player chooses between saves by their labels, so a label follows its bytes. */
class LabelTest {
    private final Caller admin = Accounts.service().admin();
    private final String slot = UUID.randomUUID().toString();
    private final Saver player = Saver.newPlayer().in(slot);
    private final String upperCase = Programs.install(Programs.UPPER_CASE);

    @BeforeEach
    void saveTwice() {
        labelled("Level+1").create("one").is(201);
        labelled("Level+2").replace(1, "two").is(200);
    }

    @Test
    void aRestoreAndARepairKeepTheLabel() {
        player.post("/restore", Map.of("version", 1)).is(200);
        assertThat(newest()).isEqualTo("Level 1: Restored from version 1");

        player.post("/repair", Map.of("repairer", upperCase)).is(200);
        assertThat(newest()).isEqualTo("Level 1: Repaired by " + upperCase);

        JsonNode lost = labelled("Level+9").replace(1, "nine").is(412).json();
        player.post("/restore", Map.of("conflictId", lost.path("conflictId"))).is(200);
        assertThat(newest()).isEqualTo("Level 9: Restored from a conflict");
    }

    @Test
    void aJobAndItsUndoKeepTheLabel() {
        JsonNode job = admin.post("/admin/v1/repair-jobs", Map.of("slot", slot, "repairer", upperCase, "dryRun", false))
                .ok();
        await().until(this::newest, ("Level 2: Repaired by " + upperCase)::equals);

        admin.post("/admin/v1/repair-jobs/" + job.path("id").asString() + "/undo", null)
                .ok();
        await().until(this::newest, "Level 2: A repair was undone"::equals);
    }

    private Saver labelled(String label) {
        return new Saver(player.id(), player.caller(), player.path() + "?label=" + label);
    }

    private String newest() {
        JsonNode save = player.get("/versions?limit=1").ok().at("/items/0");
        return save.path("label").asString() + ": " + save.path("note").asString();
    }
}
