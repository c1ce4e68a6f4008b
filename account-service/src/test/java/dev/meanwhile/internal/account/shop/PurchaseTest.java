package dev.meanwhile.internal.account.shop;

import static dev.meanwhile.internal.account.ledger.Wallets.balances;
import static dev.meanwhile.internal.account.ledger.Wallets.guestWith;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.assets.AssetHistory;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.StubServices;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class PurchaseTest {
    private static final String SHOP = """
            [{"id": "hat", "price": {"coins": 10}, "gives": {"hat": 1}},
             {"id": "gift", "price": {}, "gives": {"coins": 1}, "limit": 2},
             {"id": "crown", "price": {"coins": 10}, "gives": {"crown": 1}, "limit": 1},
             {"id": "double", "price": {"coins": 10}, "gives": {"coins": 20}}]""";
    private static final String SALE = SHOP.replace("10", "4");
    private static final String UNREACHABLE = "unreachable";
    private static final Map<String, String> served = new ConcurrentHashMap<>();

    @BeforeAll
    static void serveEachPlayerTheirOwnShop() {
        Accounts.service().neighbours().on("/internal/assets/history", call -> {
            String hash = served.get(call.query().getOrDefault("player", ""));
            if (UNREACHABLE.equals(hash)) {
                throw Problem.unavailable("database_unavailable", "Try again.");
            }
            Map<String, String> files = hash == null ? Map.of() : Map.of("shop.json", hash);
            return new AssetHistory(List.of(new AssetHistory.Period(Instant.EPOCH, files)));
        });
    }

    @Test
    void withNoReleaseTheShopIsTheOneInTheGamesJar() {
        assertThat(Accounts.newGuest().caller().get("/v1/shop").ok().findValuesAsString("id"))
                .contains("welcome-gift");
    }

    @Test
    void twentyParallelPurchasesWithMoneyForSevenBuySeven() {
        Guest guest = customer(SHOP, 75);
        List<Answer> answers = Concurrently.run(20, number -> buy(guest.caller().keyed(), "hat", 10));
        assertThat(answers)
                .filteredOn(answer -> answer.status() != 200)
                .hasSize(13)
                .allSatisfy(answer -> answer.isProblem(409, "insufficient_funds"));
        assertThat(balances(guest)).isEqualTo(Map.of("coins", 5L, "hat", 7L));
        assertThat(guest.caller().get("/v1/shop").ok().at("/bought/hat").asInt())
                .isEqualTo(7);
    }

    @Test
    void eachPlayerPaysTheirOwnPriceAndNeverOneThatTheyDidNotSee() {
        Guest control = customer(SHOP, 10);
        Guest variant = customer(SALE, 10);
        assertThat(variant.caller()
                        .get("/v1/shop")
                        .ok()
                        .at("/items/0/price/coins")
                        .asInt())
                .isEqualTo(4);

        Answer refused = buy(control.caller().keyed(), "hat", 4);
        refused.isProblem(409, "price_changed");
        assertThat(refused.json().at("/price/coins").asInt()).isEqualTo(10);
        buy(variant.caller().keyed(), "hat", 4).is(200);
        assertThat(balances(control)).isEqualTo(Map.of("coins", 10L));
        assertThat(balances(variant)).isEqualTo(Map.of("coins", 6L, "hat", 1L));
    }

    @Test
    void aLimitHoldsInARaceAndARefusalDoesNotUseItUp() {
        Guest guest = customer(SHOP, 8);
        buy(guest.caller().keyed(), "crown", 10).isProblem(409, "insufficient_funds");
        assertThat(Concurrently.run(8, number -> guest.caller().keyed().post("/v1/shop/gift", "{\"price\": {}}")))
                .filteredOn(answer -> answer.status() != 200)
                .hasSize(6)
                .allSatisfy(answer -> answer.isProblem(409, "limit_reached"));
        buy(guest.caller().keyed(), "crown", 10).is(200);
        assertThat(balances(guest)).isEqualTo(Map.of("coins", 0L, "crown", 1L));
    }

    @Test
    void aPriceOfZeroIsFreeHoweverEitherSideWritesIt() {
        Guest guest = customer(SHOP.replace("10", "0"), 1);
        buy(guest.caller().keyed(), "hat", 0).is(200);
        guest.caller().keyed().post("/v1/shop/hat", "{\"price\": {}}").is(200);
        assertThat(guest.caller()
                        .keyed()
                        .post("/v1/shop/gift", "{\"price\": {\"gems\": 0}}")
                        .text())
                .isEqualTo("{\"balances\":{\"coins\":2,\"hat\":2}}");
        buy(customer(SHOP, 10).caller().keyed(), "hat", 0).isProblem(409, "price_changed");
    }

    @Test
    void whatAnOfferGivesCannotPayForIt() {
        buy(customer(SHOP, 9).caller().keyed(), "double", 10).isProblem(409, "insufficient_funds");
    }

    @Test
    void aRetryGetsItsFirstResultWhateverBecameOfTheShop() {
        Guest guest = customer(SHOP, 30);
        Caller keyed = guest.caller().with(IdempotencyKey.HEADER, "first hat");
        String first = buy(keyed, "hat", 10).is(200).text();
        buy(keyed, "crown", 10).isProblem(422, "idempotency_key_reused");

        serve(guest, "[]");
        assertThat(buy(keyed, "hat", 10).text()).isEqualTo(first);
        buy(keyed.keyed(), "hat", 10).isProblem(404, "offer_not_found");
        served.put(guest.id().toString(), UNREACHABLE);
        assertThat(buy(keyed, "hat", 10).text()).isEqualTo(first);
        buy(keyed.keyed(), "hat", 10).is(503);
        assertThat(balances(guest)).isEqualTo(Map.of("coins", 20L, "hat", 1L));

        Guest other = customer(SHOP, 10);
        buy(other.caller().with(IdempotencyKey.HEADER, "first hat"), "crown", 10)
                .is(200);
    }

    @Test
    void experimentsHearOfAPurchaseOnceAndOfARefusalNever() {
        Guest guest = customer(SHOP, 10);
        buy(guest.caller().keyed(), "crown", 9).is(409);
        Caller keyed = guest.caller().keyed();
        Concurrently.run(3, number -> buy(keyed, "hat", 10).is(200));
        await().untilAsserted(() -> assertThat(Accounts.service().neighbours().posted("/internal/events"))
                .map(StubServices.Call::body)
                .filteredOn(event ->
                        event.path("playerId").asString().equals(guest.id().toString()))
                .map(event -> event.path("name").asString() + " "
                        + event.path("value").asDouble())
                .containsExactlyInAnyOrder("server.purchase.hat 1.0", "server.spend.coins 10.0"));
    }

    @Test
    void purchasesAreExportedAndErased() {
        Guest guest = customer(SHOP, 10);
        buy(guest.caller().keyed(), "hat", 10).is(200);
        Purchases purchases = Accounts.service().bean(Purchases.class);
        assertThat(purchases.export(guest.id())).isEqualTo(Map.of("hat", 1L));
        purchases.erase(guest.id());
        assertThat(purchases.export(guest.id())).isEqualTo(Map.of());
    }

    private static Guest customer(String shop, long coins) {
        Guest guest = guestWith(Map.of("coins", coins));
        serve(guest, shop);
        return guest;
    }

    private static void serve(Guest guest, String shop) {
        byte[] file = shop.getBytes(UTF_8);
        Accounts.service().neighbours().on("/internal/blobs/" + Sha256.of(file), call -> file);
        served.put(guest.id().toString(), Sha256.of(file));
    }

    private static Answer buy(Caller caller, String offer, long coins) {
        return caller.post("/v1/shop/" + offer, Map.of("price", Map.of("coins", coins)));
    }
}
