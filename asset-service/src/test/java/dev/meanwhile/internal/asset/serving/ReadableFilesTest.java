package dev.meanwhile.internal.asset.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.internal.asset.Studio;
import dev.meanwhile.internal.platform.assets.FilesInForce;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class ReadableFilesTest extends Studio {
    private static final String SHOP = "shop.json";

    /** As if the release had been published under a jar that asked for less. */
    private static void outdate(String release) {
        service()
                .bean(JdbcClient.class)
                .sql("""
                        update release_file set sha256 = ?
                        where release_id = (select id from release where name = ? and deleted_at is null)""")
                .params(upload("{\"offers\": [{\"id\": \"gem\", \"price\": {}}]}"), release)
                .update();
    }

    private static List<String> inForce() {
        return each(service().neighbour().get(FilesInForce.PATH).ok().get("files"), "release");
    }

    @Test
    void whatAnyoneIsOrWillBeServedIsInForce() {
        ship("hidden", Map.of(SHOP, uploadShop(1)));
        ship("everyone", Map.of(SHOP, uploadShop(2)));
        List.of("share", "idle", "later", "tried").forEach(name -> publish(name, Map.of(SHOP, uploadShop(3))));
        start(design("in-force", "tried"));
        tryRollOut("share", Map.of("percent", 10, "force", true)).ok();
        tryRollOut("later", Map.of("percent", 100, "at", now().plus(Duration.ofDays(1)), "force", true))
                .ok();

        assertThat(inForce()).containsExactlyInAnyOrder("everyone", "share", "later", "tried");
    }

    @Test
    void aJarThatCannotParseAFileInForceIsRefusedAtTheStart() {
        ship("spring", Map.of(SHOP, uploadShop(1)));
        outdate("spring");

        assertThatThrownBy(() -> service().replica())
                .hasMessage(
                        "The installed game cannot read shop.json of the release spring: offers[0].gives: a value is"
                                + " required. Make the game accept that file, as by marking a new field @Nullable, or start the"
                                + " previous jar and roll it back (meanwhile assets rollout spring --percent 0).");
    }

    @Test
    void noChangeBringsSuchAFileIntoForce() {
        ship("under", Map.of(SHOP, uploadShop(1)));
        ship("over", Map.of(SHOP, uploadShop(2)));
        outdate("under");

        assertThat(tryRollOut("over", Map.of("percent", 0)).isProblem(409, "unreadable_asset"))
                .contains("roll under back");
        rollOut("under", 0);
        rollOut("over", 0);
        tryRollOut("under", Map.of("percent", 1, "force", true)).isProblem(409, "unreadable_asset");
        draft(design("outdated", "under"));
        admin().post("/admin/v1/experiments/outdated/start", null).isProblem(409, "unreadable_asset");

        assertThat(inForce()).isEmpty();
    }
}
