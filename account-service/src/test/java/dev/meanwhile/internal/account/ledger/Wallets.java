package dev.meanwhile.internal.account.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.testing.Answer;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** Fills and reads players' inventories. */
public final class Wallets {

    private Wallets() {}

    public static Accounts.Guest guestWith(Map<String, Long> balances) {
        Accounts.Guest guest = Accounts.newGuest();
        grant(guest, balances).is(200);
        return guest;
    }

    public static Answer grant(Accounts.Guest guest, Map<String, ?> changes) {
        return Accounts.service().admin().keyed().post(grants(guest), Map.of("changes", changes, "reason", "a test"));
    }

    /** Also asserts that each balance is the sum of its entries. */
    public static Map<String, Long> balances(Accounts.Guest guest) {
        var sums = new TreeMap<String, Long>();
        for (JsonNode entry : history(guest, "?limit=500").path("items")) {
            entry.path("changes").forEachEntry((item, change) -> sums.merge(item, change.asLong(), Long::sum));
        }
        var balances = new TreeMap<String, Long>();
        guest.fresh()
                .get("/v1/inventory")
                .ok()
                .path("balances")
                .forEachEntry((item, amount) -> balances.put(item, amount.asLong()));
        assertThat(balances).isEqualTo(sums);
        return balances;
    }

    static JsonNode history(Accounts.Guest guest, String query) {
        return Accounts.service()
                .admin()
                .get("/admin/v1/players/" + guest.id() + "/ledger" + query)
                .ok();
    }

    static String grants(Accounts.Guest guest) {
        return "/admin/v1/players/" + guest.id() + "/grants";
    }
}
