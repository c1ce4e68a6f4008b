package dev.meanwhile.sdk;

import dev.meanwhile.sdk.internal.Http;
import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Session;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** What the player owns, and what they can buy with it. Amounts are by the name of a currency or an item. */
public final class Shop {

    /** @param limit how often one player may buy it */
    public record Offer(
            String id,
            Map<String, Long> price,
            Map<String, Long> gives,
            @Nullable Integer limit) {}

    private record Inventory(Map<String, Long> balances) {}

    private final Session session;

    Shop(Session session) {
        this.session = session;
    }

    public Map<String, Long> inventory() {
        return session.get("/v1/inventory").as(Inventory.class).balances();
    }

    /** At this player's prices. */
    public List<Offer> offers() {
        return session.get("/v1/shop").items(Offer.class);
    }

    /** Pays the price that was shown, once however often the call is tried, and gives the new inventory. */
    public Map<String, Long> buy(Offer offer) {
        return buy(offer, UUID.randomUUID().toString());
    }

    /** With a key of the game's own, a purchase that failed as {@code offline} is safe to make again. */
    public Map<String, Long> buy(Offer offer, String key) {
        HttpUrl url = session.http().url("/v1/shop/{}", offer.id());
        Request.Builder request = Http.request("POST", url, Json.object("price", offer.price()));
        return session.send(request.header(Http.IDEMPOTENCY_KEY, key))
                .as(Inventory.class)
                .balances();
    }
}
